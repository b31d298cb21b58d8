case-waited =
    Der Fall ist seit { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } offen, und noch hat ihn kein Schiedsrichter abgeschlossen.
case-not-a-reply =
    Ihre Mail war keine Antwort auf eine Nachricht zu diesem Fall, daher wurde nichts daraus ausgeführt. Bitte senden Sie
    eine Entscheidung als Antwort auf diese Nachricht.
case-other = Zu dieser Partie ist auch Fall { $case } offen; dazu gibt es eine eigene Nachricht.
case-you-sit =
    Sie spielen in dieser Partie mit, aber der Verein hat keinen unbefangenen Schiedsrichter. Wenn Sie dennoch
    entscheiden, schreiben Sie --trotzdem vor „Begründung“. Die Spieler erfahren das.
case-timeline =
    { $left_out ->
        [0] Der Verlauf ({ $zone }):
        [one] Das Ende des Verlaufs ({ $zone }), ohne die Zeile davor:
       *[other] Das Ende des Verlaufs ({ $zone }), ohne die { $left_out } Zeilen davor:
    }
subject-case-waiting = Noch offen: Fall { $case } im { $game }
subject-case-answer =
    { $asks ->
        [yes] Bitte bestätigen: Fall { $case } im { $game }
       *[no] Zu Fall { $case } im { $game }
    }
subject-player-answers = Ein Spieler hat geantwortet: { $game }

arbiter-ruled =
    { $trial ->
        [yes] Noch ist nichts geschehen. Ihre Entscheidung hätte diese Folgen.
       *[no] Vielen Dank. Ihre Entscheidung ist ergangen.
    }
arbiter-would-write =
    { $kind ->
        [warning] Noch ist nichts verschickt. Nur { $name } erhielte diese Verwarnung:
       *[question] Noch ist nichts verschickt. Nur { $name } erhielte diese Frage:
    }
arbiter-wrote =
    { $kind ->
        [warning] Ihre Verwarnung ist an { $name } unterwegs und steht im Verlauf:
       *[question] Ihre Frage ist an { $name } unterwegs, und die Antwort geht an Sie:
    }
arbiter-case-closed =
    Fall { $case } wurde am { $at } durch eine Entscheidung abgeschlossen. Was Sie geschrieben haben, käme hinzu.
arbiter-noted = Diese Notiz steht jetzt im Verlauf, wo nur Schiedsrichter sie sehen:
arbiter-mail = Das ist Mail { $mail }, ohne Tickets und Zitate:
arbiter-read-nothing =
    Wir haben in dieser Mail keinen Text von Ihnen gefunden; es hat sich nichts geändert. Bitte schreiben Sie ganz oben,
    über der zitierten Nachricht.
arbiter-found-nothing =
    Wir haben in Ihrer Mail weder eine Entscheidung noch eine Anfrage gefunden; es hat sich nichts geändert. Das haben
    wir gelesen:
arbiter-unread = Diese Zeilen haben wir nicht berücksichtigt:
arbiter-player-answers = { $name } hat zu Partie { $game } geantwortet. Das steht jetzt im Verlauf:

from-arbiter =
    { $kind ->
        [warning] Der Schiedsrichter verwarnt Sie in Partie { $game }, { $name }:
       *[question] Der Schiedsrichter hat eine Frage zu Partie { $game } an Sie, { $name }:
    }
from-arbiter-by = Absender: { $by }. Die anderen Spieler wissen nichts davon.
from-arbiter-how =
    { $asks ->
        [yes] Bitte antworten Sie auf diese Nachricht mit eigenen Worten. Alles, was Sie schreiben, geht nur an den
            Schiedsrichter, und nichts davon gilt als Zug.
       *[no] Die Verwarnung ändert nichts an der Partie. Wenn Sie auf diese Nachricht antworten, geht alles nur an den
            Schiedsrichter, und nichts davon gilt als Zug.
    }
subject-from-arbiter =
    { $kind ->
        [warning] Eine Verwarnung des Schiedsrichters: { $game }
       *[question] Eine Frage des Schiedsrichters: { $game }
    }
subject-about-answer = Ihre Antwort an den Schiedsrichter: { $game }
answer-sent = Vielen Dank. Ihre Antwort liegt beim Schiedsrichter, und die anderen Spieler sehen sie nicht.
answer-empty =
    In Ihrer Antwort an den Schiedsrichter haben wir keinen Text von Ihnen gefunden. Bitte antworten Sie noch einmal, und
    schreiben Sie über der zitierten Nachricht.
answer-not-yours =
    Auf die Nachricht des Schiedsrichters kam eine Antwort, aber wir waren nicht sicher, dass sie von Ihnen stammt, und
    haben sie nicht weitergegeben. Falls sie von Ihnen war, schicken Sie sie bitte noch einmal von dieser Adresse, als
    Antwort auf diese Nachricht.

## Why the server has opened a case.

grounds-letter-failed = { $name } hat die Bedenkzeit überschritten, aber eine Nachricht dorthin war nicht zustellbar.
grounds-letter-delayed =
    { $name } hat die Bedenkzeit überschritten, aber ein Mailserver hat gemeldet, dass die Nachricht aufgehalten wurde.
grounds-mail-parked = { $name } hat die Bedenkzeit überschritten, aber eine Mail von dort ist zurückgestellt.
grounds-mail-withheld =
    { $name } hat die Bedenkzeit überschritten, aber das Postfach hält eine Mail zurück, die von dort stammen könnte.
grounds-move-ignored =
    { $name } hat die Bedenkzeit überschritten. Eine Mail mit dem richtigen Ticket und einem Befehl
    blieb aber unausgeführt, weil wir sie für automatisch hielten, weil sie DMARC nicht bestand oder
    weil sie von einer anderen Adresse kam.
grounds-late-bounce = Nach der Zeitüberschreitung kam die Aufforderung zum Zug als unzustellbar zurück.
grounds-late-move = Der Zug { $played } kam erst nach der Zeitüberschreitung.
grounds-restore =
    Die Wiederherstellung konnte diese Partie nicht auf den letzten Stand bringen. Vermutlich fehlt eine Entscheidung
    oder eine Zeitüberschreitung aus der Zeit nach der Sicherung. Zurückgestellte Mails stehen im Verlauf des Falls.
grounds-restored-late =
    Der Spieler am Zug hat nach der Sicherung die Bedenkzeit überschritten. Die Wiederherstellung kann nicht feststellen,
    ob er dadurch verloren hat oder ob der Server ausgefallen war. Ein verspäteter Zug von ihm ist vorgemerkt.
grounds-repetition = Die Stellung hat sich wiederholt. Wer endlos Schach geboten oder eine Figur gejagt hat, verliert;
    sonst ist die Partie remis.
grounds-unknown-board =
    Eine Mail trägt ein Ticket dieses Vereins für eine Stellung, die die Partie hier nie erreicht hat. Vielleicht liest
    ein zweiter Server das Postfach, oder die Datenbank wurde durch eine ältere Kopie ersetzt.

## How a game stands, and what a ruling does.

game-heading = Partie { $game }: { $title }, Bedenkzeit { $clock }, { $status ->
        [inviting] Einladungen offen
        [negotiating] Gangarten offen
       *[playing] läuft
        [paused] unterbrochen
        [over] beendet
        [annulled] annulliert
        [cancelled] abgesagt
    }, Halbzug { $ply }
game-deadline = Die Frist endet am { $deadline }.
game-clock =
    { $over ->
        [yes] { $seat } minus { $span }
       *[no] { $seat } { $span }
    }
game-clocks = Die Uhren: { $clocks }.
ruling-before = VORHER
ruling-after = NACHHER
ruling-closes =
    { $trial ->
        [yes] Fall { $case } wäre abgeschlossen.
       *[no] Fall { $case } ist abgeschlossen.
    }
ruling-leaves-open =
    { $trial ->
        [yes] Fall { $case } bliebe offen.
       *[no] Fall { $case } bleibt offen, bis er abgewiesen oder entschieden wird.
    }
ruling-would-tell =
    { $count ->
        [0] Niemand würde benachrichtigt.
       *[other] Nachrichten gingen an { $names }.
    }
ruling-tells =
    { $count ->
        [0] Niemand wird benachrichtigt.
       *[other] Nachrichten gehen an { $names }.
    }

## The timeline.

timeline-move = Zug { $round }: { $what }
timeline-private-talk = Ein Spieler hat vertraulich an einen anderen geschrieben (sichtbar mit „Verlauf vertraulich“).
timeline-mail = Mail { $mail } von { $sender }, eingegangen { $arrived } (laut Absender { $claimed }).
timeline-unknown-sender = unbekannt
timeline-mail-private = Sie enthält Eventualzüge oder Vertrauliches (sichtbar mit „Verlauf vertraulich“).
timeline-mail-parked = Sie ist ZURÜCKGESTELLT: { $outcome }
timeline-mail-no-command = Kein Befehl gelesen. Ergebnis: { $outcome }
timeline-mail-erased = Ihr Wortlaut wird nicht mehr aufbewahrt. Ergebnis: { $outcome }
timeline-mail-read = Gelesen: { $lines }. Ergebnis: { $outcome }
timeline-outcome = { $kind ->
        [done] ausgeführt
        [answered] beantwortet
        [refused] abgelehnt
        [asked-to-confirm] um Bestätigung gebeten
        [over-limit] nicht beachtet: zu viele Antworten
        [bounce] unzustellbar
        [delay-warning] Zustellung verzögert
        [probe] Testmail
        [erased] gelöscht
        [handed-over-later] später ausgehändigt
        [stranger-answered] beantwortet: kein Mitglied
        [stranger-over-limit] nicht beachtet: kein Mitglied, und zu viele Antworten
        [stranger-in-junk] nicht beachtet: kein Mitglied, im Spam-Ordner
        [asked-to-confirm-joining] um Bestätigung des Beitritts gebeten
        [asked-again] erneut um Bestätigung gebeten
        [confirmed] bestätigt
        [declined] verneint
        [not-the-arbiter] nicht beachtet: Ticket eines früheren Schiedsrichters
        [passed-on] an die Spielleitung weitergegeben
        [from-retired] nicht beachtet: im Namen eines ausgeschiedenen Mitglieds
        [asked-who-wrote] nach dem Absender gefragt
        [kept] zurückgestellt
       *[ignored] nicht beachtet
    }
timeline-outcome-log = { $summary } (im englischen Serverprotokoll: „{ $log }“)
timeline-mail-suspect =
    Sie enthielt sein Ticket und einen ERLAUBTEN ZUG oder einen anderen Befehl, der nicht ausgeführt
    wurde.
timeline-letter = Nachricht { $letter } an { $to }, { $status }: { $subject }
timeline-letter-status = { $status ->
        [waiting] wartet
       *[sent] verschickt
        [failed] fehlgeschlagen
        [bounced] unzustellbar
        [dropped] verworfen
    }
timeline-sent-later = verschickt { $at }
timeline-note =
    { $kind ->
        [answer] { $name } antwortete dem Schiedsrichter: { $text }
        [question] { $signed ->
            [yes] Frage an { $name } ({ $by }): { $text }
           *[no] Frage an { $name }: { $text }
        }
        [warning] { $signed ->
            [yes] Verwarnung für { $name } ({ $by }): { $text }
           *[no] Verwarnung für { $name }: { $text }
        }
       *[note] { $signed ->
            [yes] Vertrauliche Notiz ({ $by }): { $text }
           *[no] Vertrauliche Notiz: { $text }
        }
    }

## The computer's analysis.

analysis-moves =
    { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
analysis-wins =
    { $seats ->
        [one] { $side } gewinnt zwingend in { analysis-moves }.
       *[other] { $side } gewinnen zwingend in { analysis-moves }.
    }
analysis-level = Die Stellung ist etwa ausgeglichen.
analysis-better =
    { $seats ->
        [one] { $side } steht um { $pawns } Bauerneinheiten besser.
       *[other] { $side } stehen um { $pawns } Bauerneinheiten besser.
    }
analysis-expects-win = { $side } gewinnt voraussichtlich.
analysis-expects-loss = { $side } muss damit rechnen, dass ein anderer Spieler gewinnt.
analysis-level-with-others = { $side } steht etwa so gut wie die anderen Spieler.
analysis-against-others =
    { $side } steht um { $pawns } Bauerneinheiten { $better ->
        [yes] besser
       *[no] schlechter
    } als der Durchschnitt der anderen Spieler.
analysis-line = Die Hauptvariante: { $line }
analysis-second = Am zweitbesten: { $line }. { $assessment }
analysis-third = Am drittbesten: { $line }. { $assessment }
analysis-depth = Der Computer hat { $depth } Halbzüge tief gerechnet und { $nodes } Stellungen geprüft.

## Refusals.

not-an-arbiter = „{ $name }“ ist kein Schiedsrichter des Vereins. Wählen Sie { $arbiters }.
which-case =
    Zu dieser Partie sind die Fälle { $cases } offen. Geben Sie an, welchen die Entscheidung abschließt, etwa mit
    --Fall { $first }.
not-an-open-case = Zu Partie { $game } gibt es keinen offenen Fall { $case }.
nobody-to-write-to = „{ $seat }“ wird von keinem Mitglied gespielt, das Nachrichten erhält.
no-longer-arbiter = Sie sind nicht mehr Schiedsrichter des Vereins; deshalb ist nichts geschehen.
not-from-arbiter =
    Auf eine Nachricht an Sie kam eine Antwort von { $from }; deshalb ist nichts geschehen. Falls sie von Ihnen war,
    schicken Sie sie bitte noch einmal von { $own }. Falls nicht, hat jemand anderes jene Nachricht gesehen.
arbiter-fails-dmarc =
    Eine Antwort trug Ihre Adresse als Absender, aber unser Mailanbieter konnte das nicht bestätigen; deshalb ist nichts
    geschehen. Falls sie von Ihnen war, schicken Sie sie bitte noch einmal über Ihren eigenen Anbieter.
case-long-closed =
    Dieser Fall ist seit mehr als 14 Tagen abgeschlossen, und die Nachrichten dazu gelten nicht mehr. Die Spielleitung
    kann weiterhin auf dem Server entscheiden.
appeal-decided-by = In dieser Partie wurde inzwischen eine Berufung endgültig entschieden ({ $name }).
unclear-ruling = „{ $line }“ konnten wir nicht als Entscheidung lesen; es ist daher keine ergangen.
because-missing =
    Zu „{ $line }“ fehlt die Begründung; es ist daher keine Entscheidung ergangen. Bitte schicken Sie die Zeile noch
    einmal, gefolgt von „Begründung:“ und dem Text für die Spieler.
too-much-for-one-mail = Eine Mail darf höchstens { $most } Anliegen enthalten; deshalb ist nichts geschehen.
nothing-proposed =
    In jener Nachricht wartet nichts auf ein Ja oder Nein. Vielleicht ist sie schon beantwortet, durch eine spätere
    ersetzt oder älter als 7 Tage. Bitte schicken Sie Ihr Anliegen noch einmal.
game-has-changed =
    Die Partie hat sich geändert, seit Sie das gesehen haben; deshalb ist nichts geschehen. Hier ist der jetzige Stand.
    Wenn Sie dabei bleiben, schicken Sie es bitte noch einmal.
not-for-a-player =
    Sie spielen in dieser Partie mit und erhalten daher weder ihre Mails noch Vertrauliches oder eine Analyse.
mail-not-in-game = Im Verlauf dieser Partie gibt es keine Mail { $mail }.
mail-is-private =
    Mail { $mail } kann Eventualzüge oder Vertrauliches enthalten oder zitieren. Wenn Sie sie dennoch sehen möchten,
    schreiben Sie „Mail { $mail } vertraulich“.
mail-not-kept = Mail { $mail } ist nicht mehr vorhanden: Sie wurde aussortiert oder gelöscht.
nothing-to-analyse = Diese Partie wurde auf dem Brett entschieden; es gibt nichts zu analysieren.
timeline-mail-unseen = Ihr Inhalt wird keinem Spieler dieser Partie gezeigt.
grounds-unheard =
    { $name } hat die Bedenkzeit überschritten, aber nichts belegt, dass die Post des Vereins ankam.
