subject-retired = Vielen Dank für Ihre Partien
retired =
    Die Spielleitung hat uns mitgeteilt, dass Sie nicht mehr spielen, { $name }. Vielen Dank für Ihre Partien. Die
    unbeendeten werden Ihnen nicht angerechnet, und die übrigen bleiben erhalten.
retired-how =
    Dies ist unsere letzte Nachricht. Eine Antwort darauf erreicht die Spielleitung, die Sie auch wieder aufnehmen kann.
lead-records-merged =
    Die Spielleitung hat Ihre beiden Einträge zusammengeführt. Bitte antworten Sie künftig auf diese Nachricht, und
    schicken Sie etwaige Eventualzüge noch einmal.
lead-club-moved =
    Der Verein hat eine neue Adresse: { $address }. Bitte antworten Sie auf diese Nachricht, denn Antworten auf frühere
    erreichen uns vielleicht nicht.
subject-club-moved = Der Verein hat eine neue Adresse
club-moved =
    Der Verein hat eine neue Adresse: { $address }. Bitte schreiben Sie künftig dorthin, denn Antworten auf frühere
    Nachrichten erreichen uns vielleicht nicht.
data-sent = Ihre Daten erhalten Sie in einer eigenen Nachricht.
subject-personal-data = Ihre gespeicherten Daten
personal-data =
    Die beiliegende Datei enthält Ihre Daten, { $name }: Adressen, Einstellungen, Partien,
    Wertungszahlen, Urlaube und Streitfälle sowie Ihre Mails und unsere Nachrichten. Deren Text
    bewahren wir { $days } Tage lang auf. Vertrauliche Notizen der Schiedsrichter, die Worte und
    Adressen anderer Mitglieder und alle Tickets sind weggelassen. Die Datei lässt sich mit jedem
    Texteditor öffnen.
announced-to-all = Diese Nachricht geht an alle Mitglieder des Vereins „{ $club }“.
announced-to-you = Diese Nachricht geht nur an Sie.
announced-to-game = Diese Nachricht geht an die Spieler der Partie { $game }.
announced-to-season = Diese Nachricht geht an die Teilnehmer des Turniers „{ $season }“.
lead-break-cancelled = Die Spielpause des Vereins ist abgesagt; die Frist in dieser Partie endet daher früher.
subject-break-cancelled = Die Spielpause ist abgesagt
break-cancelled =
    Die Spielpause des Vereins { $days } ist abgesagt, und die Uhren laufen ab jetzt wie gewohnt. Zeit, in der sie schon
    standen, wird nicht angerechnet. Endet dadurch eine Ihrer Fristen früher, so erhalten Sie das Brett dieser Partie
    mit der neuen Frist.

## What members write that is for the secretary.

lead-passed-on =
    Vielen Dank für Ihre Mail. Sie erreicht die Spielleitung innerhalb eines Tages. Wir haben darin weder einen Zug noch
    einen Befehl gesehen; es hat sich also nichts geändert.
lead-reply-passed-on = Vielen Dank für Ihre Antwort. Sie erreicht die Spielleitung innerhalb eines Tages.
passed-on = Was in Ihrer Mail kein Befehl war, erreicht die Spielleitung innerhalb eines Tages.
subject-messages = Post von Mitgliedern
messages =
    { $count ->
        [one] Diese Mail richtet sich an einen Menschen und nicht an den Server.
       *[other] Diese { $count } Mails richten sich an einen Menschen und nicht an den Server.
    }
message-from = { $names } schrieb am { $at } von { $sender } aus.
message-from-mailbox = Am { $at } kam eine Mail aus dem Postfach von { $names }, { $sender }.
message-in-name-of = Am { $at } antwortete jemand von { $sender } auf eine unserer Nachrichten an { $names }.
message-about = Es geht um Partie { $game }.
message-retired = { $names } spielt nicht mehr; wir haben daher nicht geantwortet.
messages-how =
    Bitte antworten Sie dem Absender direkt, denn eine Antwort auf diese Nachricht ginge an den Server. Eine solche
    Nachricht erhalten Sie höchstens einmal am Tag.

## A mailbox that is shared.

subject-for = { $subject }, für { $name }
letter-for = Für { $name }:
subject-who-wrote = Wer von Ihnen hat geschrieben?
who-wrote =
    { $names } teilen sich dieses Postfach, und wir wissen nicht, von wem das Folgende stammt. Deshalb ist noch nichts
    geschehen:
who-wrote-how =
    Bitte antworten Sie nur mit dem Namen, also { $names }. Wenn Sie auf eine Nachricht an Sie selbst antworten, brauchen
    wir nicht zu fragen.

## Refusals.

which-player = Das könnte { $names } sein. Bitte nennen Sie den ganzen Namen.
same-player = Beide Namen gehören { $name }; es gibt nichts zusammenzuführen.
both-in-game = Beide haben in Partie { $game } gespielt und können daher nicht dieselbe Person sein.
both-in-season = Beide sind für das Turnier „{ $season }“ gemeldet und können daher nicht dieselbe Person sein.
merge-into-former = { $name } ist nicht mehr Mitglied. Nennen Sie den Eintrag, der bleiben soll, zuletzt.
data-sent-lately =
    Ihre Daten haben wir Ihnen in den letzten 24 Stunden schon geschickt. Bitte suchen Sie diese Nachricht, oder fragen
    Sie morgen wieder.
no-readers = „{ $to }“ ist weder ein Mitglied noch eine Partie oder ein Turnier mit Mitgliedern.
which-readers = „{ $to }“ ist mehrdeutig. Stellen Sie „player:“, „game:“ oder „season:“ voran.
no-such-break = Eine Spielpause { $number } gibt es nicht; „fourpost arbiter break --list“ zeigt die vorhandenen.
not-an-entrant = { $name } ist für das Turnier „{ $season }“ nicht gemeldet.
withdrawn-already = { $name } ist vom Turnier „{ $season }“ bereits zurückgetreten.
passed-to-arbiter =
    Die Spielleitung spielt mit Ihnen in einer Partie. Deshalb gehen Ihre Worte an den Schiedsrichter
    { $name }.
secretary-plays =
    Wir haben Ihre Worte nicht weitergegeben, weil die Spielleitung mit Ihnen in einer Partie spielt.
    Wenn Sie ihr trotzdem schreiben möchten, stellen Sie das Wort „Spielleitung“ voran.
fellow-readers =
    Ihre Worte würden an { $names } gehen, also an jemanden, mit dem Sie spielen. Der Verein hat
    sonst niemanden dafür. Wir senden nichts, bevor Sie mit Ja antworten.
address-offered =
    Ihr Ja kam von { $address }, und diese Adresse kennen wir nicht. Wenn sie Ihnen gehört, können
    Sie auch von dort auf diese Nachricht antworten. Wir nehmen sie dann auf und führen alles aus.
address-added = Sie können jetzt auch von { $address } aus spielen.
told-of-archive =
    Der Verein kann beendete Partien unter den Namen der Spieler im Internet veröffentlichen. Wenn
    Sie nicht genannt werden möchten, schicken Sie uns die Zeile „Veröffentlichung aus“.
