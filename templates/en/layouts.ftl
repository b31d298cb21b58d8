### The sentences that the templates in ../letters/ and ../layout.html.hbs set out.

layout-picture = A picture of the board. To get it as text, reply "set format text".

## The letter with a game's board.

table-deadline =
    { $on_move ->
        [yes] Please move by { $deadline }.
       *[no] Please answer by { $deadline }.
    }
# $waiting_for is turn-waiting-for, from game.ftl.
table-others-deadline = { $waiting_for } until { $deadline }.
table-how = Reply with just your move. A move that is not legal costs you nothing.
table-how-with-example =
    Reply with just your move; { $example } shows the form. A move that is not legal costs you
    nothing.
table-captured = Captured so far:
table-players = { $title }, game { $number }
table-ways = The ways of moving agreed for this game:
table-closing-over =
    You can reply "rematch" to play again, "review" for the turning points, or "record" for a PGN file.
table-closing-on-move =
    You can also reply "page" for a board to tap your move on, "threats" for the attacked men,
    "moves" for every legal move, or "help" for the rest.
table-closing-awaited = You can also reply "rules" for the full rules, or "help" for the rest.
table-closing-offers = Reply "help" to see what else you can do.
table-closing-idle = There is no need to answer. Reply "help" to see what you can do meanwhile.

## Asking a member to confirm.

confirm-opening = Please confirm, { $name }: nothing has been done yet.
confirm-shown = Nothing has been played yet. This is game { $game } as it would be after the move.
confirm-from-stranger =
    An answer to one of your letters came from { $sender }, which is not one of your confirmed
    addresses. It asks for this:
confirm-from-member =
    An answer to one of your letters came from another member's address. It asks for this:
confirm-in-game = { $in_game ->
        [yes] { " " }in game { $game }
       *[no] { "" }
    }
confirm-unverified = This is what was asked for{ confirm-in-game }:
confirm-unticketed =
    Your mail did not answer one of our usual letters{ $in_game ->
        [yes] { " " }about game { $game }
       *[no] { "" }
    }, so we are checking that it is from you. It asks for this:
confirm-unsure = We think that you are asking for this{ confirm-in-game }:
confirm-asked = You asked for this{ confirm-in-game }:
confirm-how =
    To go ahead, reply "yes" from { $address } by { $expires }. If not, reply "no", or do nothing.
confirm-add-address =
    If { $sender } is yours and you can write only from there, answer from there. We will then offer
    to add it to your addresses.

## Joining and leaving.

stranger-opening = Thank you for writing to { $club }, where chess is played by email.
stranger-may-join =
    We do not know this address. To become a member, send us one line: the word "join" and the name
    that you want to play under.
stranger-needs-invitation = We do not know this address, and members join by invitation.
stranger-write-to = To ask for one, write to the secretary at { $operator }.
stranger-ask-secretary = Please ask the club's secretary for one.
stranger-if-member =
    If you are a member already, please write again from the address that our letters go to.
join-opening =
    { $invited ->
        [yes] You are invited to join { $club } under the name { $name }.
       *[no] Someone, we hope you, has asked to join { $club } under the name { $name }.
    }
join-games =
    We play chess by email, at a move every few days: Four-Handed Chess, Vierschach, Double Chess,
    Corner Chess, TessChess, the ordinary game and twenty others.
join-how =
    To become a member, reply "yes" by { $expires }. If you do nothing, you will not hear from us
    again.
welcome-opening = Welcome to { $club }, { $name }.
welcome-how =
    Everything here is done by replying to our letters. To find a game, reply with a line like one
    of these:
welcome-tables = "tables" lists the games that have a free seat.
welcome-seek = "seek four-handed" opens a table for others to sit at.
welcome-challenge = "challenge chess computer" starts a game at once.
welcome-closing =
    When it is your turn we send the board, and you reply with just your move. Deadlines are given
    in { $zone } time until you choose another zone with a line such as "set timezone
    Europe/Lisbon". For letters in German, reply "set language de". For everything else, reply
    "help".
address-asks = { $name } has asked to play at { $club } from this address too.
address-how =
    If that is you, reply "yes" from this address by { $expires }. If not, do nothing, and you will
    not hear from us again.
farewell-opening =
    You have left { $club }, { $name }, and this is our last letter. Thank you for playing.
farewell-forgotten =
    We have erased your addresses and words from the club's records, and the talk and mail of your
    games. The games remain, under the name { $pseudonym }. The club's mailbox and any backups still
    hold your mail, and others may have named you elsewhere; the secretary can erase those.
farewell-kept =
    Your games and ratings are kept. To come back, send us the word "join" and your name. To have
    your addresses and mail erased as well, send us the line "forget me".

## Other letters to members.

answer-help = Reply "help" at any time to see what you can ask for.
announcement-reply = If you reply, your words will reach the secretary.
digest-opening = Here is the day's news from your games, { $name }.
digest-closing = This letter takes no moves. When it is your turn, we write to you separately.
vacancy-opening = A game of { $title } needs a player, { $name }. Could you take a seat?
vacancy-terms =
    { $seat }'s seat has fallen empty in game { $number }, and the others are waiting. You would get
    the moves so far and at least 7 days for your first, and your rating would not be at stake.
vacancy-how =
    To take it, reply with the line "sit { $number }" before someone else does. If not, there is no
    need to answer.

## To arbiters and the secretary.

# $what is case-kind, from alerts.ftl.
case-opening = Case { $case } needs an arbiter: { $what } in game { $game }, { $title }.
case-paused = The game is paused until you rule.
case-how = You can deal with it by replying to this letter, and the end of the letter says how.
case-closing =
    Please keep this letter to yourself. On the server, "fourpost arbiter case { $case }" shows the
    same story.
arbiter-how-to-confirm =
    To go ahead, reply "yes" by { $expires }. If not, reply "no", or send something else in its
    place.
arbiter-may-reply =
    You can reply to this letter as you would to the case's own, and "help" lists what you can
    write.
alert-source =
    This comes from the server of { $club }. There, "fourpost status" shows how things stand.
