cup-entry = Sie nehmen am K.-o.-Turnier „{ $season }“ teil, in dem { $players } Spieler im { $game } antreten.
cup-rules =
    { $four_way ->
        [yes] Der Sieger jedes Tisches kommt weiter; freie Plätze übernimmt der Computer. Nach einem Remis spielen alle,
            die noch in der Partie waren, ein zweites Mal. Endet auch das remis, so kommt der am höchsten Gesetzte von
            ihnen weiter.
       *[no] Der Sieger jeder Begegnung kommt weiter. Der niedriger Gesetzte hat den Anzug. Nach einem Remis wird mit
            vertauschten Farben noch einmal gespielt. Endet auch das remis, so kommt der höher Gesetzte weiter.
    }
cup-pace = Jede Partie beginnt von selbst, sobald ihre Spieler feststehen.
cup-standings = Mit „Tabelle“ erhalten Sie den Turnierbaum.
cup-game-replay =
    { $four_way ->
        [yes] Es ist eine Wiederholungspartie: Bei Remis kommt der am höchsten Gesetzte weiter, der noch dabei ist.
       *[no] Es ist eine Wiederholungspartie: Bei Remis kommt der höher Gesetzte weiter.
    }
cup-game-first = Gespielt wird im K.-o.-System: Der Sieger kommt weiter, und nach einem Remis wird noch einmal gespielt.
subject-cup-news = Neues aus einem K.-o.-Turnier im { $game }
subject-cup-decided = Ein K.-o.-Turnier im { $game } ist entschieden
cup-you-won = Sie haben das Turnier „{ $season }“ gewonnen. Herzlichen Glückwunsch!
cup-you-through = Sie stehen im Turnier „{ $season }“ in der nächsten Runde.
cup-you-out = Sie sind aus dem Turnier „{ $season }“ ausgeschieden. Vielen Dank für Ihre Teilnahme.
cup-you-wait =
    Im Turnier „{ $season }“ hat sich ein Ergebnis geändert, nachdem schon eine spätere Partie begonnen hatte. Die Spielleitung
    entscheidet, was daraus folgt. Laufende Partien gehen inzwischen weiter.
cup-you-passed-over =
    Die Spielleitung lässt die späteren Partien des Turniers „{ $season }“ so gelten, wie sie gespielt wurden. Sie sind daher
    trotz Ihres Ergebnisses ausgeschieden.
cup-won = Der Sieg im Turnier „{ $season }“ geht an { $name }.
cup-not-won = Das Turnier „{ $season }“ ist ohne Sieger zu Ende gegangen.

bracket = Der Stand des Turniers „{ $season }“ ({ $game }; { $progress }). Hinter jedem Namen steht der Setzplatz.
bracket-progress =
    { $all ->
        [one] { $over } von 1 Begegnung entschieden
       *[other] { $over } von { $all } Begegnungen entschieden
    }
bracket-round =
    { $to_go ->
        [0] Das Finale
        [1] Das Halbfinale
       *[other] Runde { $round }
    }
bracket-side = { $name } ({ $seed })
bracket-side-withdrawn = { $name } ({ $seed }, zurückgetreten)
bracket-awaited = Sieger aus Begegnung { $tie }
bracket-nobody = niemand
bracket-against = { $one } gegen { $other }
bracket-tie = Begegnung { $tie }: { $sides }. { $state }
bracket-byes =
    { $count ->
        [one] Freilos: { $sides }.
       *[other] Freilose: { $sides }.
    }
tie-unplayed = Das Turnier wurde vor der Entscheidung abgeschlossen.
tie-due = Die Partie kann noch nicht beginnen.
tie-playing =
    { $is_replay ->
        [yes] Die Wiederholung, Partie { $game }, ist noch nicht entschieden.
       *[no] Partie { $game } ist noch nicht entschieden.
    }
tie-held = Sie hat begonnen, wartet aber auf eine frühere Begegnung, die wieder offen ist.
tie-contested = Seit ihrem Beginn hat sich ein früheres Ergebnis geändert; eine Entscheidung steht aus.
tie-won =
    { $is_replay ->
        [yes] Die Wiederholung, Partie { $game }, ging an { $name }.
       *[no] Partie { $game } ging an { $name }.
    }
tie-seeding = Nach Remis in den Partien { $games } entschied die Setzliste für { $name }.
tie-walkover = Kampflos weiter: { $name }.
tie-empty = Niemand hat sie gewonnen.
withdrawal-cup = Es beginnt keine neue Partie mehr, und wer in seiner Begegnung allein bleibt, kommt kampflos weiter.

alert-tie-contested =
    Im K.-o.-Turnier „{ $name }“ hat sich ein Ergebnis geändert. Nach dem neuen { $count ->
        [one] wäre Partie { $games }
       *[other] wären die Partien { $games }
    } nicht gespielt worden. Dieser Teil des Turniers wartet auf Sie.
alert-tie-contested-how =
    Soll das neue Ergebnis gelten, so annullieren Sie mit „fourpost arbiter annul“; nötige Partien beginnen dann von
    selbst. Soll das Gespielte gelten, so verwenden Sie „fourpost season resume NAME --as-played“.
subject-tie-contested = Ein K.-o.-Turnier wartet auf Ihre Entscheidung

tie-breaks-in-cup =
    Ein K.-o.-Turnier kennt kein --tie-breaks. Nach einem Remis wird noch einmal gespielt, und nach dem zweiten kommt der
    höher Gesetzte weiter.
void-in-cup = Ein K.-o.-Turnier hat keine Tabelle, aus der sich Partien streichen ließen. Lassen Sie --void weg.
nothing-contested = Im Turnier „{ $name }“ wartet keine Begegnung auf eine Entscheidung. Lassen Sie --as-played weg.
