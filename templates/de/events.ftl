event-table-opened = { who-has } einen Tisch für { $game } eröffnet.
event-challenge =
    { $to_you ->
        [yes] { $who } hat Sie zu einer Partie { $game } eingeladen.
       *[no] { who-has } eine Einladung zu einer Partie { $game } verschickt.
    }
event-table-laid = Die Partie wurde angesetzt.
event-accepted = { who-has } zugesagt.
event-left-table = { $old } hat den Tisch verlassen.
event-sat-down = { $new } hat als { $seat } Platz genommen.
event-took-over = { $new } übernimmt { $seat } von { $old }.
event-declined = { who-has } abgesagt; die Partie kommt nicht zustande.
event-invitation-lapsed = Die Mitspieler haben sich nicht rechtzeitig gefunden; die Partie kommt nicht zustande.
event-started = Eine Partie { $game } hat begonnen.
event-ways-agreed =
    { $count ->
        [0] Alle Figuren behalten ihre übliche Gangart, und das Spiel beginnt.
       *[other] Die Gangarten stehen fest, und das Spiel beginnt.
    }
event-called = Die Nachricht an { $seat } ist hinausgegangen, und die Uhr läuft.
event-move-held =
    { who-has } während der Unterbrechung { $played } geschickt. Der Zug ist vorgemerkt und wird ausgeführt, wenn die
    Partie in dieser Stellung weitergeht.
event-claim-held = { who-has } mit diesem Zug Remis beansprucht. Auch das ist vorgemerkt.
event-held-move-dropped = Der vorgemerkte Zug wurde verworfen, weil die Tickets seines Absenders gesperrt wurden.
event-late-move = { who-has } nach der Zeitüberschreitung noch einen Zug geschickt.
event-taken-back =
    { $count ->
        [0] Die zurückgenommenen Züge gelten wieder.
        [one] Der Zug { $moves } wurde zurückgenommen.
       *[other] Diese Züge wurden zurückgenommen: { $moves }.
    }
event-draw-offered = { who-has } Remis angeboten.
event-draw-agreed = { who-has } dem Remis zugestimmt.
event-draw-withdrawn = { who-has } das Remisangebot zurückgezogen.
event-draw-declined = { who-has } das Remis abgelehnt.
event-undo-asked = { who-has } gebeten, { $played } und alle späteren Züge zurückzunehmen.
event-undo-agreed = { who-has } der Rücknahme zugestimmt.
event-undo-withdrawn = { who-has } die Bitte um Rücknahme zurückgezogen.
event-undo-declined = { who-has } die Rücknahme abgelehnt.
event-resigned = { who-has } aufgegeben.
event-resignation-withdrawn = Die Aufgabe von { $seat } gilt nicht mehr.
event-reminder = Eine freundliche Erinnerung: Diese Partie wartet auf Sie.
event-reminder-written = Eine Erinnerung wurde verschickt.
event-overdue = { who-has } die Frist versäumt; jetzt läuft die Nachfrist.
event-timed-out = { $seat } ({ $name }) hat die Bedenkzeit überschritten.
event-left-club = { $seat } ({ $name }) ist aus dem Verein ausgetreten.
event-retired =
    { $you ->
        [yes] Sie spielen in dieser Partie nicht mehr { $seat }. Sie wird Ihnen nicht angerechnet.
       *[no] Leider kann { $name } in dieser Partie nicht mehr { $seat } spielen. Niemand trägt daran Schuld, und
            niemandem wird es angerechnet.
    }
event-merged = Die Spielleitung hat zwei Einträge desselben Spielers zusammengeführt.
event-break-cancelled = Die Spielpause des Vereins { $days } wurde abgesagt.
event-returned =
    { $you ->
        [yes] Sie behalten Ihren Platz.
       *[no] { $who } behält den Platz.
    }
event-time-given = { who-has } { $to_you ->
        [yes] Ihnen
       *[no] { $to }
    } { $span } gutgeschrieben.
event-time-taken = Zeitabzug für { $who }: { $span }.
event-time-added = Zeitgutschrift für { $who }: { $span }.
event-leave-granted = { who-has } Urlaub { $days }.
event-break = Der Verein macht eine Spielpause { $days }.
event-outage = Der Server war von { $from } bis { $until } ausgefallen. Diese Zeit wurde gutgeschrieben.
event-leave-withdrawn = Der Urlaub { $days } wurde gestrichen.
event-leave-periods = { $earlier } und { $later }
event-no-leave = { who-has } keinen weiteren Urlaub angemeldet.
event-on-leave = { who-has } Urlaub { $days }.
event-vacancy = Der Platz von { $seat } ist im Verein ausgeschrieben.
event-paused = Die Partie wurde unterbrochen; alle Uhren stehen.
event-still-paused = Einer der Gründe für die Unterbrechung ist entfallen.
event-resumed = Die Unterbrechung ist beendet.
event-reopened = Die Partie wurde wieder aufgenommen, ohne Eventualzüge.
event-recovered =
    Der Server wurde aus einer Sicherung wiederhergestellt. Bitte prüfen Sie, ob die Stellung stimmt.
event-unanswered =
    Die Uhr von { $seat } stand von { $from } bis { $until } still, weil eine Antwort des Servers ausstand.
event-letter-owed = Die letzte Nachricht zu diesem Zug ist vielleicht verloren gegangen oder nennt eine falsche Frist.
event-called-again =
    Wir hatten Schwierigkeiten mit der Post oder mit unserer Uhr und schicken Ihnen die Partie deshalb noch einmal.
    Maßgeblich ist diese Nachricht. Fehlt hier ein Zug, den Sie geschickt haben, so schicken Sie ihn bitte erneut.
event-called-again-written = Das Brett wurde noch einmal verschickt.
event-time-out-withdrawn =
    { $seat } hatte die Bedenkzeit doch nicht überschritten; die Zeitüberschreitung ist aufgehoben.
event-redated = Die Uhr des Servers ging vor und wurde berichtigt. Die Daten oben können falsch sein.
event-said = { who-has } an alle am Tisch geschrieben{ $stop }
event-told = { who-has } vertraulich an { $to } geschrieben{ $stop }
ruling-number-by = Entscheidung { $number }, { $name }
ruling-number = Entscheidung { $number }
ruling-made = Der Schiedsrichter hat { $kind ->
        [takeback] eine Rücknahme angeordnet
        [move] einen Zug ausgeführt
        [time] eine Bedenkzeit geändert
        [leave] Urlaub gewährt
        [pause] die Partie unterbrochen
        [resume] die Partie wieder freigegeben
        [substitute] einen Spieler ersetzt
        [result] das Ergebnis festgesetzt
        [annul] die Partie annulliert
        [reopen] die Partie wieder aufgenommen
        [dismiss] den Fall ohne Änderung abgeschlossen
        [reverse] eine frühere Entscheidung aufgehoben
       *[other] entschieden
    } ({ $which }).
ruling-reason = Die Begründung:
ruling-forced = Der Schiedsrichter ist in dieser Partie befangen und hat dennoch entschieden.
ruling-final = Damit ist die Berufung endgültig entschieden.
