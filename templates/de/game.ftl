name-computer = Computer
name-nobody = noch frei
who-you = Sie
name-secretary = Spielleitung
name-former-member = Ehemaliges Mitglied
move-withdrawal =
    { $you ->
        [yes] Ihre Figuren wurden vom Brett genommen.
       *[no] Die Figuren von { $seat } wurden vom Brett genommen.
    }
move-taken =
    { $yours ->
        [yes] { your-man-accusative }
       *[no] { the-man-accusative } von { $owner }
    }
move-exploded = Die Explosion hat die schlagende Figur entfernt{ $count ->
        [0] .
       *[other] , außerdem { $men }.
    }
move-by-arbiter =
    { $takes ->
        [yes] Der Schiedsrichter hat für { $seat } { $played } gezogen und dabei { $taken } geschlagen.
       *[no] Der Schiedsrichter hat für { $seat } { $played } gezogen.
    }
move-by-condition =
    { $takes ->
        [yes] Ihr Eventualzug { $played } wurde ausgeführt und hat { $taken } geschlagen.
       *[no] Ihr Eventualzug { $played } wurde ausgeführt.
    }
move-played =
    { $takes ->
        [yes] { who-has } { $played } gezogen und dabei { $taken } geschlagen.
       *[no] { who-has } { $played } gezogen.
    }
move-mated = { who-is } matt.
move-stalemated = { who-is } patt.
move-released = { who-is } befreit.
move-lost-turn = { who-has } einmal ausgesetzt.
move-kept-pawn =
    Dieser Bauer hätte umgewandelt werden können. Er bleibt ein Bauer, weil Sie hinter einem = keine Figur genannt
    haben.
result-annulled = Die Partie wurde annulliert und wird nicht gewertet.
result-board =
    { $count ->
        [0] Die Partie endet remis durch { $ending }.
       *[other] Sieg für { $winners } durch { $ending }.
    }
result-claim = Die Partie endet auf Antrag remis durch { $ending }.
result-agreement = Die Partie endet remis durch Vereinbarung.
result-resignation = Sieg für { $winners } durch Aufgabe.
result-forfeit =
    { $you ->
        [yes] Kampfloser Sieg für { $winners }, weil Sie ausgefallen sind.
       *[no] Kampfloser Sieg für { $winners }, weil { $seat } ausgefallen ist.
    }
result-drawn-on-time =
    { $you ->
        [yes] Die Partie endet remis: Sie haben die Bedenkzeit überschritten, aber Ihr Gegner kann nicht mehr
            mattsetzen.
       *[no] Die Partie endet remis: { $seat } hat die Bedenkzeit überschritten, aber die Gegenseite kann nicht mehr
            mattsetzen.
    }
result-ruling =
    { $count ->
        [0] Die Partie endet remis durch Entscheidung des Schiedsrichters.
       *[other] Sieg für { $winners } durch Entscheidung des Schiedsrichters.
    }
result-both-lost = Nach Entscheidung des Schiedsrichters gilt die Partie für alle Seiten als verloren.
result-recorded =
    { $count ->
        [0] Die Partie endete remis.
       *[other] Sieg für { $winners }.
    }
subject-against = { $game } gegen { $name }
subject-asks = { $asks }: { $game }
asks-draw = ein Remisangebot wartet auf Sie
asks-undo = eine Bitte um Rücknahme wartet auf Sie
asks-resign = Ihr Partner möchte aufgeben
subject-called-off = Abgesagt{ $remark }: { $game }
subject-over = Partie beendet{ $remark }: { $game }
subject-paused = Unterbrochen{ $remark }: { $game }
subject-your-move = Sie sind am Zug{ $remark }: { $game }, { $round }. Zug
subject-to-move = { $seat } ist am Zug{ $remark }: { $game }, { $round }. Zug
subject-invitation = Eine Einladung{ $remark }: { $game }
subject-gathering = Warten auf Mitspieler{ $remark }: { $game }
subject-your-say = Bitte antworten Sie zu den Gangarten{ $remark }: { $game }
subject-negotiating = Die Gangarten werden vereinbart{ $remark }: { $game }
turn-called-off = Die Partie wurde abgesagt.
turn-paused = Die Partie ist unterbrochen.
turn-yours = Sie sind als { $seat } am Zug, { $name }.
turn-theirs = { who-is } am Zug.
turn-your-answer = Wir brauchen Ihre Antwort, { $name }.
turn-free-seats =
    { $count ->
        [one] Ein Platz ist noch frei.
       *[other] { $count } Plätze sind noch frei.
    }
turn-waiting = Wir warten auf { $players }.
turn-waiting-for =
    { $count ->
        [0] Der Tisch bleibt offen
        [one] { $seat } hat Zeit
       *[other] Die Frist läuft
    }
danger-mated =
    { who-is } matt: Bis zur Befreiung können diese Figuren weder ziehen noch geschlagen werden.
danger-frozen =
    { who-is } erstarrt: Bis zur Befreiung können diese Figuren weder ziehen noch geschlagen werden.
danger-check =
    { $you ->
        [yes] Sie stehen im Schach, angegriffen von { $men }.
       *[no] { $who } steht im Schach, angegriffen von { $men }.
    }
danger-king =
    { $yours ->
        [yes] Ihr König auf { $square } kann geschlagen werden, und zwar von { $men }.
       *[no] Der König Ihres Partners auf { $square } kann geschlagen werden, und zwar von { $men }.
    }
# With no article, so that it suits every case.
man-on-square = { $man } { $square } ({ $owner })
threats-none = Keine Figur Ihrer Seite ist angegriffen.
threats-ours = Drohungen gegen Ihre Seite:
threats-theirs = Drohungen gegen die anderen:
threat =
    { $cover ->
        [yes] { $man } ist gedeckt und wird von { $men } angegriffen.
        [no] { $man } ist ungedeckt und wird von { $men } angegriffen.
       *[king] { $man } wird von { $men } angegriffen.
    }
captured-men =
    { $count ->
        [one] ein{ accusative-ending } { man-as-object }
       *[other] { $count } { men-name }
    }
captured-from = { $seat } hat { $men } verloren.
partner = Ihr Partner ist { $who }.
offer-how = Antworten Sie „{ $word }“, um zuzustimmen, oder „Ablehnen“.
button-decline = Weiterspielen
offer-draw = Es liegt ein Remisangebot vor. Bisher einverstanden: { $players }.
offer-draw-by = { who-has } Remis angeboten.
offer-draw-how = Mit „Remis“ nehmen Sie das Angebot an, mit „Ablehnen“ spielen Sie weiter.
button-draw = Remis annehmen
offer-undo =
    Es wird gebeten, { $played } und alle späteren Züge zurückzunehmen. Bisher einverstanden: { $players }.
button-undo = Rücknahme erlauben
offer-you-resigned =
    Sie haben aufgegeben, aber die Partie geht weiter, bis auch Ihr Partner aufgibt. Mit „Ablehnen“ ziehen Sie Ihre
    Aufgabe zurück.
offer-partner-resigned =
    Ihr Partner möchte aufgeben. Antworten Sie „Aufgeben“, um zuzustimmen, oder „Ablehnen“, um weiterzuspielen.
offer-claim =
    Nach den Regeln können Sie ein Remis durch { $ending } beanspruchen. Antworten Sie dazu „Remis“.
offer-keep-seat =
    Sie behalten Ihren Platz, wenn Sie Ihren Zug schicken, bevor jemand anderes ihn einnimmt, spätestens aber bis
    { $deadline }. Urlaub verlängert diese Frist nicht.
offer-seat-forfeit =
    Übernimmt niemand bis { $deadline } den Platz von { $seat }, so ist die Partie für diesen Platz verloren.
offer-seat-annul =
    Übernimmt niemand bis { $deadline } den Platz von { $seat }, so wird die Partie annulliert, und niemand verliert.
seat-computer = { $title }: { $name } ({ $level })
seat-player =
    { $you ->
        [yes] { $title }: { $name } (Sie)
       *[no] { $title }: { $name }
    }
seat-out = ausgeschieden
seat-time = noch { $span } Bedenkzeit
seat-on-leave = im Urlaub
terms-options = Es gelten die Optionen { $options }.
terms-unrated = Die Partie zählt nicht für die Wertungszahl.
terms-no-clock = Die Bedenkzeit ist unbegrenzt.
terms-grace =
    { $seconds ->
        [0] Eine Nachfrist gibt es nicht.
       *[other] Die Nachfrist beträgt { $span }.
    }
terms-clock = Die Bedenkzeit beträgt { $clock }.
terms-timeout =
    { $when } { $rule ->
        [substitute] Wer die Zeit überschreitet, dessen Platz wird im Verein ausgeschrieben.
        [partner] Wer die Zeit überschreitet, dessen Platz geht an den Partner.
        [computer] Wer die Zeit überschreitet, dessen Platz geht an den Computer.
       *[forfeit] Wer die Zeit überschreitet, verliert.
    }
moves-since-yours = Seit Ihrem letzten Zug:
moves-latest = Die letzten Züge:
moves-before = Davor:
subject-remark-reminder = Erinnerung
headline-board = Hier ist Partie { $number }.
button-move = Zug senden
button-page = Brett öffnen
button-notify = Nur schreiben, wenn ich dran bin
hint-notify = Wir schreiben Ihnen nach jedem Zug. Mit „{ $line }“ hören Sie nur dann von uns, wenn Sie gebraucht werden.
hint-board = Ab jetzt fassen wir uns kurz. Bedenkzeiten und geschlagene Figuren erhalten Sie mit „Brett“.
button-will-play = Ich spiele mit
button-will-not-play = Diesmal nicht
ask-to-play = Spielen Sie mit? Antworten Sie „Ja“ oder „Nein“.
carried = Frühere Nachrichten zu dieser Partie mussten warten, und diese ersetzt sie. Darin stand:
