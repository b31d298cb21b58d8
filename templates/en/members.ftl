### Looking after members, and what the secretary writes to them.

subject-retired = Thank you for playing
retired =
    The secretary has told us that you are no longer playing, { $name }. Thank you for your games.
    Those that were not finished do not count against you, and the others are kept.
retired-how =
    This is our last letter. If you reply to it, your words will reach the secretary, who can also
    make you a member again.
lead-records-merged =
    The secretary has joined your two records into one. Please reply to this letter from now on, and
    send any conditional moves again.
lead-club-moved =
    The club has a new address, { $address }. Please reply to this letter, since replies to earlier
    ones may not reach us.
subject-club-moved = The club has a new address
club-moved =
    The club has a new address, { $address }. Please write there from now on, since replies to
    earlier letters may not reach us.
data-sent = Your data is on its way, in a letter of its own.
subject-personal-data = Your data
personal-data =
    The attached file has your data, { $name }: your addresses, settings, games, ratings, leave and
    cases, and your mail and our letters. The text of those is kept for { $days } days. Arbiters'
    private notes, other members' addresses and all tickets are left out. Any text editor
    opens it.
announced-to-all = This has gone to every member of { $club }.
announced-to-you = This has gone to you alone.
announced-to-game = This has gone to the players of game { $game }.
announced-to-season = This has gone to the entrants of "{ $season }".
lead-break-cancelled = The club's break is called off, so this game has an earlier deadline.
subject-break-cancelled = The break is called off
break-cancelled =
    The club's break { $days } is called off, and clocks run as usual from now on. No time that has
    already stood still is charged. If this brings a deadline of yours forward, you will be sent
    that game's board with the new one.

## What members write that is for the secretary.

lead-passed-on =
    Thank you for writing. Your words will reach the secretary within a day. We took none of them
    for a move or command, so nothing has changed.
lead-reply-passed-on = Thank you for your reply. It will reach the secretary within a day.
passed-on = The words in your mail that were not commands will reach the secretary within a day.
subject-messages = Members have written
messages =
    { $count ->
        [one] This mail has words that are meant for a person, and not for the server.
       *[other] These { $count } mails have words that are meant for a person, and not for the server.
    }
message-from = { $names } wrote from { $sender } on { $at }.
message-from-mailbox = A mail came from the mailbox of { $names }, { $sender }, on { $at }.
message-in-name-of = Someone at { $sender } answered one of our letters to { $names } on { $at }.
message-about = It is about game { $game }.
message-retired = { $names } is retired, so we have sent no answer.
messages-how =
    To answer, write to the sender; a reply to this letter would go to the server. You get at most
    one letter like this a day.

## A mailbox that is shared.

subject-for = { $subject }, for { $name }
letter-for = For { $name }:
subject-who-wrote = Which of you wrote?
who-wrote =
    { $names } share this mailbox, and we cannot tell which of you sent this, so nothing has been
    done yet:
who-wrote-how =
    Please reply with just the name, { $names }. We need not ask when you reply to a letter of your
    own.

## Refusals.

which-player = That could be { $names }. Please give the whole name.
same-player = Both names are { $name }'s, so there is nothing to merge.
both-in-game = Both have sat in game { $game }, so they cannot be one person.
both-in-season = Both are entered in "{ $season }", so they cannot be one person.
merge-into-former = { $name } is no longer a member. Name the record that is to be kept last.
data-sent-lately = Your data was sent within the last day. Please look for that letter, or ask tomorrow.
no-readers = "{ $to }" is not a present member, or a game or season that has any.
which-readers =
    "{ $to }" could mean more than one thing. Put "player:", "game:" or "season:" before it.
no-such-break = There is no break { $number } to cancel; `fourpost arbiter break --list` shows them.
not-an-entrant = { $name } is not entered in "{ $season }".
withdrawn-already = { $name } has already withdrawn from "{ $season }".
passed-to-arbiter = The secretary plays with you, so your words go to the arbiter { $name } instead.
secretary-plays =
    We have passed your words to nobody, since the secretary plays with you. To write to the
    secretary all the same, put the word "secretary" before them.
fellow-readers =
    Your words would be read by { $names }, with whom you are playing, since the club has nobody
    else to send them to. Nothing is sent until you say yes.
address-offered =
    Your yes came from { $address }, which is not on our list. If that address is yours, you may
    answer this letter from there. We then add it to your addresses and go ahead.
address-added = You can now play from { $address } too.
told-of-archive =
    The club may publish its finished games on the web, under the players' names. To stay out, send
    us the line "set publish off".
