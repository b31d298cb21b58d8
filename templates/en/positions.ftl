### Set positions, and why one is refused.

fen-unreadable = the position cannot be read: { $reason }
fen-impossible = the position is impossible: { $reason }

start-is-set = Play starts from a set position.
start-position = The set position is "{ $fen }".
start-moves = { $count ->
        [one] The first move is set, and cannot be taken back: { $moves }.
       *[other] The first moves are set, and cannot be taken back: { $moves }.
    }
start-unrated = A game with a set start is not rated.

start-bad-move = move { $number }, { $text }: { $reason }
start-too-many-moves = a game can start with at most { $most } set moves; give the position that they lead to
start-over = no game can start there, because it has already ended by { $ending }

## The reasons for fen-unreadable.

fen-no-turn = it does not say who is to move; after the men, put a space and { $seats }
fen-row-count = it has { $given ->
        [one] one row
       *[other] { $given } rows
    }, and this game's board has { $wanted }, with / between them
fen-row-length = row { $row } from the top adds up to { $given } squares, and should have { $wanted }
fen-not-a-man = there is no man at "{ $text }"; the men are K, Q, R, B, N and P, and this game's kings
    are written { $kings }
fen-off-the-board = row { $row } from the top has a man on a square that the board lacks; count the
    missing squares as empty ones
fen-no-such-square = this game has no square "{ $text }"
fen-square-twice = two men stand on { $square }
fen-extra-field = "{ $text }" is given twice, or is no part of a position in this game
fen-no-reserve = it does not give the reserves, which at the start are { $example }; write - for an empty one
fen-bad-castling = "{ $text }" stands where the castling rights belong; give the squares of the rooks that
    may castle, or KQkq in ordinary chess, or - for none
fen-bad-en-passant = "{ $text }" stands where the en passant square belongs; give the square just behind
    the pawn, or - for none
fen-bad-quiet-turns = "{ $text }" stands where the count of turns for the 50-move rule belongs, from 0 to 9999
fen-bad-round = "{ $text }" stands where the move number belongs, from 1 to 9999
fen-bad-reserve = "{ $text }" must give each seat's pieces in turn order, with / between the seats and - for none
fen-bad-place = "{ $text }" must give the number of men that the seat on move has still to place, up to 4
fen-bad-checks = "{ $text }" must give the checks that each side has still to give, as in 2+3
fen-bad-seats = "{ $text }" must name seats of this game, with commas between them

## The reasons for fen-impossible.

fen-missing-king = { $seat } lacks a king
fen-too-many = { $seat } has too many { men-name }; an army in this game has { $most }
fen-too-many-promoted = { $seat } has more pieces than the missing pawns could have become
fen-stray-pawn = no pawn of { $seat }'s can stand on { $square }
fen-check-ignored = { $seat } has just moved, and cannot have left the king on { $king } in check
fen-too-many-checkers = no move can check the king on { $king } with more than two men
fen-castling = { $seat } cannot have that right to castle without a king on { $king } and a rook on { $rook }
fen-en-passant = no pawn can just have passed over { $square }, which is given as the en passant square
fen-cannot-place = { $seat }'s reserve and home do not fit the number of men still to be placed, which
    place=N gives
fen-men-of-absent-seat = { $seat } is out of the game, but has men on the board or in reserve
fen-nobody-left = every player is out of the game
