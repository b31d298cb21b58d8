### Why a file of game records could not be read.

pgn-empty = the file holds no games
pgn-malformed = game { $game }, line { $line }: { $reason }
pgn-bad-move = game { $game }, line { $line }, move { $round } of { $seat }, "{ $text }": { $reason }

## The reasons for pgn-malformed.

pgn-no-position = the SetUp tag says that the game starts from a set position, but no FEN tag gives it
pgn-stray-bracket = this { $bracket } closes nothing
pgn-open-comment = the comment that opens here with { "{" } is never closed
pgn-open-variation = the variation that opens here with ( is never closed
pgn-not-a-tag = "{ $text }" is not a tag, which looks like [White "Ann"]
pgn-not-a-result = "{ $text }" is not a result like 1-0, 1/2-1/2 or *
pgn-result-misfit = the result does not fit this game, in which a win is written like { $example }
pgn-result-against-moves = the result is given as { $declared }, but the moves end in { $on_board }
pgn-result-against-tag = this result is not that of the Result tag on line { $line }
pgn-null-move =
    this is a null move, by which an analyst passes the turn; a game that was played has none
pgn-no-language =
    "{ $text }" cannot be read, since the game's piece letters are not all of one language that we
    know; write them as K, Q, R, B and N
pgn-moves-missing = some moves are missing before move { $before }, or the moves are wrongly numbered from there on
pgn-too-many-moves = a game may have { $most } plies at most
pgn-two-languages =
    the piece letters of two languages read this game, and give different moves; choose with
    --letters { $one } or --letters { $other }
