preview = Das Brett unten zeigt die Stellung nach { $moves }. Dort gilt:
record-attached = Die Partie liegt als PGN-Datei bei.
threats-marked = Angegriffene Figuren sind auf dem Brett markiert und darunter aufgezählt.
board-page-attached =
    Öffnen Sie die beiliegende Datei im Browser. Sie enthält Ihr Ticket; geben Sie sie also nicht weiter.
conditions = Ihre Eventualzüge:
games = Ihre Partien:
games-how =
    Um in einer davon zu ziehen, antworten Sie mit je einer Zeile samt Partienummer, etwa „#12 e4“. Ein Brett erhalten
    Sie mit einer Zeile wie „Brett #12“.
no-tables = An keinem Tisch ist ein Platz frei. Mit einer Zeile wie „Suche Vierschach“ eröffnen Sie selbst einen.
tables = An diesen Tischen ist ein Platz frei:
setting = Ihre Einstellung „{ $name }“ lautet: { $value }.
settings-addresses = Sie können von { $addresses } aus schreiben, und unsere Nachrichten gehen an { $main }.
settings-leave = Resturlaub für { $year }: { $left ->
        [one] 1 Tag
       *[other] { $left } Tage
    }.
settings = Ihre Einstellungen, { $name }:
no-ratings = Im { $game } ist noch keine gewertete Partie beendet.
ratings = Die Wertungszahlen im { $game }:
already-member = Sie sind bereits Mitglied, unter dem Namen { $name }.
condition = Ab dieser Stellung: { $line }
no-help = Zu „{ $topic }“ gibt es keine Hilfe; hier ist stattdessen die Übersicht.
no-moves-yet = Es wurde noch nicht gezogen.
history-lost-turn = ({ $seat } setzt aus)
history-round = Zug { $round }: { $moves }
history = Die bisherigen Züge:
legal-man = { the-man } auf { $square }
legal-reserve = Aus der Reserve
legal-all = Die erlaubten Züge für { $seat }:
legal-none =
    { $supposed ->
        [yes] Wäre { $seat } am Zug, so hätte { the-man } auf { $square } keinen erlaubten Zug.
       *[no] Für { the-man-accusative } von { $seat } auf { $square } gibt es keinen erlaubten Zug.
    }
legal-marked =
    { $supposed ->
        [yes] Wäre { $seat } am Zug, so könnte { the-man } auf { $square } die markierten Felder erreichen:
       *[no] Für { the-man-accusative } von { $seat } auf { $square } sind die markierten Felder erreichbar:
    }
games-line = Partie { $number }, { $game }: { $turn }
games-deadline = Sie haben Zeit bis { $deadline }.
tables-substitute = ab dem { $round }. Zug wird ein Ersatzspieler gesucht
tables-seats =
    { $count ->
        [one] ein Platz ist frei
       *[other] { $count } Plätze sind frei
    }
tables-line =
    Partie #{ $number }, { $game }, Bedenkzeit { $clock }, mit { $players }; { $wanted }. Mit „Tisch { $number }“
    setzen Sie sich dazu.
ratings-line-timed =
    { $games ->
        [0] Rang { $place }: { $name } beginnt mit { $rating }; { $percent } % der Züge pünktlich.
        [one] Rang { $place }: { $name } hat { $rating } nach 1 Partie; { $percent } % der Züge pünktlich.
       *[other] Rang { $place }: { $name } hat { $rating } nach { $games } Partien; { $percent } % der Züge pünktlich.
    }
ratings-line =
    { $games ->
        [0] Rang { $place }: { $name } beginnt mit { $rating }.
        [one] Rang { $place }: { $name } hat { $rating } nach 1 Partie.
       *[other] Rang { $place }: { $name } hat { $rating } nach { $games } Partien.
    }
list-cut =
    { $count ->
        [one] Die Liste ist für eine Nachricht zu lang; ein weiterer Eintrag fehlt.
       *[other] Die Liste ist für eine Nachricht zu lang; { $count } weitere Einträge fehlen.
    }

variants = Diese Spiele werden hier gespielt:
variants-line = { $title }, als „{ $name }“
variants-how = Mit „Regeln“ und dem Namen eines Spiels erhalten Sie dessen Regeln.

## The review of a finished game.

review-in-play = Diese Partie läuft noch, deshalb bespricht der Computer sie nicht. Fragen Sie bitte nach ihrem Ende wieder.
review-coming = Der Computer geht die Partie durch. Sein Rückblick folgt in einer eigenen Nachricht.
subject-review = { $game }: der Rückblick des Computers
review-nothing = Der Computer ist Partie { $number } durchgegangen und hat keinen Zug gefunden, der viel verdorben hätte.
review-found =
    { $count ->
        [one] Der Computer ist Partie { $number } durchgegangen. Sie hatte einen Wendepunkt.
       *[other] Der Computer ist Partie { $number } durchgegangen. Sie hatte diese { $count } Wendepunkte.
    }
review-before = { $round }. Zug, { $seat } ist an der Reihe:
review-played = { $seat } zog { $played }. { $assessment }
review-ended = { $seat } zog { $played } und beendete damit die Partie.
review-better = Besser war { $line }. { $assessment }

## Finding players, watching games, and the notebook.

members = Sie können diese Mitglieder herausfordern:
members-none = Es gibt noch kein anderes Mitglied, das Sie herausfordern könnten.
members-line = { $name } spielt { $games }.
members-line-new = { $name } hat noch nicht gespielt.
is-guest = { $name } ist Gast des Vereins und kann nicht herausgefordert werden.
not-for-guests = Sie sind Gast des Vereins und können deshalb nur die Partien spielen, die seine Spielleitung für Sie angesetzt hat.
watch-begun = Sie schauen bei Partie { $game } zu. Wir schicken Ihnen das Brett jetzt und nach jeder Runde.
watch-ended = Sie schauen bei Partie { $game } nicht mehr zu.
not-watching = Sie schauen bei Partie { $game } nicht zu.
not-in-play = Es läuft keine Partie { $game }.
game-is-private = Bei Partie { $game } kann niemand zuschauen, weil einer ihrer Spieler seine Partien nicht veröffentlicht.
too-many-watched = Sie können bei höchstens { $most } Partien zugleich zuschauen.
subject-watched = Sie schauen zu: Partie { $number }, { $game }, { $round }. Zug
watched = Das ist Partie { $number }, { $game }, gespielt von { $players }. { $turn }
watched-how = Mit „Nicht mehr zuschauen { $number }“ bestellen Sie diese Nachrichten ab.
notebook = Ihre Notizen, die kein anderer Spieler sieht („Notiz löschen“ entfernt sie):
notebook-kept = Ihre Notiz ist gespeichert. Sie steht in den Nachrichten, die Sie in dieser Partie zum Zug auffordern.
notebook-cleared = Ihre Notizen zu dieser Partie sind gelöscht.
notebook-full = Sie haben zu dieser Partie { $most } Notizen, und mehr speichern wir nicht. Schicken Sie zuerst „Notiz löschen“.
