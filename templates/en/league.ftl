### Formats, schedules and tie-breaks of seasons.

league-format = { $format ->
       *[whist] Partners change every round, and each player scores for himself.
        [pairs] Partners stay together, and each pair meets every other once.
        [round-robin] Everyone meets everyone once.
        [double-round-robin] Everyone meets everyone twice, once with each colour.
        [tables] The tables change every round, and each player scores for himself.
        [match] Each board plays two games, one with each colour, and the points of each team are added up.
        [knock-out] The winner of each tie goes through.
    }
league-format-unknown = there is no format called "{ $name }"; choose from whist, pairs, round-robin,
    double-round-robin, tables and knock-out

league-tie-break = { $tie_break ->
       *[head-to-head] head-to-head: points scored less points conceded against those still level
        [sonneborn-berger] Sonneborn-Berger: each opponent's total, times the points scored against him
        [wins] the most wins
        [fewest-forfeits] the fewest forfeits
    }
league-tie-break-title = { $tie_break ->
       *[head-to-head] Head to head
        [sonneborn-berger] Sonneborn-Berger score
        [wins] Wins
        [fewest-forfeits] Forfeits
    }
league-tie-break-unknown = there is no tie-break called "{ $name }"; choose from head-to-head,
    sonneborn-berger, wins and fewest-forfeits

league-too-few = a season of this game needs at least { $least } players, not { $entrants }
league-too-many = a season takes at most { $most } players, not { $entrants }; split them into divisions
league-unpaired = fixed pairs need an even number of players, not { $entrants }

# $spread is a list of league-spread.
league-shortfall = Ideally any two players { $meeting ->
        [partners] are partners
        [opponents] are opponents
       *[table] meet
    } { league-times }; here it is { $spread } of the { $pairs } pairs.
league-spread = { league-times } for { $pairs }
league-times = { $times ->
        [0] never
        [1] once
        [2] twice
        [3] three times
        [4] four times
       *[other] { $times } times
    }
