not-allowed = That is not yours to do.
you-are-suspended =
    Your membership is suspended. You can write to the secretary with "secretary" and your words.
you-have-left = You have left the club.
no-seat = You have no seat in that game.
no-seat-but-one-free =
    You have no seat in game { $game }. To take its free one, reply with the line "sit { $game }".
no-seat-in = You have no seat in game { $game }. The line "games" lists yours.
no-games = You are not in a game at present. The line "help start" says how to find one.
which-game =
    We cannot tell which game you mean. Reply to a letter about it, or put its number first, as in
    "#{ $game } board".
one-game-only = One mail can be about one game only: please send that in another.
several-moves = We read { $moves }. Please send just the one that you mean.
old-board =
    It answers an earlier letter, and there has been a move or a ruling since. Here is the board as
    it stands.
old-question = That answers an earlier question. Please answer the one in this letter.
old-offers =
    That answers an earlier letter, and what is on offer has changed since. If you still mean it,
    reply to this one.
late-move =
    It came after your time had run out. It has been kept for the arbiter, who can see whether the
    mail was delayed.
follows-unplayed-move = It follows a move that was not played.
no-conditions = You have no conditional moves in this game.
too-many-words = That is more than the { $most } characters that we can pass on. Please send less.
too-much-talk =
    You have said a good deal in the last hour, so these words were not passed on. Please try later.
name-the-game = Name the game, as in "{ $keyword } four-handed". The games are { $games }.
asked-no-square = There is no square "{ $square }" on this board.
asked-empty-square = There is no man on { $square }.
no-season-matches = No season goes by that name. You can ask for { $seasons }.
neither-name-nor-option =
    "{ $word }" is neither a member's name nor an option of this game. The line "help start" has
    examples.
too-many-new-games = That is enough new games for one day. Please try again tomorrow.
rematch-too-soon =
    A rematch follows a game that has been played to its end. Ask for it in reply to that game's
    last letter.
no-such-table = There is no table { $game }. The line "tables" lists those with a free seat.
already-at-table = You already sit at that table.
bad-name =
    A name needs a letter or digit, no @, and { $longest } characters at most. Please choose
    another.
name-taken = The name "{ $name }" is taken. Please choose another.
no-such-player =
    There is no player "{ $name }"; `fourpost player list` shows the names, and `fourpost player
    add` adds one.
not-taking-games = { $name } is not taking games at present.
not-a-member = { $name } is not a member.
not-an-address = "{ $text }" is not a mail address; write it like name@example.org.
clubs-own-address = { $address } is the club's own address; a player needs another.
address-taken = { $address } already belongs to a member.
main-address = Letters go to { $address }; choose another address for them before removing it.
not-members-address = { $address } is not one of { $name }'s addresses.
too-many-addresses = That is too many new addresses for one day.
no-such-setting = There is no setting "{ $name }". They are { $settings }.
bad-setting = The setting { $name } can be one of: { $choices }.
empty-note = There are no words to keep or to send.
asked-too-often =
    One mail can hold { $most } lines of "try" and "standings" at most. Please send the rest in another mail.
request-expired =
    That request has run out, so nothing was done. A new address must be asked for again from your
    old one, and a new invitation comes from the club's secretary.
no-secretary =
    This club has given no address for its secretary, so your words could not be passed on.
too-much-for-secretary =
    You have written to the secretary several times today. Please wait for an answer.
leave-out-of-range =
    We read that as { $days }, but leave must begin between today and a year from now.
leave-overlaps = You already have leave on { $day }. Send "back" to cancel it, or choose other days.
leave-too-long =
    Leave { $days } takes { $wanted } days of { $year }, and you have { $left } left. None was
    booked.
no-leave = You are not on leave, and have none booked.
bad-break = A break must end after it begins, and not before today.
no-arbiter = This club has named no arbiter, so there is nobody to hear it.
case-already-open =
    The arbiter already has a case of yours open on this game. To add to it, write with "secretary"
    and your words.
too-late-to-dispute = This game ended more than 7 days ago, so it can no longer be disputed.
too-many-disputes =
    You have brought the { $most } disputes that a year allows. You can still write with "secretary"
    and your words.
no-ruling =
    There is no ruling in this game to appeal against. To call the arbiter, write "dispute" and your
    reason.
ruling-is-final = That ruling decided an appeal, and is final.
too-late-to-appeal = An appeal must come within 7 days of the ruling.
which-arbiter = The club has several arbiters, so say who is ruling with --by NAME.
arbiter-sits-in-game =
    { $name } sits in this game. Leave it to another arbiter, or add --force to the ruling, which
    the players are told.
arbiter-made-ruling =
    { $name } made the ruling that is appealed against. Leave it to another arbiter, or add --force
    to the ruling, which the players are told.
unexpected-ply =
    Game { $game } stands at ply { $ply }, not { $expected }; look at it again before you rule.
no-reason = A ruling needs a reason, which the players are sent.
no-case = Game { $game } has no open case to dismiss.
no-such-season = There is no season "{ $name }"; `fourpost season list` shows the names.
season-closed = The season "{ $name }" is closed.
season-exists = There is already a season "{ $name }".
bad-season-name = A season's name needs a letter or digit, and { $longest } characters at most.
no-format-suits = No season can be scheduled for { $game } with these options.
unsuitable-format =
    The format { $format } does not suit { $game } for { $seats } players; choose { $formats }.
tie-break-twice = The tie-break { $tie_break } is named twice.
limit-of-zero = With a limit of 0 no game could start; leave it out for no limit.
computer-in-season =
    The computer cannot enter a season; with --on-timeout computer it stands in for whoever
    vanishes.
entered-twice = { $name } is entered twice.
game-over = This game is over.
game-not-begun = Play has not begun in this game.
game-already-begun = This game has already begun.
out-of-turn = It is { $seat }'s turn, not yours.
men-have-left = Your men have left this game.
nothing-asked = There is no offer or request to answer in this game.
two-offers = Both a draw and a take-back are on offer: say which you mean with "draw" or "undo".
already-agreed = You have already agreed; the others have yet to answer.
already-resigned = You have already resigned; your partner has yet to.
no-draw-offered = No draw is on offer. To offer one, send "draw".
no-claim =
    A claim needs the third repetition of a position, or 50 quiet rounds. To offer a draw, send
    "draw".
no-claim-see-rules = No draw can be claimed now; "rules" says when one can. To offer a draw, send "draw".
no-move-to-undo = You have no move to take back.
not-last-move = Only your own last move can be asked back, and that is { $played }.
other-undo =
    The take-back now asked for is of { $played }: agree with "undo", or refuse it with "decline".
talk-banned = The rules of this game allow no talk until it is over, so your words were not passed on.
no-private-talk = Only Corner Chess allows private words; "say" speaks to the whole table.
no-such-seat = There is no seat "{ $name }" here: the seats are { $seats }.
not-an-opponent = Time can be given to an opponent only.
gift-to-free-seat = That seat is on offer to the club, so it cannot be given time.
which-opponent = Say which opponent is to have the time, as in "give { $seat } 2 days".
gift-size = You can give from 1 to { $most } days at once.
no-clock = This game has no clock.
no-free-seat = There is no free seat at this table.
already-seated = { $name } already sits at this table.
seat-count = { $game } is for { $seats } players, not { $given }.
seated-twice = Nobody can have two seats in a new game.
no-partners = There are no partners in { $game }, so a partner cannot take over on a time-out.
if-too-many = You have { $most } conditions standing, which is the most; "cancel" clears them.
if-too-long = A condition can name { $most } moves at most.
if-old-board = That answers an old board: send it again in reply to this letter.
if-move-first = It is your move. Send the move first; conditions can follow it in the same mail.
if-move-held = Your move is held for now. Conditions can follow once it has been played.
if-overtaken = { $mover } has since played { $played }, so that condition can no longer be met.
if-over-before = The game would be over before { $text }.
if-move-left-out =
    { $mover } moves before your { $text }: name every move up to your turn, or write * for any.
if-own-turn = It would be your own turn at { $text }: name only the others' moves before "then".
if-illegal = { $mover } could not play { $text } there. { $why }
if-not-checked =
    The lines before that one took so long to check that we did not keep it. Please send it again in
    another mail.
if-unreachable = We found no way for that line to come about. Please use fewer stars.
meta-not-negotiating = No ways of moving are being agreed in this game.
meta-paused = The game is paused; you will be asked again when it goes on.
meta-proposals-open = Ways are being proposed: answer with "propose" and your ways, or "pass".
meta-vote-open = A vote is open: answer with "vote" and the numbers that you favour.
meta-assignment-open =
    Ways are being given to the men: answer as in "assign rook=2", or with "usual".
meta-not-a-way = "{ $text }" is not a way of moving: { $why }.
meta-too-many-ways = You may propose { $most } ways at most, and that is { $given }.
meta-not-put-to-vote = "{ $text }" is not among the numbers put to the vote.
meta-no-such-kind = "{ $text }" is not a kind of man.
# Also given $kind.
meta-already-assigned = Your { $man } already has its way.
meta-not-listed = "{ $text }" is not on the list of ways; give its number there.
meta-nothing-assigned = Name at least one kind of man and its way, as in "assign rook=2".
rule-over = This game is over: reopen it first.
rule-not-over = This game is not over.
rule-ended-on-board = This game ended on the board: take a move back to reopen it.
rule-too-many-plies = { $asked } plies cannot be taken back: { $standing } stand.
rule-no-time-left = That would leave the seat no time at all. To end the game, set its result.
rule-already-paused = This game is already paused.
rule-not-paused = This game is not paused.
rule-already-seated =
    That player already sits in this game; only a partner can take over a second seat.
rule-already-annulled = This game is already annulled.
rule-not-one-side = The winners must be one whole side, such as { $seats }.
rule-no-such-ruling = This game has no ruling { $number }.
rule-nothing-to-reverse = Nothing that ruling { $number } changed still stands.
rule-log-unreadable = This game's log cannot be read.
rivals-game = That game counts for a season that you have entered, so you cannot take a seat in it.
rival-as-substitute =
    { $name } is an entrant of this game's season, and would be playing for a rival. To rule so all
    the same, add --force.
