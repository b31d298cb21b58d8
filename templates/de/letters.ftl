draft-move = Mein Zug:
file-of-game = Partie-{ $number }
file-of-data = Meine-Daten
button-yes = Mit Ja antworten
button-no = Mit Nein antworten
button-yes-and-pass-on = Ja, und Worte weitergeben
button-play = Ziehen
button-play-and-pass-on = Ziehen und weitergeben
button-do-not-play = Nein
button-always-pass-on = Ziehen, immer plaudern
button-never-ask = Ziehen, nicht mehr fragen
seat-lost = Sie haben in Partie { $number } keinen Platz mehr, { $name }.
subject-seat-lost = Ihr Platz ist neu besetzt: { $game }
button-sit = Platz übernehmen
subject-vacancy = Ein Platz ist frei: { $game }
subject-digest = Die Züge des Tages
subject-answer =
    { $about ->
        [help] Die gewünschte Hilfe
        [rules] Die gewünschten Regeln
        [games] Ihre Partien
        [ratings] Die Wertungszahlen
        [standings] Der Turnierstand
       *[other] Zu Ihrer Mail
    }
subject-welcome = Herzlich willkommen
subject-address-confirmed = Ihre Adresse ist bestätigt
address-confirmed = Sie können jetzt auch von { $new } aus spielen. Unsere Nachrichten gehen an { $address }.
subject-membership = Ihre Mitgliedschaft
suspended =
    Die Spielleitung hat Ihre Mitgliedschaft ausgesetzt; wir können Ihre Züge daher nicht annehmen. Sie erreichen die
    Spielleitung, wenn Sie mit „Spielleitung:“ und Ihrem Anliegen antworten.
reinstated = Ihre Sperre ist aufgehoben, und Sie können wieder spielen.
subject-mail-dropped = Bitte schicken Sie Ihre Mail noch einmal
mail-dropped =
    Es tut uns leid, { $name }: Die Mail, die am { $arrived } von Ihrer Adresse einging, konnten wir nicht bearbeiten,
    und nichts daraus wurde ausgeführt. Bitte schicken Sie sie noch einmal, als einfache Antwort auf unsere letzte
    Nachricht zu dieser Partie.
subject-announcement = Von der Spielleitung
announcement = Die Spielleitung schreibt:
subject-break = Eine Spielpause für den ganzen Verein
subject-season-entry = Sie nehmen an einem Turnier teil: { $game }
subject-farewell = Auf Wiedersehen und vielen Dank
subject-stranger = So werden Sie Mitglied
subject-invited = Eine Einladung zum Fernschach per E-Mail
subject-confirm-joining = Bitte bestätigen Sie Ihren Beitritt
subject-confirm-address = Bitte bestätigen Sie diese Adresse
subject-refused = Das war leider nicht möglich
break =
    Der Verein macht eine Spielpause { $days }. Ziehen dürfen Sie trotzdem, aber alle Uhren stehen, und die Fristen
    verschieben sich entsprechend.
digest-game = Partie { $number }, { $game }:
confirm-move = Den Zug { $line } ausführen.
confirm-resign = Die Partie aufgeben.
confirm-draw = Das Remis annehmen. Sobald alle Spieler zugestimmt haben, ist die Partie beendet.
confirm-line = Die Zeile „{ $line }“ ausführen.
risk-resigning = Eine Aufgabe, mit der die Partie endet, lässt sich nicht zurücknehmen.
risk-leaving =
    Mit dem Austritt geben Sie Ihre Plätze auf wie bei einer Zeitüberschreitung, und wir schreiben Ihnen nicht mehr.
risk-erasing =
    Damit geben Sie Ihre Plätze auf, und Ihre Adressen, Mails und Mitteilungen werden gelöscht. Ihre Partien bleiben
    unter einem anderen Namen erhalten. Das lässt sich nicht rückgängig machen.
risk-address = Wer die Post an eine Ihrer Adressen liest, kann für Sie ziehen.
confirm-preview = Das Brett unten zeigt die Stellung nach dem Zug.
confirm-unknown-words = In diesen Zeilen kannten wir nicht alle Worte:
confirm-pass-on =
    Sollen Ihre Worte auch an die anderen Spieler gehen, antworten Sie „{ $line }“. Ein bloßes Ja gibt nichts weiter.
confirm-chat =
    Wenn Sie gern plaudern, fügen Sie die Zeile „{ $line }“ hinzu. Ein Zug, der allein in der ersten Zeile steht, gilt
    dann sofort, und der Rest geht an die anderen Spieler, sofern das Spiel Unterhaltung erlaubt.
subject-remark-confirm = bitte bestätigen
subject-confirm = Bitte bestätigen
carried-cut = Die ältesten dieser Meldungen fehlen, weil es für eine Nachricht zu viele sind.
