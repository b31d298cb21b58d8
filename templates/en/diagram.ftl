### The words on and under a board.

# A line of the legend: "Player 2 (Ann), in check; reserve Q R B". $has_reserve is "never" in a game
# without reserves.
diagram-army = { $seat }{ $has_name ->
        [yes] { " " }({ $name })
       *[no] { "" }
    }{ $plight ->
        [none] { "" }
       *[other] , { diagram-plight }
    }{ $has_reserve ->
        [yes] ; reserve { $reserve }
        [no] ; no reserve
       *[never] { "" }
    }
diagram-checks = { $army }; checks given: { $given } of { $needed }
# Also drawn on a picture's name plates, so keep it short.
diagram-plight = { $plight ->
        [out] out
        [frozen] frozen
       *[check] in check
    }
# In Four-Handed Chess, the one letter that marks an army's men in the text of a board.
diagram-colour = { $letter ->
       *[w] w
        [b] b
        [y] y
        [r] r
    }
diagram-goal = Goal
diagram-river = River
# The name that a game's file has for its dark squares.
diagram-zone = { $zone }
diagram-star = A star marks each square that can be reached
diagram-danger = { $defended ->
        [yes] Marks a man that is attacked, but defended
       *[no] Marks an attacked king, or an attacked man with no defender
    }
diagram-way-legend = In the diagrams, @ is the man. He can move or capture on each *, only move to
    each o, and only capture on each x.
diagram-preview = Preview: this has not been played
