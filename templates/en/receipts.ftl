lead-moves = Here are the legal moves.
lead-threats = Here are the threats.
lead-page = Here is the board as a page.
lead-fen = Here is the position as text.
lead-score = Here is the score.
lead-answer = Here is what you asked for.
lead-preview = This is only a preview, for you alone: nothing has been played.
lead-not-played = Your move was not played.
lead-several-moves = Nothing has changed, since your mail has more than one move.
lead-refused = That could not be done.
lead-unsure = We were not sure what you meant, so nothing has changed.
lead-nothing-found = We found no move or command in your mail, so nothing has changed.
lead-request-closed =
    That request has already been answered, or has expired, so nothing has changed.
lead-request-declined = Very well: nothing has been done.
lead-revoked =
    The secretary has cancelled your earlier letters, and any held or conditional moves. Please
    answer only this letter and later ones.
lead-address-moved = The secretary has moved your letters to this address.
lead-letter-lost = A letter of ours did not reach you. Here is the board as it stands.
line-refused = We did not act on "{ $line }".
conditions-cleared-by-withdrawal =
    Your conditional moves are cleared, since a player has left the game.
conditions-cleared-by-take-back =
    Your conditional moves are cleared, since moves have been taken back.
condition-failed = Your conditional move { $text } was not played. { $why }
read-another-address =
    It answered one of your letters, but came from an address that is not confirmed as yours.
read-encrypted = It is encrypted, and we cannot read it. Please send it again without encryption.
read-too-many-fields =
    It is more than we can read (it has more than { $most } header fields).
    Please send a plain reply.
read-too-deep =
    It is more than we can read (its parts are nested more than { $most } deep).
    Please send a plain reply.
read-too-many-parts =
    It is more than we can read (it has more than { $most } parts).
    Please send a plain reply.
read-empty =
    Leaving aside what it quotes and any signature, it was empty. A move goes on a line by itself.
read-words = A move or command goes on a line by itself. These are the words of yours that we read:
last-answer =
    We have found no move or command in several mails in a row, so this may be a machine that is
    writing. We shall not answer again until a mail holds one. "help" is a command.
how-to-talk = To pass words on to the other players, put "say" before them.
read-cut =
    It was too long for us to read all of it. Please send your move again, at the top of a mail with
    no large pictures.
words-not-passed-on = Your other words were not passed on; to send some, put "say" before them.
words-not-allowed = Your other words were not passed on, since this game allows no talk.
how-to-undo =
    A move that has been played stands, unless everyone agrees to take it back. To ask for your last
    move back, reply "undo".
neither-yes-nor-no = We could not take the last answer for a plain yes or no from you.
failed-dmarc =
    A reply to one of your letters gave your address as its sender, but our mail provider could not
    verify that it came from there: it failed the check called DMARC. So we are checking that it is
    from you.
answer-failed-dmarc =
    We cannot count the last answer, since our mail provider could not verify that it came from your
    address: it failed the check called DMARC. This happens when mail is sent through a server that
    does not belong to the address, or when its domain is set up wrongly. Please answer from your
    provider's own webmail or app. If that fails too, write to the club's secretary in person, who
    can move you to another address.
answered-from-elsewhere =
    Our last letter to you was answered from another address, so nothing has been done. Only an
    answer from the address that this letter was sent to can count.
other-lines-ignored =
    An answer to that letter can only confirm it, so please send your other lines again in reply to
    this one.
left-table = You have left table { $game }.
condition-kept = This condition is kept, and nobody else can see it:
condition-already-met = The moves that your condition names had already been made.
conditions-cleared = Your conditional moves are cleared.
dispute-sent =
    Your dispute has gone to the arbiter. The other players are not told of it, or of what you
    wrote.
appeal-sent = Your appeal has gone to the arbiter, whose decision will be final.
separate-letter = Game { $game } has a letter of its own.
season-game = This game counts for the season "{ $season }", in its round { $round }.
rating-change = { $name } goes from { $before } to { $after } ({ $change }).
rating-changes = The ratings:
leave-booked =
    You are on leave { $days }, and your clocks stand still until that day ends. Days left for
    { $year }: { $left }.
leave-cancelled = Your leave from { $day } is cancelled.
leave-ended = Welcome back: your leave is over, and your clocks run again.
address-asked = We have written to { $address }. It becomes yours when you reply "yes" from there.
address-in-use = Our letters now go to { $address }.
address-already-yours = { $address } is yours already.
address-removed = { $address } is no longer one of your addresses.
setting-changed = Your setting { $name } is now { $value }.
how-to-switch = For letters in { $language }, reply "set language { $code }".
sent-to-secretary = Your words have gone to the secretary.
warning-misspelt =
    We did not act on "{ $line }". If you meant "{ $suggestion }", send just that on a line of its
    own.
warning-which-move = Did you mean { $moves }? Please reply with just the one move.
warning-malformed = We could not follow "{ $line }". The form is "{ $keyword ->
        [address] address add|remove|use ADDRESS
        [appeal] appeal REASON
        [assign] assign KIND=WAY, KIND=WAY
        [challenge] challenge GAME NAME...
        [dispute] dispute REASON
        [give] give [SEAT] N days
        [if] if MOVES then MOVE
        [join] join NAME
        [leave] leave FIRST-DAY to LAST-DAY
        [propose] propose WAY, WAY
        [say] say TEXT
        [secretary] secretary TEXT
        [seek] seek GAME
        [set] set notify|timezone|view|format|notation|confirm|threats|chat|publish|language VALUE
        [sit] sit NUMBER
        [tell] tell SEAT TEXT
        [try] try MOVES
        [unwatch] unwatch NUMBER
        [vote] vote NUMBER NUMBER...
        [watch] watch NUMBER
       *[other] { $keyword }
    }".
warning-no-such-game = Your line names no game that we have. The games are { $games }.
warning-too-many =
    One mail can hold { $most } commands. We left out the rest: please send them again.
more-warnings = More lines were not understood than are listed here, and were not acted on.
dispute-sent-to-player = Your dispute has gone to the arbiter, who sits in this game.
