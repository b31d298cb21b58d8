### The board page.
###
### The page fills in these messages itself, so their variables are plain text, and none can select
### on one. Only page-man is filled in beforehand.


page-title = The board
page-no-script =
    This page needs JavaScript. If it came as an attachment, open it in a web browser. You can also
    reply to the letter with your move.
page-no-link = This page shows a game when you open it from the button in one of the club's letters.
page-damaged-link =
    This link is damaged, perhaps cut short on its way. Open it again from the letter, or reply
    "page" to get the board as an attachment.
page-newer-link =
    This link is newer than this page. Ask the secretary to publish the club's site again.
    Meanwhile, reply "page" to get the board as an attachment.

# This and the next eight stand above the board, where a phone has room for about 27 letters.
page-game = { $title }, game { $number }, round { $round }
page-position = { $title }, round { $round }
page-your-move = Your move, as { $seat }.
page-to-move = { $seat } is to move.
page-no-move = Nobody is to move.
page-chosen = { $move } is not sent yet.
page-analysed = After { $move }.
page-unchecked = Analysis, not checked for legality
page-king-attacked = { $seat }'s king is attacked!
page-last = { $man } has just come from { $square }.
page-just-captured = Just captured: { $men }.
page-last-placed = { $man } has just been placed.

page-board = The board
page-zoom = Zoom
page-back = A move back
page-next = A move on
page-analyse = Analyse
page-send = Send
# Under Send, for a line of two moves or more.
page-send-count = { $count } moves
page-copy = Copy
page-turn = Turn the board
page-cancel = Cancel
page-close = Close

page-hint-tap = Tap a man to see his moves, or any square to see who attacks it.
page-hint-place = Tap a marked square to place a man there.
page-hint-send = Press Send to mail this move, or go back to choose another.
page-hint-look = This board is for looking, and sends no move. Press Analyse to go on.
page-hint-no-move = There is no move to send. Tap any square to see who attacks it.
page-hint-analyse =
    Move any army. Only the first move of the side to move is checked for legality.

# Also given $kind.
page-man = { $owner }'s { $man }
page-man-on = { $man } on { $square }
page-frozen-man-on = { $man } on { $square }, frozen
page-empty-square = { $square }, empty
page-through = { $man }, through { $squares }
# A screen reader says these after a square.
page-is-defended = attacked but defended
page-is-undefended = attacked and undefended
page-is-target = can be moved to
page-is-risky = can be moved to, but is attacked

page-not-attacked = Not attacked.
page-not-defended = Not defended.
page-attacked-by = Attacked by
page-en-passant-by = Can be taken en passant by
page-blown-up-by = Can be blown up by
page-if-moved = If { $man } goes here, attacked by
page-if-released = If their army is released, attacked by
page-explodes = A man who captures here explodes.
page-uncovered = The move exposes
page-defended-by = Defended by
page-covered-by = Covered by
page-movers = Men that can move
page-legal-moves = His legal moves
page-unchecked-moves = Where he could go, legal or not
page-placements = Where a man can be placed
page-stuck = He has no legal move.
page-place-which = Place which man?
page-promote-to = Promote to what?

page-threats = Attacked men
page-no-threats = No man is attacked.
page-maybe-released = A move may release a frozen army, whose attacks are not listed here.
page-threat-king = Attacked by { $men }.
page-threat-defended = Attacked by { $men }, but defended.
page-threat-undefended = Attacked by { $men }, and undefended.

page-analysis = Analysis
page-not-checked =
    Later moves are not checked for legality: they follow the men's movement, and ignore check and
    whose turn it is.
page-chain-how =
    To make conditional moves, play the moves that you expect, and then your answer, in the order of
    play.
page-chain =
    Send mails this, and the club checks the conditional moves. A star stands for any move.
page-cut-turn = Send stops before { $move }: it is { $seat }'s turn there.
page-cut-no-condition = Send stops before { $move }: first play the move that it answers.
page-cut-no-answer = Send stops before { $move }: it needs your answer.

page-players = Players
page-you = you
page-frozen = frozen
page-checks = checks given: { $given } of { $needed }
page-out = out
page-reserve = In reserve
page-captured = Captured

page-legend = The marks
page-legend-go = He can go here. A ring is a capture.
page-legend-risky = He can go here, but could then be lost.
page-legend-undefended = An attacked king, or an attacked man with no defender.
page-legend-defended = Attacked, but defended.
page-legend-line = A line of attack, with a bead on each square that it passes. Defence is dashed.
page-keys =
    On a keyboard, the arrows go from square to square, Enter taps, and Escape lets go. Shift with an
    arrow goes to the next small board in TessChess.

page-copied = Copied
page-copy-by-hand = Copy this
page-paste = Paste it into a reply to the letter, or into a new mail to { $address }.
page-nothing-played = These are the moves on this board. Nothing has been played.
page-has-ticket = This board carries your ticket, so keep it to yourself. To show it to a friend:
page-share = Copy a link without the ticket
page-save = Save a copy without the ticket
page-shared = This link shows the board and the players' names. Nobody can move with it.
