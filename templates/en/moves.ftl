### Why a move was not played.
###
### $side is "you" if the move was the reader's, and otherwise the title of the seat on move.
### A man on the board comes as three facts: $owner is "you" or a seat's title, $square is where he
### stands, and $kind is king, queen, rook, bishop, knight or pawn, or a name from the game's file. $mover
### and $named are kinds too, or "any" if the player named none. The first letter of a reason is made a capital.

## Phrases that the messages below refer to. They see the facts of the message that uses them.

side = { $side ->
        [you] you
       *[other] { $side }
    }
side-has = { $side ->
        [you] you have
       *[other] { $side } has
    }
sides = { $side ->
        [you] your
       *[other] { $side }'s
    }
man-on = { $owner ->
        [you] your
       *[other] { $owner }'s
    } { man-name } on { $square }
named-man = { $named ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
        [pawn] pawn
        [any] man
       *[other] { $named }
    }
moving-man = { $mover ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
        [pawn] pawn
        [any] piece
       *[other] { $mover }
    }
# $king_square is "only" if the owner has one king.
checked-king = { $king_owner ->
        [you] your
       *[other] { $king_owner }'s
    } { $king_square ->
        [only] king
       *[other] king on { $king_square }
    }
move-aim = { $aim ->
        [capture] capture on { $square }
        [move] move to { $square }
        [take] take { man-on }
        [take-any] take such a man
       *[move-any] move there
    }

## The text does not name one move.

move-unreadable = "{ $text }" does not read as a move in this game. Please write { $form ->
        [placement] the piece and the square to place it on, like { $example }
        [move] the square that the man leaves and the one he goes to, like { $example }
       *[none] it in algebraic notation
    }.
move-german-letter = "{ $text }" seems to use a German piece letter, and your notation is not set to
    German. In English letters it would be { $in_english }.
move-unclear = "{ $text }" could be more than one move. Please say which you mean: { $moves }.
move-which-promotion = That pawn promotes, so please say which piece it becomes: { $moves }.
move-wrong-number = This is move { $round }, not move { $given }. Please check the board, then send
    your move with the right number or none.
move-game-over = The game is over: it ended with { board-ending }.
move-no-withdrawal = This game cannot go on without a player, so it has no { $text }.
move-already-left = { $seat } has already left the game.
move-not-en-passant =
    That is no capture en passant, which is allowed only on the first turn after a pawn's long step.
move-no-square = There is no square { $square } on this board.
move-skipped-file = { $game } has no { $file } file: the files go straight from { $lower } to { $higher }.
move-no-file = There is no { $file } file on this board: the last is { $last }.

## The man is not there, or cannot go there.

move-no-man-on = There is no { named-man } on { $square }.
move-no-man-there = { side-has } no { named-man } there.
move-no-man-left = { side-has } no { named-man } on the board.
move-other-kind = The { man-name } stands on { $square }, not the { named-man }.
move-other-seat = The { man-name } on { $square } is { $owner }'s, and it is { $seat }'s move.
move-out-of-reach = { sides } { moving-man } on { $from } cannot { move-aim }.
# $way is a description from ways.ftl.
move-out-of-way = { sides } { moving-man } on { $from } cannot { move-aim }: it { $way }.
move-none-in-reach = None of { sides } { moving-man }s can { move-aim }.
move-in-the-way = { man-on } is in the way.
move-step-too-long = { $most ->
        [one] A pawn that has moved goes only one square at a time.
       *[other] A pawn's first step is { $most } squares at most.
    }

## Captures.

move-takes-own = { sides } own { man-name } is on { $square }.
move-takes-partners = The { man-name } on { $square } is { $owner }'s, and partners do not take each other's men.
move-takes-frozen = { $mated ->
        [yes] { $owner } is mated, so his men cannot be taken.
       *[no] { $owner } is stalemated, so his men cannot be taken.
    }
move-takes-king = { $owner }'s king on { $square } can be mated, but not taken.
move-no-capture-that-way = { man-on } is in the way, and { sides } { moving-man } does not capture in that direction.
move-only-by-capture = { sides } { moving-man } could go to { $square } only by capturing, and there is nothing
    to take there{ $missed_en_passant ->
        [yes] ; en passant is allowed only on the first turn after a pawn's long step.
       *[no] .
    }
move-must-capture = A capture is compulsory, so { side } must play { $moves }.
move-explodes-own-king = That capture would blow up { sides } own king.
move-no-hurdle = { sides } { moving-man } could go there only by jumping over exactly one man.
move-out-of-bounds = { sides } { moving-man } is not allowed on { $square }.
move-nothing-to-take = There is nothing to take on { $square }.
move-is-a-capture = That would take { man-on }, so it must be written as a capture.

## Checks.

move-gives-check = That would give check, which this game does not allow.
move-kings-would-face = That would leave the two kings facing each other on an open file.
move-into-check = { sides } king would be in check on { $to } from { man-on }.
move-leaves-check = That would leave { checked-king } in check from { man-on }.
move-uncovers-check = That would uncover a check on { checked-king } from { man-on }.
move-releases-check = That would release { $owner }, and { man-on } would then check { checked-king }.

## Castling.

castling-none = There is no castling in this game.
castling-right-lost = { side } can no longer castle on that side, since the king or the rook from { $square }
    has moved or been taken.
castling-blocked = { side } cannot castle while { man-on } is in the way.
castling-in-check = { side } cannot castle while { sides } king is attacked by { man-on }.
castling-across-check = { side } cannot castle, since { sides } king would cross { $to }, which { man-on } attacks.
castling-into-check = { side } cannot castle, since { sides } king would land on { $to }, which { man-on } attacks.
castling-miswritten = To castle, move the king to { $square }.

## Promotion.

promotion-only-pawns = Only a pawn can promote.
promotion-none = Pawns do not promote in this game.
promotion-not-on = { sides } pawns do not promote on { $square }.
promotion-not-in-reserve = A pawn can become only a piece from the reserve, and { side-has } no { man-name } there.
promotion-not-to = A pawn cannot promote to { man-name }.

## Placing men from a reserve.

placing-none = Men are never placed in this game, only moved.
placing-over = { sides } placements are over, and now a piece can leave the reserve only by promotion.
placing-due = Nothing moves yet: this turn a piece is placed from the reserve.
placing-king-due = This is the last placement, so it must be the king.
placing-not-in-reserve = { side-has } no { man-name } in reserve.
placing-outside-home = A piece must be placed in { sides } own corner, on { $squares }.
placing-square-taken = That square is taken by { man-on }.

## What can be played instead. One of these follows the reason.

instead-reserve = { side } can play { $moves }.
# Also given $kind.
instead-same-man = { $count ->
        [0] It has no legal move.
       *[other] It can play { $moves }.
    }
instead-one-man = { $count ->
        [0] { sides } { man-name } on { $square } has no legal move.
       *[other] { sides } { man-name } on { $square } can play { $moves }.
    }
instead-several-men = { $count ->
        [0] { sides } { men-name } have no legal move.
       *[other] { sides } { men-name } can play { $moves }.
    }
# Also given $kind and $side.
instead-many-moves = Their moves include { $moves }.
