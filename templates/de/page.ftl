### The board page. It fills in these messages itself, so none but page-man can select on a variable.

page-title = Das Brett
page-no-script =
    Diese Seite braucht JavaScript. Falls sie als Anhang kam, öffnen Sie sie bitte im Browser. Sie können auch einfach
    mit Ihrem Zug auf die Nachricht antworten.
page-no-link = Diese Seite zeigt eine Partie, wenn Sie sie über die Schaltfläche in einer Nachricht des Vereins öffnen.
page-damaged-link =
    Dieser Link ist beschädigt, vielleicht unterwegs abgeschnitten. Öffnen Sie ihn noch einmal aus der Nachricht, oder
    antworten Sie „Brettseite“, um das Brett als Anhang zu erhalten.
page-newer-link =
    Dieser Link ist neuer als diese Seite. Bitten Sie die Spielleitung, die Vereinsseiten neu zu veröffentlichen. Bis
    dahin erhalten Sie das Brett mit „Brettseite“ als Anhang.

page-game = { $title }, Partie { $number }, { $round }. Zug
page-position = { $title }, { $round }. Zug
page-your-move = Ihr Zug als { $seat }.
page-to-move = { $seat } ist am Zug.
page-no-move = Niemand ist am Zug.
page-chosen = Noch zu senden: { $move }
page-analysed = Nach { $move }.
page-unchecked = Analyse, ohne Regelprüfung
page-king-attacked = König angegriffen: { $seat }!
page-last = { $man } kam gerade von { $square }.
page-just-captured = Gerade geschlagen: { $men }.
page-last-placed = { $man } wurde gerade eingesetzt.

page-board = Das Brett
page-zoom = Lupe
page-back = Einen Zug zurück
page-next = Einen Zug vor
page-analyse = Analyse
page-send = Senden
page-send-count = { $count } Züge
page-copy = Kopieren
page-turn = Brett drehen
page-cancel = Abbrechen
page-close = Schließen

page-hint-tap = Tippen Sie auf eine Figur, um ihre Züge zu sehen, oder auf ein Feld, um zu sehen, wer es angreift.
page-hint-place = Tippen Sie auf ein markiertes Feld, um dort eine Figur einzusetzen.
page-hint-send = Mit „Senden“ schicken Sie diesen Zug ab. Oder gehen Sie zurück, und wählen Sie einen anderen.
page-hint-look = Dieses Brett ist zum Ansehen da und sendet keinen Zug. Mit „Analyse“ geht es weiter.
page-hint-no-move = Es ist kein Zug zu senden. Tippen Sie auf ein Feld, um zu sehen, wer es angreift.
page-hint-analyse = Ziehen Sie mit jeder Farbe. Geprüft wird nur der erste Zug der Seite, die am Zug ist.

# With no article, so that it suits every case.
page-man = { $man } ({ $owner })
page-man-on = { $man } auf { $square }
page-frozen-man-on = { $man } auf { $square }, erstarrt
page-empty-square = { $square }, leer
page-through = { $man }, über { $squares }
page-is-defended = angegriffen, aber gedeckt
page-is-undefended = angegriffen und ungedeckt
page-is-target = erreichbar
page-is-risky = erreichbar, aber angegriffen

page-not-attacked = Nicht angegriffen.
page-not-defended = Nicht gedeckt.
page-attacked-by = Angegriffen von
page-en-passant-by = En passant schlagbar von
page-blown-up-by = Durch Explosion bedroht von
page-if-moved = Zieht { $man } hierher: angegriffen von
page-if-released = Sobald die erstarrte Farbe befreit ist, angegriffen von
page-explodes = Wer hier schlägt, explodiert.
page-uncovered = Nach dem Zug angegriffen
page-defended-by = Gedeckt von
page-covered-by = Kontrolliert von
page-movers = Diese Figuren können ziehen
page-legal-moves = Erlaubte Züge
page-unchecked-moves = Erreichbare Felder, ob erlaubt oder nicht
page-placements = Hier können Sie einsetzen
page-stuck = Diese Figur hat keinen erlaubten Zug.
page-place-which = Welche Figur einsetzen?
page-promote-to = In welche Figur umwandeln?

page-threats = Angegriffene Figuren
page-no-threats = Keine Figur ist angegriffen.
page-maybe-released = Ein Zug kann eine erstarrte Farbe befreien; ihre Angriffe fehlen hier.
page-threat-king = Angreifer: { $men }.
page-threat-defended = Gedeckt. Angreifer: { $men }.
page-threat-undefended = Ungedeckt. Angreifer: { $men }.

page-analysis = Analyse
page-not-checked =
    Weitere Züge werden nicht geprüft: Sie folgen der Gangart der Figuren, ohne Rücksicht auf Schachgebote und auf die
    Zugreihenfolge.
page-chain-how =
    Für Eventualzüge führen Sie der Reihe nach die Züge aus, die Sie erwarten, und dann Ihre Antwort.
page-chain =
    „Senden“ schickt diese Folge ab; der Verein prüft die Eventualzüge. Ein Stern steht für einen beliebigen Zug.
page-cut-turn = Ab { $move } wird nichts gesendet: Dort ist { $seat } am Zug.
page-cut-no-condition = Ab { $move } wird nichts gesendet: Davor fehlt der Zug, den Sie erwarten.
page-cut-no-answer = Ab { $move } wird nichts gesendet: Es fehlt Ihre Antwort.

page-players = Spieler
page-you = Sie
page-frozen = erstarrt
page-checks = Schachgebote: { $given } von { $needed }
page-out = ausgeschieden
page-reserve = In der Reserve
page-captured = Geschlagen

page-legend = Die Markierungen
page-legend-go = Hierhin kann die Figur ziehen. Ein Ring bedeutet Schlagen.
page-legend-risky = Hierhin kann sie ziehen, könnte dort aber verloren gehen.
page-legend-undefended = Ein angegriffener König oder eine hängende Figur.
page-legend-defended = Angegriffen, aber gedeckt.
page-legend-line = Eine Angriffslinie, mit einem Punkt auf jedem Feld, das sie überquert. Deckungen sind gestrichelt.
page-keys =
    Auf der Tastatur führen die Pfeiltasten von Feld zu Feld, die Eingabetaste tippt an, und Esc lässt los. Umschalt mit
    einer Pfeiltaste führt im Tess-Schach zum nächsten kleinen Brett.

page-copied = Kopiert
page-copy-by-hand = Bitte kopieren Sie dies
page-paste = Fügen Sie es in eine Antwort auf die Nachricht ein oder in eine neue Mail an { $address }.
page-nothing-played = Das sind die Züge auf diesem Brett. Gespielt wurde damit nichts.
page-has-ticket = Dieses Brett enthält Ihr Ticket; geben Sie es also nicht weiter. Wenn Sie es jemandem zeigen möchten:
page-share = Link ohne Ticket kopieren
page-save = Kopie ohne Ticket speichern
page-shared = Dieser Link zeigt das Brett und die Namen der Spieler. Ziehen kann damit niemand.
