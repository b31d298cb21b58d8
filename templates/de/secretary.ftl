## The secretary's weekly letter.

subject-week =
    { $needs ->
        [yes] Die Woche im Verein: Sie werden gebraucht
       *[no] Die Woche im Verein
    }
week-needs = Darum sollten Sie sich kümmern:
week-needs-nothing = In dieser Woche gibt es für Sie nichts zu tun.
week-case = Partie { $game } wartet seit { $since } auf einen Schiedsrichter.
week-vacancy = Partie { $game } braucht einen Ersatzspieler, und noch hat kein Mitglied den Platz übernommen.
week-parked =
    { $count ->
        [one] Eine Mail ließ sich nicht bearbeiten.
       *[other] { $count } Mails ließen sich nicht bearbeiten.
    } Näheres zeigt `fourpost queue`.
week-unreachable = Unsere Nachrichten an { $name } kommen unzustellbar zurück.
week-silent = { $name } hat eine Partie warten lassen und seit einem Monat keine Mail geschickt.
week-news = Das ist geschehen:
week-game = Partie { $game } von { $players }: { $result }
week-season-game = Partie { $game } im Turnier „{ $season }“, von { $players }: { $result }
week-more = So viele weitere Partien endeten kampflos oder wurden annulliert: { $count }.
week-newcomers =
    { $count ->
        [one] { $names } ist beigetreten.
       *[other] { $names } sind beigetreten.
    }
week-finished =
    { $count ->
        [one] Eine Partie wurde zu Ende gespielt.
       *[other] { $count } Partien wurden zu Ende gespielt.
    }
week-how =
    Mit einer Antwort auf diese Nachricht können Sie ein Rundschreiben verschicken, Mitglieder einladen oder
    verabschieden, einen Teilnehmer ersetzen und ein Turnier abschließen. „Hilfe“ erklärt, wie das geht.

## His orders. Each sentence serves both before and after his yes.

subject-orders = Ihre Aufträge
subject-orders-proposed = Bitte bestätigen Sie Ihre Aufträge
orders-proposed = Noch ist nichts geschehen. Das haben Sie in Auftrag gegeben.
orders-unread = In diesen Zeilen haben wir keinen Auftrag gefunden:
orders-confirm = Antworten Sie „Ja“, damit wir es ausführen, oder „Nein“.
orders-done = Das haben wir ausgeführt.
orders-dropped = Es ist nichts geschehen.
order-announce =
    { $count ->
        [one] Dieses Rundschreiben geht an ein Mitglied:
       *[other] Dieses Rundschreiben geht an { $count } Mitglieder:
    }
order-invite = { $name } erhält unter { $address } eine Einladung und wird mit der Antwort darauf Mitglied.
order-retire =
    { $letter ->
        [yes] { $name } scheidet aus und erhält eine letzte Nachricht.
       *[no] { $name } scheidet aus und erhält keine Nachricht.
    }
order-lost-lately = Partie { $game } ging kürzlich auf Zeit verloren. Ein Schiedsrichter kann sie annullieren.
order-replace =
    Im Turnier „{ $season }“ übernimmt { $new } { $count ->
        [one] die eine Partie,
       *[other] die { $count } Partien,
    } die { $old } hinterlässt.
order-close = Das Turnier „{ $season }“ ist endgültig abgeschlossen, und seine Spieler erhalten die Tabelle.
order-close-unfinished =
    { $count ->
        [one] Eine Partie läuft noch und zählt, sobald sie endet.
       *[other] { $count } Partien laufen noch und zählen, sobald sie enden.
    }
order-close-unstarted =
    { $count ->
        [one] Eine Partie wird nicht mehr begonnen.
       *[other] { $count } Partien werden nicht mehr begonnen.
    }
unclear-order = „{ $line }“ haben wir nicht verstanden. „Hilfe“ zeigt, wie die Aufträge lauten.
not-from-secretary =
    Eine Antwort auf eine Ihrer Nachrichten kam von { $from }, und wir sind nicht sicher, dass sie von Ihnen stammt.
    Bitte schicken Sie sie noch einmal von dieser Adresse.
nothing-to-take-over =
    { $name } ist aus keiner laufenden Liga und keinem Wettkampf zurückgetreten, in denen noch Partien ausstehen.
