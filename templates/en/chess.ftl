### Men, endings, games and their options, and the computer's levels.

# For the king, queen, rook, bishop, knight and pawn, in moves and in the text of a board.
piece-letters = K Q R B N P
# For a man with a name from his game's file, $kind is that name.
man-name = { $kind ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
        [pawn] pawn
       *[other] { $kind }
    }
men-name = { man-name }s
# A name from a file may need "an", so it has a figure.
a-man = { $kind ->
        [king] a king
        [queen] a queen
        [rook] a rook
        [bishop] a bishop
        [knight] a knight
        [pawn] a pawn
       *[other] 1 { $kind }
    }

game-title = { $game ->
        [chess] Chess
        [four-handed-chess] Four-Handed Chess
        [vierschach] Vierschach
        [double-chess] Double Chess
        [corner-chess] Corner Chess
        [tesschess] TessChess
       *[other] { $title }
    }
seat-title = { $seat ->
        [white] White
        [black] Black
        [yellow] Yellow
        [red] Red
        [white-a] White A
        [black-a] Black A
        [white-b] White B
        [black-b] Black B
        [player-1] Player 1
        [player-2] Player 2
        [player-3] Player 3
        [player-4] Player 4
       *[other] { $title }
    }

rules-title = The rules of { $game }
rules-options = Played with:
rules-failed = The rules could not be shown: { $error }

# It can follow "won by" or "drawn by".
board-ending = { $ending ->
       *[checkmate] checkmate
        [stalemate] stalemate
        [mate-and-stalemate] one partner's checkmate and the other's stalemate
        [king-captured] the capture of a king
        [king-race] a king reaching the far edge
        [goal] reaching the goal
        [last-man] the loss of the last man of a kind
        [bare-king] baring the king
        [checks] the count of checks
        [king-exploded] the explosion of a king
        [last-player-left] the withdrawal of every other player
        [nobody-can-move] a round in which nobody could move
        [too-little-material] too little material
        [third-repetition] the third repetition
        [fifth-repetition] the fifth repetition
        [repetition] repetition
        [quiet-rounds] too many quiet rounds
        [fifty-moves] the 50-move rule
        [seventy-five-moves] the 75-move rule
    }

variant-unknown = there is no game called "{ $name }"; the games are { $games }
variant-option-unknown = { $game } has no option "{ $option }"; { $game ->
        [corner] its options are players=2, players=4, king-pawns, no-promotion, orthodox, king-race
            and meta, and with meta: proposals=N (0 to 20), admit-all, veto, uniform and a seated
            player's way of moving, like p1.R=NN
        [tess] its one option is setup=standard, setup=early, setup=wide or setup=2013
       *[other] it takes none
    }
variant-option-not-among = { $game } has no option "{ $option }"; its options are { $known }
variant-options-unplayable = these options cannot be played together, because of what the game's file says in { $keys }
variant-options-conflict = the options "{ $one }" and "{ $other }" contradict each other; give one of them
variant-option-needs-meta = the option "{ $option }" needs the option meta as well
variant-option-bad-way = in the option "{ $option }", { $reason }

computer-level-unknown = the computer has no level called "{ $name }"; its levels are easy, normal and hard
