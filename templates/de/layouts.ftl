layout-picture = Ein Bild des Bretts. Als Text erhalten Sie es mit „Format Text“.

## The letter with a game's board.

table-deadline =
    { $on_move ->
        [yes] Bitte ziehen Sie bis { $deadline }.
       *[no] Bitte antworten Sie bis { $deadline }.
    }
table-others-deadline = { $waiting_for } bis { $deadline }.
table-how = Antworten Sie einfach mit Ihrem Zug. Ein unerlaubter Zug kostet Sie nichts.
table-how-with-example =
    Antworten Sie einfach mit Ihrem Zug, in der Form { $example }. Ein unerlaubter Zug kostet Sie nichts.
table-captured = Bisher geschlagen:
table-players = { $title }, Partie { $number }
table-ways = Für diese Partie sind folgende Gangarten vereinbart:
table-closing-over =
    Mit „Revanche“ spielen Sie noch einmal, „Rückblick“ zeigt die Wendepunkte, und „PGN“ schickt die Partie als Datei.
table-closing-on-move =
    Sie können auch mit „Brettseite“ antworten (ein Brett zum Antippen), „Drohungen“ (die angegriffenen Figuren), „Züge“
    (alle erlaubten Züge) oder „Hilfe“.
table-closing-awaited = Mit „Regeln“ erhalten Sie die vollständigen Regeln, und „Hilfe“ erklärt alles Weitere.
table-closing-offers = Mit „Hilfe“ erfahren Sie, was Sie sonst noch tun können.
table-closing-idle = Sie brauchen nicht zu antworten. Mit „Hilfe“ erfahren Sie, was Sie inzwischen tun können.

## Asking a member to confirm.

confirm-opening = Bitte bestätigen Sie, { $name }: Noch ist nichts geschehen.
confirm-shown = Noch ist nicht gezogen. So stünde Partie { $game } nach dem Zug.
confirm-from-stranger =
    Auf eine Nachricht an Sie kam eine Antwort von { $sender }. Das ist keine Ihrer bestätigten Adressen. Darin wird um
    Folgendes gebeten:
confirm-from-member =
    Auf eine Nachricht an Sie kam eine Antwort von der Adresse eines anderen Mitglieds. Darin wird um Folgendes
    gebeten:
confirm-in-game = { $in_game ->
        [yes] { " " }in Partie { $game }
       *[no] { "" }
    }
confirm-unverified = Die Mail bittet{ confirm-in-game } um Folgendes:
confirm-unticketed =
    Ihre Mail war keine Antwort auf eine unserer üblichen Nachrichten. Deshalb vergewissern wir uns, dass sie von Ihnen
    stammt. Die Mail bittet{ confirm-in-game } um Folgendes:
confirm-unsure = Wir würden{ confirm-in-game } Folgendes tun:
confirm-asked = Sie haben{ confirm-in-game } um Folgendes gebeten:
confirm-how =
    Wenn das so richtig ist, antworten Sie bis { $expires } von { $address } aus mit „Ja“. Wenn nicht, antworten Sie
    „Nein“ oder gar nicht.
confirm-add-address =
    Falls { $sender } Ihnen gehört und Sie nur von dort schreiben können, antworten Sie von dort.
    Wir bieten Ihnen dann an, die Adresse aufzunehmen.

## Joining and leaving.

stranger-opening = Vielen Dank für Ihre Mail an den Verein „{ $club }“. Bei uns wird Fernschach per E-Mail gespielt.
stranger-may-join =
    Ihre Adresse kennen wir noch nicht. Um Mitglied zu werden, schicken Sie uns eine Zeile mit dem Wort „Beitritt“ und
    dem Namen, unter dem Sie spielen möchten, ohne Anführungszeichen.
stranger-needs-invitation = Ihre Adresse kennen wir noch nicht, und Mitglied wird man bei uns auf Einladung.
stranger-write-to = Wenden Sie sich dazu bitte an die Spielleitung unter { $operator }.
stranger-ask-secretary = Wenden Sie sich dazu bitte an die Spielleitung des Vereins.
stranger-if-member =
    Falls Sie schon Mitglied sind, schreiben Sie uns bitte von der Adresse, an die unsere Nachrichten gehen.
join-opening =
    { $invited ->
        [yes] Wir laden Sie ein, unter dem Namen { $name } im Verein „{ $club }“ Mitglied zu werden.
       *[no] Jemand, hoffentlich Sie, möchte unter dem Namen { $name } im Verein „{ $club }“ Mitglied werden.
    }
join-games =
    Wir spielen Fernschach per E-Mail, alle paar Tage einen Zug: Vierhandschach, Vierschach, Doppelschach, Eckschach,
    Tess-Schach, das gewöhnliche Schach und zwanzig weitere Spiele.
join-how =
    Um Mitglied zu werden, antworten Sie bis { $expires } mit „Ja“. Wenn Sie nichts tun, hören Sie nicht wieder von uns.
welcome-opening = Herzlich willkommen im Verein „{ $club }“, { $name }!
welcome-how =
    Bei uns erledigen Sie alles, indem Sie auf unsere Nachrichten antworten. Zu einer Partie kommen Sie mit einer Zeile
    wie diesen:
welcome-tables = „Tische“ zeigt die Partien, in denen ein Platz frei ist.
welcome-seek = „Suche Vierschach“ eröffnet einen Tisch, an den sich andere setzen können.
welcome-challenge = „Herausforderung Schach Computer“ beginnt sofort eine Partie.
welcome-closing =
    Wenn Sie am Zug sind, schicken wir Ihnen das Brett, und Sie antworten einfach mit Ihrem Zug. Fristen nennen wir in
    der Zeitzone { $zone }, bis Sie mit einer Zeile wie „Zeitzone Europe/Lisbon“ eine andere wählen. Mit „Sprache
    Englisch“ erhalten Sie englische Nachrichten. Alles Weitere erfahren Sie mit „Hilfe“.
address-asks = { $name } möchte im Verein „{ $club }“ auch von dieser Adresse aus spielen.
address-how =
    Wenn Sie das sind, antworten Sie bis { $expires } von dieser Adresse aus mit „Ja“. Wenn nicht, brauchen Sie nichts
    zu tun und hören nicht wieder von uns.
farewell-opening =
    Sie sind aus dem Verein „{ $club }“ ausgetreten, { $name }, und dies ist unsere letzte Nachricht. Vielen Dank für Ihre
    Partien.
farewell-forgotten =
    Ihre Adressen und Mitteilungen sind aus den Daten des Vereins gelöscht, ebenso die Gespräche und
    Mails zu Ihren Partien. Die Partien bleiben unter dem Namen { $pseudonym } erhalten. Im Postfach
    des Vereins und in Sicherungen liegen Ihre Mails noch, und andere können Sie an anderer Stelle
    genannt haben. Das kann die Spielleitung löschen.
farewell-kept =
    Ihre Partien und Wertungszahlen bleiben erhalten. Wenn Sie zurückkommen möchten, schicken Sie uns das Wort
    „Beitritt“ und Ihren Namen. Sollen auch Ihre Adressen und Mails gelöscht werden, so schicken Sie uns die Zeile
    „Daten löschen“.

## Other letters to members.

answer-help = Mit „Hilfe“ erfahren Sie jederzeit, was Sie uns schreiben können.
announcement-reply = Eine Antwort darauf erreicht die Spielleitung.
digest-opening = Hier ist das Neueste aus Ihren Partien, { $name }.
digest-closing = Mit einer Antwort auf diese Nachricht können Sie nicht ziehen. Wenn Sie am Zug sind, schreiben wir Ihnen gesondert.
vacancy-opening = Für eine Partie { $title } wird ein Spieler gesucht, { $name }. Möchten Sie einspringen?
vacancy-terms =
    In Partie { $number } ist der Platz von { $seat } frei geworden, und die anderen warten. Sie erhalten die bisherigen
    Züge und mindestens 7 Tage für Ihren ersten. Ihre Wertungszahl steht nicht auf dem Spiel.
vacancy-how =
    Um den Platz zu übernehmen, antworten Sie mit der Zeile „Tisch { $number }“, bevor es jemand anderes tut. Sonst
    brauchen Sie nicht zu antworten.

## To arbiters and the secretary.

case-opening = Fall { $case } braucht einen Schiedsrichter: { $what } in Partie { $game }, { $title }.
case-paused = Die Partie ist bis zu Ihrer Entscheidung unterbrochen.
case-how = Sie können ihn mit einer Antwort auf diese Nachricht erledigen. Wie das geht, steht am Ende.
case-closing =
    Bitte behandeln Sie diese Nachricht vertraulich. Auf dem Server zeigt „fourpost arbiter case { $case }“ denselben
    Hergang.
arbiter-how-to-confirm =
    Wenn das so richtig ist, antworten Sie bis { $expires } mit „Ja“. Wenn nicht, antworten Sie „Nein“, oder schicken
    Sie stattdessen etwas anderes.
arbiter-may-reply =
    Auf diese Nachricht können Sie antworten wie auf die zum Fall selbst. „Hilfe“ zeigt, was Sie schreiben können.
alert-source = Diese Nachricht kommt vom Server des Vereins „{ $club }“. Dort zeigt „fourpost status“ den Stand der Dinge.
