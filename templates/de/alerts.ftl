subject-mail-parked = Eine Mail ist zurückgestellt
alert-mail-parked = Mail { $mail } ließ sich nicht bearbeiten und ist zurückgestellt: { $why }.
alert-mail-parked-how =
    „fourpost mail show { $mail }“ gibt sie aus, und „fourpost queue list“ zeigt, was Sie tun können.
alert-mail-withheld-how =
    Spätere Mails werden gelesen, und diese wird von Zeit zu Zeit erneut angefordert. Ihr Absender ist unbekannt; eine
    Zeitüberschreitung bei einem Zug, der bei ihrem Eingang ausstand, geht daher an den Schiedsrichter. Sehen Sie sie sich
    im Postfach an. Mit „fourpost queue drop mail { $mail }“ geben Sie sie auf.
subject-game-stuck = Eine Partie hängt
alert-game-stuck = In Partie { $game } geschieht nichts mehr von selbst, denn sie meldete diesen Fehler: { $error }
subject-digest-failed = Eine Tagesübersicht ist fehlgeschlagen
alert-digest-failed = Eine Tagesübersicht wurde wegen dieses Fehlers nicht geschrieben: { $error }
subject-unread = Das Postfach wird nicht gelesen
alert-unread =
    Seit { $since } wurde keine Mail gelesen. Inzwischen verliert niemand auf Zeit, aber es wird auch kein Zug
    ausgeführt. Läuft der Dienst?
subject-sending-paused = Der Versand wurde ausgesetzt
alert-sending-paused =
    Seit { $since } wurden nacheinander Nachrichten an verschiedene Adressen abgewiesen; der Versand wurde daher
    ausgesetzt. Die letzte Abweisung lautete: { $reason }
alert-sending-paused-how =
    So lange stehen die Uhren. Der Versand läuft von selbst wieder an, sobald eine Nachricht durchkommt. Ist in der
    Abweisung von einer Versandgrenze die Rede, so senken Sie per_day oder per_hour in der Konfiguration.
subject-unsent = Der Versand war ausgefallen
alert-unsent =
    Von { $from } bis { $until } ließ sich keine Nachricht verschicken. Diese Zeit wurde allen laufenden Uhren
    gutgeschrieben.
subject-unheard = Mails kommen nicht an
alert-unheard =
    Unsere Testmails an die Adresse des Vereins sind nicht zurückgekommen, und seit { $since } deutet nichts darauf hin,
    dass Mails ankommen. Vielleicht nimmt der Anbieter Nachrichten an und verwirft sie.
alert-unheard-how =
    Inzwischen verliert niemand auf Zeit. „fourpost doctor“ schickt eine weitere Testmail und nennt, was zu prüfen ist.
subject-heard-again = Mails kommen wieder an
alert-heard-again =
    Von { $from } bis { $until } können Mails verloren gegangen sein. Diese Zeit wurde allen laufenden Uhren
    gutgeschrieben, und wer am Zug ist, erhält sein Brett noch einmal.
subject-clock-corrected = Die Uhr des Servers ging falsch
alert-clock-corrected =
    Die Uhr dieses Rechners ist von { $wrong } auf { $right } zurückgesprungen. Die Aufzeichnungen des Vereins sind
    berichtigt, und wer eine falsche Frist genannt bekam, erhält sein Brett noch einmal.
subject-unknown-board = Vielleicht läuft ein zweiter Server
alert-unknown-board =
    Eine Mail trägt ein Ticket dieses Vereins für eine Stellung, die Partie { $game } hier nie erreicht hat. Die Uhren
    der Partie sind für den Schiedsrichter angehalten, wenn er nicht erst kürzlich über eine solche Mail entschieden hat.
alert-unknown-game = Eine Mail trägt ein Ticket dieses Vereins für eine Partie, die nicht in dieser Datenbank steht.
alert-unknown-board-how =
    Entweder nutzt ein zweiter Server das Postfach des Vereins, oder die Datenbank wurde durch eine ältere Kopie ersetzt.
    Halten Sie jeden anderen Server an. Zu einer Sicherung kehren Sie immer mit „fourpost restore“ zurück.
subject-bounced = Eine Nachricht kam zurück
alert-bounced = Eine Nachricht an { $name } unter { $address } ließ sich nicht zustellen: { $reason }
alert-bounced-how =
    Hat sich die Adresse geändert, so berichtigen Sie sie mit „fourpost player address“. Eine Zeitüberschreitung geht
    inzwischen an den Schiedsrichter.
subject-letter-failed = Eine Nachricht ist fehlgeschlagen
alert-letter-failed = Nachricht { $letter } an jemanden, der nicht Mitglied ist, ist fehlgeschlagen: { $reason }
alert-letter-failed-how = „fourpost queue list“ zeigt etwaige weitere.
alert-invitation-failed-how = Es war Ihre Einladung. Prüfen Sie die Adresse, und senden Sie mit „fourpost player invite“ eine neue.
subject-fails-dmarc = Die Mails eines Spielers bestehen DMARC nicht
alert-fails-dmarc =
    Wir haben { $name } um eine Bestätigung gebeten. Die Antwort von { $address } hat die DMARC-Prüfung nicht bestanden
    und galt daher nicht. Entweder ist sie gefälscht, oder Mails von dieser Adresse bleiben wirkungslos, bis das behoben
    ist.
alert-fails-dmarc-how =
    Wir haben dorthin geschrieben, was helfen kann. „fourpost player address“ gibt einem Mitglied eine andere Adresse,
    und „fourpost player add“ nimmt ein neues auf. Scheitern die Mails aller Mitglieder, so suchen Sie nach einer
    Weiterleitung auf dem Weg zum Postfach des Vereins. Eine Zeitüberschreitung nach einem deshalb zurückgehaltenen Zug
    geht an den Schiedsrichter.
subject-wants-to-join = Jemand möchte Mitglied werden
alert-wants-to-join =
    { $address } möchte als „{ $name }“ Mitglied werden. Dazu antworten Sie mit „Einladen“, dem Namen und der Adresse.
alert-season-over = Im Turnier „{ $name }“ ist keine Partie mehr zu spielen.
alert-season-short =
    { $count ->
        [one] Es fehlt eine Partie,
       *[other] Es fehlen { $count } Partien,
    } deren Spieler gesperrt oder ausgetreten sind. Sobald sie zurück sind, setzt „fourpost season resume“ das Turnier
    fort.
alert-season-over-how =
    Wenn keine Berufung mehr aussteht, antworten Sie mit „Abschließen“ und seinem Namen; dann erhalten die Spieler die Abschlusstabelle.
alert-restored-from-copy = Der Verein wurde aus seiner Kopie wiederhergestellt.
alert-restored-from-file = Der Verein wurde aus der Sicherungsdatei wiederhergestellt, da nichts Neueres zu finden war.
alert-restored-from-database =
    Der Verein wurde aus der vorhandenen Datenbank wiederhergestellt, da sie intakt ist und nichts Neueres zu finden war.
alert-restored-time =
    Die Zeit seit { $since } wurde jeder laufenden Uhr gutgeschrieben. Mails, die seither kamen, werden wie üblich
    bearbeitet.
alert-restored-no-copy = Eine Kopie dieses Vereins wurde nicht gefunden.
alert-restored-wrong-key =
    Es gibt eine Kopie, die neuer sein kann, aber recovery.key fehlt oder öffnet sie nicht. Wenn Sie den richtigen
    Schlüssel haben, legen Sie ihn neben die Konfiguration, und stellen Sie erneut wieder her, bevor Sie den Server starten.
alert-restored-gap =
    Die Kopie hat nach Eintrag { $entry } eine Lücke, daher waren die späteren Einträge nicht verwendbar. Falls eine Mail
    aus ihrem Ordner gelöscht wurde, legen Sie sie zurück, und stellen Sie erneut wieder her, bevor Sie den Server starten.
alert-restored-second-server =
    Es lief ein zweiter Server, und nur die Arbeit des neueren wurde übernommen. Bitte halten Sie den anderen an.
alert-restored-damaged = Die alte Datenbank ist zu beschädigt, um herzugeben, was sie noch nicht kopiert hatte.
alert-restored-missing =
    Daher kann fehlen, was seit { $since } per Befehl geschah: Entscheidungen, neue Mitglieder und Partien, geänderte
    Adressen, widerrufene Tickets und Löschungen. Bitte wiederholen Sie das, bevor Sie den Server starten. Züge werden
    nachgeholt, wenn ihre Mails noch da sind, und wer am Zug ist, erhält sein Brett. Eine Zeitüberschreitung seither
    ist aufgehoben, und ebenso jede Partie, die aus ihr folgte.
subject-key-made = Bitte bewahren Sie den Schlüssel des Vereins sicher auf
alert-key-made =
    Der Server führt jetzt eine verschlüsselte Kopie des Vereins und hat ihren Schlüssel angelegt: { $file }. Kopieren Sie
    diese Datei, die Konfiguration und das Passwort des Postfachs an einen sicheren Ort auf einem anderen Rechner. Geht
    dieser Rechner verloren, holt „fourpost restore“ den Verein mit diesen dreien zurück. Ohne den Schlüssel kann das niemand.
    Liegt die Post des Vereins auf diesem Rechner, setzen Sie außerdem copy_folder auf einen Ordner auf einer anderen Platte.
subject-copy = Bitte sehen Sie nach der Kopie des Vereins
alert-copy-failing = Die Kopie des Vereins lässt sich seit { $since } nicht schreiben: { $reason }.
alert-copy-failing-how =
    Nachrichten gehen trotzdem hinaus. Was sie mitteilen, ginge also mit diesem Rechner verloren. „fourpost doctor“ sagt,
    was zu tun ist.
alert-copy-not-renewed =
    Änderungen werden weiter in die Kopie des Vereins geschrieben, aber ihre älteren Einträge ließen sich nicht ersetzen:
    { $reason }. Bis dahin wächst sie und enthält auch Gelöschtes. „fourpost doctor“ versucht es erneut.
alert-copy-had-gap =
    Die Kopie des Vereins fehlte ganz oder teilweise in ihrem Ordner, daher legt der Server eine neue an. Wenn Sie sie nicht
    selbst gelöscht haben oder umgezogen sind, prüfen Sie bitte, ob ein Filter oder eine Aufräumregel den Ordner leert.
subject-archive-stale = Die Website des Vereins ist nicht aktuell
alert-archive-stale =
    Der Server konnte die Website des Vereins nicht aktualisieren: { $reason }. Bis das behoben ist, zeigt sie womöglich
    einen Namen, den ein Mitglied verbergen lassen wollte. Der Server versucht es weiter.
subject-damaged = Die Datenbank ist beschädigt
alert-damaged = Die Datenbank ist beschädigt, und Sie sollten sie wiederherstellen: { $error }.
alert-damaged-mail = Mail { $mail } ist auf den Schaden gestoßen und zurückgestellt. Eine Wiederherstellung führt sie aus.
alert-damaged-how =
    Partien, die der Schaden nicht betrifft, gehen weiter. Halten Sie den Dienst an, und rufen Sie „fourpost restore“ auf.
    Lassen Sie die beschädigte Datenbank, wo sie ist.
subject-restored = Die Wiederherstellung ist beendet
subject-probe = Ein Test des Mailverkehrs
probe = Diese Mail schickt der Server an sich selbst, um zu erfahren, ob Mails ankommen.
member-wrote-about = { $name } schreibt an die Spielleitung, als Antwort auf eine Nachricht zu Partie { $game }:
member-wrote = { $name } schreibt an die Spielleitung:
member-wrote-how = Bitte antworten Sie an { $address }, denn eine Antwort auf diese Nachricht ginge an den Server.
subject-member-wrote = Post von einem Mitglied
case-kind =
    { $kind ->
        [appeal] eine Berufung von { $name }
        [timeout] eine zweifelhafte Zeitüberschreitung
        [late-move] ein Zug von { $name } nach einer Zeitüberschreitung
        [restore] Züge, die sich nicht wiederherstellen ließen,
        [repetition] eine Stellungswiederholung
        [unknown-board] eine Antwort auf eine Stellung, die dieser Server nie erreicht hat,
       *[dispute] ein Protest von { $name }
    }
case-no-date = ohne Datum
case-late-mail =
    { $confirming ->
        [yes] Die Bestätigung
       *[no] Die Mail
    } erreichte das Postfach { $arrived } (laut Absender: { $claimed }).
case-trail = Ihr Zustellweg, der letzte Schritt zuerst:
subject-case = Fall { $case } im { $game }
subject-forgotten = Ein Mitglied wurde vergessen
alert-forgotten =
    { $name } wurde vergessen. Adressen und Worte sind gelöscht, ebenso die freien Texte und Mails
    zu den Partien dieses Mitglieds. Die Partien bleiben unter dem Namen { $pseudonym } erhalten.
alert-forgotten-mailbox =
    Im Postfach des Vereins liegen diese Mails noch, ebenso in jeder Sicherung, die Sie angelegt
    haben. Suchen Sie im Postfach nach { $addresses } und löschen Sie, was Sie finden.
alert-forgotten-set-aside =
    Auch die alte Datenbank { $file } enthält diese Daten. Wir löschen sie 30 Tage, nachdem sie
    beiseitegelegt wurde. Sie können sie schon jetzt löschen.
alert-forgotten-places =
    Der Name oder die Adresse steht vielleicht noch an den folgenden Stellen, die nicht geändert
    wurden. Der Befehl erase zeigt jeden Text und fragt, bevor er ihn löscht.
alert-forgotten-texts =
    { $place ->
        [words] Gespräche, Begründungen und Notizen in anderen Partien
        [note] Angaben und Anmerkungen importierter Partien
        [notebook] Eigene Notizen anderer Mitglieder
        [break] Gründe für Spielpausen
        [message] Nachrichten an die Spielleitung
       *[mail] Mails anderer Absender
    }: fourpost erase { $place } { $ids }
alert-forgotten-rename =
    { $kind ->
        [season] Der Name einer Saison
       *[player] Ein Name aus einer importierten Partie
    }: fourpost { $kind } rename "{ $name }" NEUER-NAME
subject-other-address = Ein Mitglied schreibt von einer anderen Adresse
alert-other-address =
    { $name } hat unsere Rückfrage von { $address } aus beantwortet. Diese Adresse steht nicht in
    der Mitgliederliste, und wir haben angeboten, sie aufzunehmen. Eine Zeitüberschreitung geht
    inzwischen an den Schiedsrichter. Gehört die Adresse jemand anderem, macht
    „fourpost player revoke“ die Tickets des Mitglieds ungültig.
alert-never-heard =
    Noch keine unserer Testmails an die Adresse des Vereins ist zurückgekommen. Deshalb wissen wir
    nicht, ob die Post ankommt. Eine Zeitüberschreitung geht nach drei Tagen an den Schiedsrichter,
    wenn es bis dahin keine Antwort eines Mitglieds belegt.
alert-never-heard-how =
    Gmail legt Mails an einen eigenen Alias nicht in den Posteingang. Ist die Adresse des Vereins
    ein solcher Alias, geben Sie dem Verein ein eigenes Postfach. Andernfalls verwirft der Anbieter
    vielleicht Nachrichten; „fourpost doctor“ sagt, was zu prüfen ist. Diese Nachricht kommt nur
    einmal.
subject-complaint = Eine Nachricht wurde als Spam gemeldet
alert-someone = jemand
alert-complaint =
    Ein Mailanbieter meldet, dass { $name } eine unserer Nachrichten als Spam markiert hat.
alert-complaint-how =
    Weitere Beschwerden können dazu führen, dass die Post des Vereins gesperrt wird. Fragen Sie
    nach, ob es ein Versehen war. Wenn nicht, beendet „fourpost player retire“ die Post an ein
    Mitglied.
