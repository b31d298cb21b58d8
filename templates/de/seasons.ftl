entry-game = Runde { $round }: { $seat }, gegen { $opponents }.
entry-team-game = Runde { $round }: { $seat }, mit { $partner }, gegen { $opponents }.
entry-limit =
    Sie spielen höchstens { $limit ->
        [one] eine Partie
       *[other] { $limit } Partien
    } gleichzeitig. Die nächste beginnt von selbst, sobald alle Beteiligten frei sind.
entry-no-limit = Alle Ihre Partien beginnen jetzt.
entry = Sie nehmen am Turnier „{ $season }“ teil, in dem { $players } Spieler im { $game } antreten.
entry-letters =
    Zu jeder Partie erhalten Sie eigene Nachrichten. Schicken Sie Ihre Züge als Antwort auf jene, nicht auf diese.
    Bedenkzeit: { $clock }.
entry-games =
    { $count ->
        [one] Sie haben eine Partie:
       *[other] Sie haben { $count } Partien:
    }
entry-uneven = Bei { $players } Spielern geht der Spielplan nicht ganz auf. { $shortfall }
entry-scoring =
    Ein Sieg zählt einen Punkt, ein Remis { $four_way ->
        [yes] einen Viertelpunkt
       *[no] einen halben
    }. Bei Punktgleichheit entscheiden der Reihe nach:
entry-standings = Mit „Tabelle“ erhalten Sie den Turnierstand.
subject-final-table = Die Abschlusstabelle eines Turniers im { $game }
subject-season-closed = Ein Turnier im { $game } ist abgeschlossen
table-changed = Diese Tabelle berücksichtigt das Ergebnis der Partie { $game }.
table-closed = Die Spielleitung hat ein Turnier abgeschlossen, an dem Sie teilgenommen haben.
no-seasons = Der Verein hat noch kein Turnier ausgetragen.
other-seasons = Für ein anderes Turnier schreiben Sie ein oder zwei Wörter seines Namens hinter „Tabelle“: { $seasons }.
table-rank =
    { $shared ->
        [yes] Rang { $rank } (geteilt)
       *[no] Rang { $rank }
    }
table-row-ahead = { $rank }: { $name }, { $record }, vorn dank { $tie_break ->
       *[head-to-head] des direkten Vergleichs
        [sonneborn-berger] der Sonneborn-Berger-Wertung
        [wins] der Zahl der Siege
        [fewest-forfeits] weniger kampfloser Niederlagen
    }.
table-row = { $rank }: { $name }, { $record }.
table =
    { $is_final ->
        [yes] Die Abschlusstabelle des Turniers „{ $season }“ ({ $game }; { $progress }):
       *[no] Die Tabelle des Turniers „{ $season }“ ({ $game }; { $progress }):
    }
progress-over =
    { $all ->
        [one] { $over } von 1 Partie beendet
       *[other] { $over } von { $all } Partien beendet
    }
progress-playing =
    { $closed ->
        [yes] { $playing } noch offen
       *[no] { $playing } im Gang
    }
progress-unstarted =
    { $closed ->
        [yes] { $unstarted } nie begonnen
       *[no] { $unstarted } noch nicht begonnen
    }
row-forfeited = { $count } kampflos verloren
row-won-by-forfeit = { $count } kampflos gewonnen
row-substituted = { $count } mit Ersatzspieler
row-no-result = noch ohne Ergebnis
row-won = { $count } gewonnen
row-drew = { $count } remis
row-lost = { $count } verloren
row-points =
    { $points ->
        [1] 1 Punkt ({ $results })
       *[other] { $figure } Punkte ({ $results })
    }
row-withdrawn = zurückgetreten
subject-withdrawn = Eine Änderung in einem Turnier im { $game }
withdrawal =
    { $you ->
        [yes] Sie nehmen am Turnier „{ $season }“ nicht mehr teil. Für Ihre Partien gilt:
       *[no] { $name } nimmt am Turnier „{ $season }“ nicht mehr teil. Für die Partien von { $name } gilt:
    }
withdrawal-finished =
    { $count ->
        [0] Beendet war noch keine.
        [one] { $void ->
            [yes] Die eine beendete Partie wird für alle Beteiligten aus der Tabelle gestrichen.
           *[no] Das Ergebnis der einen beendeten Partie bleibt bestehen.
        }
       *[other] { $void ->
            [yes] Die { $count } beendeten Partien werden für alle Beteiligten aus der Tabelle gestrichen.
           *[no] Die Ergebnisse der { $count } beendeten Partien bleiben bestehen.
        }
    }
withdrawal-unplayed =
    { $count ->
        [0] Keine stand mehr aus.
        [one] Die eine noch nicht begonnene Partie entfällt und zählt für niemanden.
       *[other] Die { $count } noch nicht begonnenen Partien entfallen und zählen für niemanden.
    }
withdrawal-playing-struck = Eine Partie, die ein Ersatzspieler beendet, zählt nicht für die Tabelle.
seat-offered =
    In Partie { $game } wird der Platz im Verein ausgeschrieben. Übernimmt ihn niemand, so wird die Partie annulliert.
seats-annulled =
    { $count ->
        [one] Partie { $games } wird annulliert und zählt für niemanden.
       *[other] Die Partien { $games } werden annulliert und zählen für niemanden.
    }

## Sections and matches.

entry-team = Sie spielen für { $team }.
entry-section = Sie spielen in Gruppe { $section }, zu der { $players } von ihnen gehören.
table-section = Gruppe { $name }
table-team =
    { $points ->
        [1] { $name }: 1 Punkt
       *[other] { $name }: { $figure } Punkte
    }
table-board = Brett { $board }: { $name }, { $record }.
not-two-teams = Ein Wettkampf braucht zwei Mannschaften, jede mit einem eigenen, kurzen Namen.
unequal-teams = Die Mannschaften müssen gleich groß sein, doch die eine hat { $one } Spieler und die andere { $other }.
no-match-of = { $game } hat nicht zwei Seiten, deshalb können zwei Mannschaften darin keinen Wettkampf austragen.
sections-in-cup = Im K.-o.-System gibt es keine Gruppen.
too-many-sections = Das sind zu viele Gruppen: Jede braucht mindestens { $least } Spieler.
