league-format = { $format ->
       *[whist] Die Partner wechseln in jeder Runde, und jeder punktet für sich.
        [pairs] Die Paare bleiben zusammen, und jedes spielt einmal gegen jedes andere.
        [round-robin] Jeder spielt einmal gegen jeden.
        [double-round-robin] Jeder spielt zweimal gegen jeden, einmal mit jeder Farbe.
        [tables] Die Tische wechseln in jeder Runde, und jeder punktet für sich.
        [match] An jedem Brett werden zwei Partien gespielt, eine mit jeder Farbe, und die Punkte jeder Mannschaft zählen zusammen.
        [knock-out] Der Sieger jeder Begegnung kommt weiter.
    }
league-format-unknown = einen Modus „{ $name }“ gibt es nicht; zur Wahl stehen whist, pairs, round-robin,
    double-round-robin, tables und knock-out

league-tie-break = { $tie_break ->
       *[head-to-head] der direkte Vergleich: erzielte minus abgegebene Punkte gegen die noch Punktgleichen
        [sonneborn-berger] Sonneborn-Berger: die Punktzahl jedes Gegners, mal die gegen ihn erzielten Punkte
        [wins] die meisten Siege
        [fewest-forfeits] die wenigsten kampflosen Niederlagen
    }
league-tie-break-title = { $tie_break ->
       *[head-to-head] Direkter Vergleich
        [sonneborn-berger] Sonneborn-Berger-Wertung
        [wins] Siege
        [fewest-forfeits] Kampflos verloren
    }
league-tie-break-unknown = eine Feinwertung „{ $name }“ gibt es nicht; zur Wahl stehen head-to-head, sonneborn-berger,
    wins und fewest-forfeits

league-too-few = ein Turnier in diesem Spiel braucht mindestens { $least } Spieler, nicht { $entrants }
league-too-many = ein Turnier hat höchstens { $most } Spieler, nicht { $entrants }; teilen Sie sie in Gruppen auf
league-unpaired = für feste Paare muss die Zahl der Spieler gerade sein, und das ist { $entrants } nicht

league-shortfall = Im Idealfall { $meeting ->
        [partners] sind je zwei Spieler { league-times } Partner
        [opponents] sind je zwei Spieler { league-times } Gegner
       *[table] sitzen je zwei Spieler { league-times } am selben Tisch
    }; hier geschieht das { $spread } der { $pairs } Paare.
league-spread = { league-times } bei { $pairs }
league-times = { $times ->
        [0] nie
        [1] einmal
        [2] zweimal
        [3] dreimal
        [4] viermal
       *[other] { $times }-mal
    }
