### The rules of a game, as they are written from its file. $zone is a set of squares, $men is a list of
### men's names, and $kind is as in moves.ftl.

file-start = The start
file-men = The men
file-play = How it is played
file-writing = Writing your move
file-credit-heading = Credit

file-table = This is { $game }, { $table ->
       *[two] for two players
        [teams] for two teams of two, who move in turn,
        [alone] for { $seats } players, each for himself,
    } on a board of { $size } squares. Wherever these rules are silent, the laws of chess apply.
file-order = The order of play is { $seats }.
file-shuffle = The back rank is drawn by lot, the same for both players. The option array=N chooses one, from 0 to { $last }.
file-placements = On each of your first { $count } turns you place a man from your reserve, on { $zone }.{ $king ->
        [yes] { " " }Your king must be among them.
       *[no] { "" }
    }
file-placing-in-check = While you are placing, your king may stand attacked, and that does not count as check.
file-negotiation = Before play, the players may agree on other ways for their men to move. The letters lead you through it.
file-options = The game has these options: { $options }.
file-credit = We owe this game to { $credit }.
file-how-to-write = Name the square that your man leaves and the one he goes to{ $places ->
        [yes] { "" }
       *[no] , as in { $example }
    }. Short algebraic works too, with the letters that the board shows.{ $promotes ->
        [yes] { " " }To promote, add = and the new man's letter.
       *[no] { "" }
    }{ $drops ->
        [yes] { " " }To bring a man on from your reserve, write his letter, @ and the square.
       *[no] { "" }
    }

## Zones

file-of-seat = { $words } for { $seat }
file-last-rank = the last rank
file-ranks = { $count ->
        [1] your rank { $first }
       *[other] your ranks { $first } to { $last }
    }
file-nowhere = no square
file-block = the block from { $from } to { $to }

## Winning

file-kings = { $kings ->
       *[mate] { $worth ->
           *[loss] You win by mating { $several ->
                [yes] any enemy king.
               *[no] the other king.
            }
            [win] You win if your own king is mated.
            [draw] Mate is a draw.
        }
        [freeze] A player who is mated or stalemated loses his turns, and his men neither attack nor can be taken, until
            he is released. A team wins by mating both opponents. Nobody may expose his partner's king to a check.
        [mate-last] While a side has several kings, there is no check, and they can be captured. You win by mating the last.
        [capture] There is no check, and you win by capturing any enemy king. A player who cannot move loses his turn.
        [plain] There is no check, and a king is taken like any other man.
    }
file-stalemate = A player who has no legal move { $worth ->
        [loss] loses.
        [win] wins.
       *[draw] draws.
    }
file-race = You win by bringing your { $men } to { $zone }.{ $reply ->
        [yes] { " " }If the second player does the same with his very next move, the game is drawn.
       *[no] { "" }
    }
file-last-of = You { $worth ->
        [win] win
       *[loss] lose
    } when you have { $which ->
        [all] no men left.
        [any] lost the last man of any one of these kinds: { $men }.
       *[together] no { $men } left at all.
    }
file-checks = You also win by giving check { $count ->
        [one] once.
       *[other] { $count } times.
    }
file-bare-king = A player who has only his king left loses, unless he can bare the other king with his next move.
file-no-checks = No move may give check.
file-no-facing = The two kings may never stand on one file or rank with nothing between them.
file-must-capture = If you can capture, you must.
file-explosions = A capture explodes. It removes the capturer too, and every man but the pawns on the squares around.{ $royal ->
        [yes] { " " }Blowing up the other king wins. You may never blow up your own, so kings that touch cannot be checked.
       *[no] { "" }
    }
file-drops = In place of a move, you may drop a man from your reserve on an empty square.{ $captures ->
        [yes] { " " }Each man that you capture joins your reserve{ $lasts ->
            [yes] .
           *[no] , and a promoted one does so as a pawn.
        }
       *[no] { "" }
    }

## The men

# $way is a description from ways.ftl, or one of the next two messages.
file-man = The { man-name } ({ $letter }) { $way }.
file-as-shown = moves as the diagram shows
file-leaps = changes its coordinates, in any order, by { $leaps }
# $directions is "all", or Betza's letters.
file-leap = ({ $leap }){ $range ->
        [1] { "" }
        [16] { " " }any number of times
       *[other] { " " }up to { $range } times
    }{ $directions ->
        [all] { "" }
        [f] { " " }forwards
        [b] { " " }backwards
        [s] { " " }sideways
       *[other] { " " }in the directions { $directions }
    }{ $used ->
        [moves] { " " }without capturing
        [captures] { " " }to capture
       *[both] { "" }
    }
file-man-in = On { $zone }, the { man-name } { $way }.
file-hops = Beyond a +, it goes only by jumping over one man, of any colour, who may stand anywhere on that line.
file-lame = It does not jump: a man on its way, which goes straight first and then diagonally, blocks it.
file-first-move = From { $zone } it may also go by { $leap }.
file-stays = It may go only to { $zone }.
file-facing = His player sits at the bottom.

## Play

file-promotion = On { $zone }, your { man-name } { $duty ->
        [must] must be promoted, to { $men }.
        [may] may be promoted, to { $men }.
       *[mixed] may be promoted, to { $men }. On { $must } it must be.
    }
file-promotion-from-reserve = The new man must come from your reserve.
file-promotion-limits = You may not have more of a kind on the board than this: { $limits }.
file-no-promotion = No man is ever promoted.
file-long-step = { $most ->
        [1] The { man-name } has no long first step.
       *[other] From { $zone }, the { man-name } may step up to { $most } squares, and { $passing ->
            [yes] can then be taken en passant.
           *[no] cannot be taken en passant.
        }
    }
file-en-passant-on = A capture en passant can be made only on { $zone }.
file-drops-on = The { man-name } may be dropped only on { $zone }.
file-castling = { $seat } castles { $ways }.
file-castle = with "{ $king }-{ $to }" (the king goes to { $king_to }, and the man on { $rook } to { $rook_to })
file-talk = { $banned ->
        [yes] The players may not talk about the game.
       *[no] You may write to one player alone.
    }
file-repetition = { $is_judged ->
        [yes] When the same position has stood { $count } times, the game goes to the arbiter. He rules against a player
            who has been checking or chasing without end, and otherwise calls it a draw.
       *[no] You can claim a draw when the same position has stood { $count } times. At { $later } times the game is
            drawn without a claim.
    }
file-quiet-rounds = You can claim a draw after { $rounds } rounds in which no man was captured, promoted or brought on{ $count ->
        [0] { "" }
       *[other] , and no { $men } moved
    }. After { $later } such rounds the game is drawn without a claim.
