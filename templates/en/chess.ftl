### Men, endings, games and their options, and the computer's levels.

# $kind is king, queen, rook, bishop, knight or pawn.
man-name = { $kind }

# It can follow "won by" or "drawn by".
board-ending = { $ending ->
       *[checkmate] checkmate
        [stalemate] stalemate
        [mate-and-stalemate] one partner's checkmate and the other's stalemate
        [king-captured] the capture of a king
        [king-race] a king reaching the far edge
        [last-player-left] the withdrawal of every other player
        [nobody-can-move] a round in which nobody could move
        [too-little-material] too little material
        [third-repetition] the third repetition
        [fifth-repetition] the fifth repetition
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
variant-options-conflict = the options "{ $one }" and "{ $other }" contradict each other; give one of them
variant-option-needs-meta = the option "{ $option }" needs the option meta as well
variant-option-bad-way = in the option "{ $option }", { $reason }

computer-level-unknown = the computer has no level called "{ $name }"; its levels are easy, normal and hard
