entry-game = Round { $round }: { $seat }, against { $opponents }.
entry-team-game = Round { $round }: { $seat }, with { $partner }, against { $opponents }.
entry-limit =
    { $limit ->
        [one] You play at most 1 game at a time, and the next starts by itself when all its players
            have room.
       *[other] You play at most { $limit } games at a time, and the next starts by itself when all
            its players have room.
    }
entry-no-limit = All your games start now.
entry = You are entered in "{ $season }", a season of { $game } for { $players } players.
entry-letters =
    Each game has its own letters: send your moves in answer to those, not to this one. The clock is
    { $clock }.
entry-games =
    { $count ->
        [one] You have 1 game:
       *[other] You have { $count } games:
    }
entry-uneven = With { $players } players the schedule is not quite even. { $shortfall }
entry-scoring =
    { $four_way ->
        [yes] A win scores 1 point and a draw a quarter. Ties are broken by, in this order:
       *[no] A win scores 1 point and a draw a half. Ties are broken by, in this order:
    }
entry-standings = You can reply "standings" for the table.
subject-final-table = The final table of a season of { $game }
subject-season-closed = A season of { $game } is closed
table-changed = This table takes in the result of game { $game }.
table-closed = The secretary has closed a season that you entered.
no-seasons = The club has not held a season yet.
other-seasons = For another season, put a word or two of its name after "standings": { $seasons }.
table-rank =
    { $shared ->
        [yes] No. { $rank } (shared)
       *[no] No. { $rank }
    }
table-row-ahead = { $rank }: { $name }, { $record }, ahead on { $tie_break ->
       *[head-to-head] head-to-head
        [sonneborn-berger] sonneborn-berger
        [wins] wins
        [fewest-forfeits] fewest-forfeits
    }.
table-row = { $rank }: { $name }, { $record }.
table =
    { $is_final ->
        [yes] The final table of "{ $season }" ({ $game }), with { $progress }:
       *[no] The table of "{ $season }" ({ $game }), with { $progress }:
    }
progress-over =
    { $all ->
        [one] { $over } of 1 game over
       *[other] { $over } of { $all } games over
    }
progress-playing =
    { $closed ->
        [yes] { $playing } still to be decided
       *[no] { $playing } being played
    }
progress-unstarted =
    { $closed ->
        [yes] { $unstarted } never started
       *[no] { $unstarted } still to start
    }
row-forfeited = { $count } forfeited
row-won-by-forfeit = { $count } won by forfeit
row-substituted = { $count } with a substitute
row-no-result = no result yet
row-won = won { $count }
row-drew = drew { $count }
row-lost = lost { $count }
# $figure is $points as it is written.
row-points =
    { $points ->
        [1] 1 point ({ $results })
       *[other] { $figure } points ({ $results })
    }
row-withdrawn = withdrawn
subject-withdrawn = A change in a season of { $game }
withdrawal =
    { $you ->
        [yes] You are no longer playing in "{ $season }". This is what becomes of your games:
       *[no] { $name } is no longer playing in "{ $season }". This is what becomes of { $name }'s games:
    }
withdrawal-finished =
    { $count ->
        [0] None had been finished.
        [one] { $void ->
            [yes] The one finished game is struck from the table, for all its players.
           *[no] The result of the one finished game stands.
        }
       *[other] { $void ->
            [yes] The { $count } finished games are struck from the table, for all their players.
           *[no] The results of the { $count } finished games stand.
        }
    }
withdrawal-unplayed =
    { $count ->
        [0] None was still to start.
        [one] The one game that had not started will not be played, and counts for nobody.
       *[other] The { $count } games that had not started will not be played, and count for nobody.
    }
withdrawal-playing-struck = A game that a substitute finishes will not count in the table.
seat-offered =
    In game { $game } the seat is offered to the club. If nobody takes it, the game is annulled.
seats-annulled =
    { $count ->
        [one] Game { $games } is annulled, and counts for nobody.
       *[other] Games { $games } are annulled, and count for nobody.
    }

## Sections and matches.

entry-team = You play for { $team }.
entry-section = You are in section { $section }, which has { $players } of them.
table-section = Section { $name }
table-team =
    { $points ->
        [1] { $name }: 1 point
       *[other] { $name }: { $figure } points
    }
table-board = Board { $board }: { $name }, { $record }.
not-two-teams = A match needs two teams, each with a short name of its own.
unequal-teams = The teams must be of one size, but one has { $one } players and the other { $other }.
no-match-of = { $game } does not have two sides, so two teams cannot play a match of it.
sections-in-cup = A knock-out has no sections.
too-many-sections = That is too many sections: each needs at least { $least } players.
