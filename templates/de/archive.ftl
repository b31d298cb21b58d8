archive-day = { $day }.{ $month }.{ $year }
archive-month = { $month }/{ $year }

archive-pseudonym = Anonym { $id }
archive-computer = Computer
archive-unnamed-season = Saison { $number }

archive-games = Partien
archive-players = Spieler
archive-ratings = Wertung
archive-seasons = Turniere
archive-rules = Regeln
archive-page = Seite

archive-by-kind = Partien nach Spiel
archive-in-play = Laufende Partien
archive-latest = Zuletzt beendet
archive-by-year = Nach Jahren
archive-no-games = Noch ist keine Partie beendet.
archive-undated = Ohne Datum
archive-undated-games = Partien ohne Datum
archive-games-of-year = Beendete Partien { $year }
archive-games-of-kind = Partien im { $game }
archive-game = Partie { $number }: { $game }
archive-against = –
archive-winner = (Sieg)
archive-state-in-play = { $round }. Zug
archive-state-annulled = annulliert
archive-state-both-lost = für alle verloren
archive-state-drawn = remis

archive-to-move = Die Partie läuft: { $seat } ist am Zug.
archive-nobody-to-move = Die Partie läuft.
archive-board = Das Brett
archive-starting-position = Die Ausgangsstellung.
archive-first = Anfang
archive-first-title = Zum Anfang (Pos1)
archive-back = ← Zurück
archive-back-title = Einen Zug zurück (Pfeil nach links)
archive-next = Vor →
archive-next-title = Einen Zug vor (Pfeil nach rechts)
archive-last = Ende
archive-last-title = Zum Ende (Ende)
archive-out = ausgeschieden
archive-frozen = erstarrt
archive-in-check = im Schach
archive-reserve = In der Reserve
archive-no-moves = Es wurde kein Zug gespielt.
archive-begun = Begonnen am { $began }.
archive-begun-and-ended = Begonnen am { $began }, beendet am { $ended }.
archive-options = Optionen: { $options }.
archive-see = Lesen Sie [die Regeln für { $game }], oder [laden Sie die Partie als PGN herunter].
archive-in-season = Turnier:
archive-ways = Die Gangarten

archive-rulings = Entscheidungen und Spielerwechsel
archive-ruling = Entscheidung { $number } vom { $day } ({ $kind ->
        [takeback] Zugrücknahme
        [move] Zug
        [time] Bedenkzeit
        [leave] Urlaub
        [pause] Unterbrechung
        [resume] Fortsetzung
        [substitute] Ersatzspieler
        [result] Ergebnis
        [annul] Annullierung
        [reopen] Wiederaufnahme
        [dismiss] Abweisung
        [reverse] Aufhebung
       *[other] { $kind }
    }).
archive-ruling-forced = Der Schiedsrichter war in dieser Partie befangen.
archive-ruling-final = Damit wurde über eine Berufung entschieden.
archive-withheld = Die Begründungen der Entscheidungen werden nicht veröffentlicht.

archive-notes = Anmerkungen
archive-glyph = { $seat } { $theme ->
        [22] ist im Zugzwang
        [24] hat Raumvorteil
        [30] hat Entwicklungsvorsprung
        [36] hat die Initiative
        [40] hat Angriff
        [42] hat zu wenig Kompensation
        [44] hat Kompensation
        [48] beherrscht das Zentrum
        [54] beherrscht den Königsflügel
        [60] beherrscht den Damenflügel
        [66] hat eine schwache Grundreihe
        [68] hat eine sichere Grundreihe
        [70] hat einen unsicheren König
        [72] hat einen sicheren König
        [74] hat einen schlecht stehenden König
        [76] hat einen gut stehenden König
        [78] hat eine schwache Bauernstellung
        [82] hat eine starke Bauernstellung
        [86] hat einen schlecht stehenden Springer
        [88] hat einen gut stehenden Springer
        [90] hat einen schlecht stehenden Läufer
        [92] hat einen gut stehenden Läufer
        [94] hat einen schlecht stehenden Turm
        [96] hat einen gut stehenden Turm
        [98] hat eine schlecht stehende Dame
        [100] hat eine gut stehende Dame
        [102] hat ein schlechtes Figurenspiel
        [104] hat ein gutes Figurenspiel
        [106] hat die Eröffnung schlecht gespielt
        [110] hat die Eröffnung gut gespielt
        [114] hat das Mittelspiel schlecht gespielt
        [118] hat das Mittelspiel gut gespielt
        [122] hat das Endspiel schlecht gespielt
        [126] hat das Endspiel gut gespielt
        [130] hat Gegenspiel
       *[136] ist in Zeitnot
    }
archive-tags = Angaben zur Partie
archive-tag = { $name ->
        [Event] Turnier
        [EventDate] Turnierbeginn
        [Site] Ort
        [Date] Datum
        [EndDate] Partieende
        [Round] Runde
        [Section] Gruppe
        [Board] Brett
        [Annotator] Kommentar
        [Source] Quelle
        [Opening] Eröffnung
        [Variation] Variante
        [TimeControl] Bedenkzeit
        [Termination] Beendigung
        [WhiteElo] Elo Weiß
        [BlackElo] Elo Schwarz
        [WhiteTitle] Titel Weiß
        [BlackTitle] Titel Schwarz
        [WhiteTeam] Mannschaft Weiß
        [BlackTeam] Mannschaft Schwarz
       *[other] { $name }
    }
archive-tag-date = { $date }
archive-termination = { $how ->
        [normal] regulär
        [time-forfeit] Zeitüberschreitung
        [adjudication] Entscheidung des Schiedsrichters
        [abandoned] Abbruch
       *[other] { $written }
    }
archive-own-event = { $club }, Partie { $number }

archive-column-rank = Rang
archive-column-player = Spieler
archive-column-game = Spiel
archive-column-games = Partien
archive-column-rating = Wertung
archive-column-rated-games = Gewertete Partien
archive-column-on-time = Pünktlich
archive-column-points = Punkte
archive-column-played = Partien
archive-column-won = Siege
archive-column-drawn = Remis
archive-column-lost = Verluste
archive-percent = { $percent } %
archive-no-players = Spieler erscheinen hier mit ihrer ersten Partie.
archive-no-ratings = Noch ist keine gewertete Partie beendet.
archive-about-ratings =
    Die Wertungszahlen folgen dem Elo-System und beginnen bei 1500. „Pünktlich“ ist der Anteil der Züge, die ein Spieler
    in allen seinen Partien mit Bedenkzeit fristgerecht abgegeben hat.

archive-no-seasons = Der Verein hat noch kein Turnier ausgetragen.
archive-season-listed = { $game }: { $progress }.
archive-season = { $game }, { $format }: { $progress }.
archive-format = { $format ->
       *[whist] wechselnde Partner
        [pairs] feste Paare
        [round-robin] Rundenturnier
        [double-round-robin] doppelrundiges Turnier
        [tables] wechselnde Tische
        [match] Wettkampf
        [knock-out] K.-o.-System
    }
archive-tie-breaks = Bei Punktgleichheit entscheiden der Reihe nach: { $list }.
archive-round = Runde { $number }
archive-cup-round = Partien der Runde { $number }
archive-tie = Begegnung { $number }
archive-tie-game = Partie { $number }
archive-byes = Freilos

archive-text-diagram = Als Textdiagramm, wie in den Nachrichten
