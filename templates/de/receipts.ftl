lead-moves = Hier sind die erlaubten Züge.
lead-threats = Hier sind die Drohungen.
lead-page = Hier ist das Brett als Seite.
lead-fen = Hier ist die Stellung als Text.
lead-score = Hier ist der Partieverlauf.
lead-answer = Hier ist die gewünschte Auskunft.
lead-preview = Dies ist nur eine Vorschau, allein für Sie: Gezogen wurde nichts.
lead-not-played = Ihr Zug wurde nicht ausgeführt.
lead-several-moves = Es hat sich nichts geändert, weil Ihre Mail mehrere Züge enthält.
lead-refused = Das war leider nicht möglich.
lead-unsure = Wir waren nicht sicher, was Sie meinen; es hat sich daher nichts geändert.
lead-nothing-found = Wir haben in Ihrer Mail weder einen Zug noch einen Befehl gefunden; es hat sich nichts geändert.
lead-request-closed = Diese Rückfrage ist schon beantwortet oder verfallen; es hat sich nichts geändert.
lead-request-declined = In Ordnung, wir haben nichts unternommen.
lead-revoked =
    Die Spielleitung hat Ihre bisherigen Nachrichten für ungültig erklärt, ebenso vorgemerkte Züge und Eventualzüge.
    Bitte antworten Sie nur noch auf diese Nachricht und auf spätere.
lead-address-moved = Die Spielleitung lässt Ihre Nachrichten jetzt an diese Adresse gehen.
lead-letter-lost = Eine unserer Nachrichten hat Sie nicht erreicht. Hier ist die aktuelle Stellung.
line-refused = „{ $line }“ haben wir nicht ausgeführt.
conditions-cleared-by-withdrawal = Ihre Eventualzüge sind gelöscht, weil ein Spieler ausgeschieden ist.
conditions-cleared-by-take-back = Ihre Eventualzüge sind gelöscht, weil Züge zurückgenommen wurden.
condition-failed = Ihr Eventualzug { $text } wurde nicht ausgeführt. { $why }
read-another-address =
    Die Mail antwortete auf eine Nachricht an Sie, kam aber von einer Adresse, die nicht als Ihre bestätigt ist.
read-encrypted = Sie ist verschlüsselt, und wir können sie nicht lesen. Bitte schicken Sie sie unverschlüsselt.
read-too-many-fields =
    Wir können sie nicht lesen, weil sie mehr als { $most } Kopfzeilen hat. Bitte schicken Sie eine einfache Antwort.
read-too-deep =
    Wir können sie nicht lesen, weil ihre Teile mehr als { $most } Ebenen tief verschachtelt sind. Bitte schicken Sie
    eine einfache Antwort.
read-too-many-parts =
    Wir können sie nicht lesen, weil sie mehr als { $most } Teile hat. Bitte schicken Sie eine einfache Antwort.
read-empty = Von Zitaten und Signatur abgesehen, war sie leer. Ein Zug gehört in eine eigene Zeile.
read-words = Ein Zug oder Befehl gehört in eine eigene Zeile. Das haben wir von Ihnen gelesen:
last-answer =
    Mehrere Mails in Folge enthielten weder Zug noch Befehl; vielleicht schreibt hier ein Automat. Wir antworten erst
    wieder, wenn eine Mail eines von beiden enthält. Auch „Hilfe“ ist ein Befehl.
how-to-talk = Wenn Sie den anderen Spielern etwas ausrichten möchten, schreiben Sie „Mitteilung:“ davor.
read-cut =
    Sie war zu lang, um sie ganz zu lesen. Bitte schicken Sie Ihren Zug noch einmal, ganz oben in einer Mail ohne große
    Bilder.
words-not-passed-on = Ihre übrigen Worte haben wir nicht weitergegeben. Schreiben Sie dazu „Mitteilung:“ davor.
words-not-allowed = Ihre übrigen Worte haben wir nicht weitergegeben, weil dieses Spiel keine Unterhaltung erlaubt.
how-to-undo =
    Ein ausgeführter Zug gilt, wenn nicht alle seiner Rücknahme zustimmen. Mit „Rücknahme“ bitten Sie darum, Ihren
    letzten Zug zurückzunehmen.
neither-yes-nor-no = In der letzten Antwort konnten wir weder ein klares Ja noch ein Nein von Ihnen erkennen.
failed-dmarc =
    Eine Antwort auf eine Nachricht an Sie trug Ihre Adresse als Absender, aber unser Mailanbieter konnte das nicht
    bestätigen: Sie hat die DMARC-Prüfung nicht bestanden. Deshalb vergewissern wir uns, dass sie von Ihnen stammt.
answer-failed-dmarc =
    Die letzte Antwort können wir nicht gelten lassen, weil unser Mailanbieter nicht bestätigen konnte, dass sie von
    Ihrer Adresse kam: Sie hat die DMARC-Prüfung nicht bestanden. Das geschieht, wenn eine Mail über einen Server läuft,
    der nicht zur Adresse gehört, oder wenn deren Domain falsch eingerichtet ist. Bitte antworten Sie über die Webseite
    oder die App Ihres Anbieters. Gelingt auch das nicht, so wenden Sie sich persönlich an die Spielleitung, die Ihnen
    eine andere Adresse eintragen kann.
answered-from-elsewhere =
    Auf unsere letzte Nachricht an Sie wurde von einer anderen Adresse aus geantwortet; deshalb ist nichts geschehen.
    Es gilt nur eine Antwort von der Adresse, an die diese Nachricht geht.
other-lines-ignored =
    Mit einer Antwort auf jene Rückfrage können Sie nur bestätigen. Bitte schicken Sie Ihre übrigen Zeilen noch einmal,
    als Antwort auf diese Nachricht.
left-table = Sie haben Tisch { $game } verlassen.
condition-kept = Dieser Eventualzug ist vorgemerkt, und niemand sonst kann ihn sehen:
condition-already-met = Die Züge, die Ihr Eventualzug voraussetzt, waren schon geschehen.
conditions-cleared = Ihre Eventualzüge sind gelöscht.
dispute-sent =
    Ihr Protest liegt beim Schiedsrichter. Die anderen Spieler erfahren weder davon noch von seinem Inhalt.
appeal-sent = Ihre Berufung liegt beim Schiedsrichter, der endgültig entscheidet.
separate-letter = Zu Partie { $game } erhalten Sie eine eigene Nachricht.
season-game = Diese Partie gehört zur { $round }. Runde des Turniers „{ $season }“.
rating-change = { $name }: von { $before } auf { $after } ({ $change }).
rating-changes = Die Wertungszahlen:
leave-booked =
    Sie haben Urlaub { $days }. Ihre Uhren stehen bis zum Ende des letzten Urlaubstages. Resturlaub für { $year }: { $left ->
        [one] 1 Tag
       *[other] { $left } Tage
    }.
leave-cancelled = Ihr Urlaub ab { $day } ist gestrichen.
leave-ended = Willkommen zurück! Ihr Urlaub ist beendet, und Ihre Uhren laufen wieder.
address-asked = Wir haben an { $address } geschrieben. Die Adresse gilt, sobald Sie von dort mit „Ja“ antworten.
address-in-use = Unsere Nachrichten gehen jetzt an { $address }.
address-already-yours = { $address } ist bereits Ihre Adresse.
address-removed = { $address } gehört nicht mehr zu Ihren Adressen.
setting-changed = Ihre Einstellung „{ $name }“ lautet jetzt: { $value }.
how-to-switch = Auf Deutsch schreiben wir Ihnen, sobald Sie mit „Sprache Deutsch“ antworten.
sent-to-secretary = Ihr Anliegen ist an die Spielleitung gegangen.
warning-misspelt =
    „{ $line }“ haben wir nicht ausgeführt. Falls Sie „{ $suggestion }“ meinten, schicken Sie nur das, in einer eigenen
    Zeile.
warning-which-move = Meinten Sie { $moves }? Bitte antworten Sie nur mit dem einen Zug.
warning-malformed = „{ $line }“ haben wir nicht verstanden. Bitte schreiben Sie es so: „{ $keyword ->
        [address] Adresse hinzufügen ADRESSE“, „Adresse entfernen ADRESSE“ oder „Hauptadresse ADRESSE
        [appeal] Berufung: BEGRÜNDUNG
        [assign] Zuordnung FIGUR=GANGART, FIGUR=GANGART
        [challenge] Herausforderung SPIEL NAME...
        [dispute] Protest: BEGRÜNDUNG
        [give] Gutschrift [FARBE] N Tage
        [if] Wenn ZÜGE dann ZUG
        [join] Beitritt NAME
        [leave] Urlaub ERSTER-TAG bis LETZTER-TAG
        [propose] Vorschlag GANGART, GANGART
        [say] Mitteilung: TEXT
        [secretary] Spielleitung: TEXT
        [seek] Suche SPIEL
        [set] EINSTELLUNG WERT“, etwa „Benachrichtigung täglich
        [sit] Tisch NUMMER
        [tell] Vertraulich SPIELER TEXT
        [try] Probe ZÜGE
        [unwatch] Nicht mehr zuschauen NUMMER
        [vote] Stimme NUMMER NUMMER...
        [watch] Zuschauen NUMMER
       *[other] { $keyword }
    }“.
warning-no-such-game = Ihre Zeile nennt kein Spiel, das wir haben. Zur Wahl stehen { $games }.
warning-too-many =
    Eine Mail darf { $most } Befehle enthalten. Die übrigen haben wir ausgelassen; bitte schicken Sie sie noch einmal.
more-warnings = Außer den hier genannten haben wir weitere Zeilen nicht verstanden und nicht ausgeführt.
dispute-sent-to-player = Ihr Protest liegt beim Schiedsrichter, der in dieser Partie mitspielt.
