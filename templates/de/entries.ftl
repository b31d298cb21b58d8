subject-entries-open = Ausschreibung: ein Turnier im { $game }
subject-about-entry = Zu Ihrer Turnieranmeldung
subject-partner-asked = Sie werden als Partner gewünscht
entries-open =
    { $is_cup ->
        [yes] Wir laden Sie zum K.-o.-Turnier „{ $season }“ ein, in dem { $game } gespielt wird.
            Gesetzt wird nach Wertungszahl.
       *[no] Wir laden Sie zum Turnier „{ $season }“ ein, in dem { $game } gespielt wird.
    }
entries-terms = Bedenkzeit: { $clock }. Das Turnier beginnt, wenn die Spielleitung die Meldeliste schließt.
entries-limit =
    { $limit ->
        [one] Niemand spielt mehr als eine Partie gleichzeitig.
       *[other] Niemand spielt mehr als { $limit } Partien gleichzeitig.
    }
entries-how =
    { $pairs ->
        [yes] Um mitzuspielen, schreiben Sie „Anmeldung mit“ und den Namen Ihres Partners; wir bitten ihn dann um seine
            Zusage. Haben Sie noch keinen Partner, so antworten Sie „Anmeldung“, und die Spielleitung sieht, dass Sie
            einen suchen.
       *[no] Um mitzuspielen, antworten Sie „Anmeldung“.
    }
entries-how-out = Bis zum Turnierbeginn können Sie mit „Abmeldung“ wieder zurücktreten.
entries-elsewhere =
    In der Antwort auf eine andere Nachricht nennen Sie bitte auch das Turnier, etwa „Anmeldung { $season }“.
button-enter = Anmelden

entered = Sie sind für das Turnier „{ $season }“ angemeldet.
entered-with = Sie sind für das Turnier „{ $season }“ angemeldet, zusammen mit { $partner }.
entered-alone =
    Sie sind für das Turnier „{ $season }“ angemeldet, brauchen aber noch einen Partner. Schreiben Sie dazu „Anmeldung mit“ und den
    Namen dieses Mitglieds.
entered-asking =
    Sie sind für das Turnier „{ $season }“ angemeldet, und wir haben { $partner } gebeten, mit Ihnen zu spielen. Ihre Anmeldung
    gilt, sobald { $partner } zusagt.
partner-asked = { $name } möchte im Turnier „{ $season }“ mit Ihnen ein Paar bilden.
partner-asked-how =
    Antworten Sie „Ja“, um sich gemeinsam anzumelden, oder „Nein“. Wenn Sie nichts tun, sind Sie nicht mit { $name }
    angemeldet.
partner-lost =
    { $name } spielt im Turnier „{ $season }“ nicht mit Ihnen. Einen anderen Partner nennen Sie mit „Anmeldung mit“ und dessen
    Namen.
partner-declined = Sie bilden kein Paar mit { $name }.
not-entered = Sie sind für das Turnier „{ $season }“ nicht angemeldet.
entry-left-out =
    { $suspended ->
        [yes] Das Turnier „{ $season }“ hat ohne Sie begonnen, weil Sie oder Ihr Partner zurzeit nicht spielen können.
       *[no] Das Turnier „{ $season }“ hat ohne Sie begonnen, weil kein Partner zugesagt hatte.
    }
entry-called-off = Das Turnier „{ $season }“, für das Sie angemeldet waren, ist abgesagt.
entry-meant = Es geht um das Turnier „{ $season }“.

entries = „{ $season }“ ({ $game }): { $progress }.
entries-progress =
    { $count ->
        [one] Meldeliste offen, bisher ein Spieler
       *[other] Meldeliste offen, bisher { $count } Spieler
    }
entries-called-off = vor Beginn abgesagt
entries-no-partner = { $name }, sucht einen Partner
entries-awaits = { $name }, wartet auf die Zusage von { $partner }
entries-suspended = { $name }, zurzeit nicht spielberechtigt

season-started =
    Das Turnier „{ $name }“ hat begonnen, und die Meldeliste ist geschlossen. Einen Spieler herausnehmen kann jetzt nur noch die
    Spielleitung.
season-not-started = Für das Turnier „{ $name }“ ist die Meldeliste noch offen; „fourpost season start“ eröffnet es.
no-season-takes-entries =
    Zurzeit ist kein Turnier ausgeschrieben. Aus einem laufenden Turnier kann Sie nur die Spielleitung herausnehmen.
which-season =
    Wir wissen nicht, welches Turnier Sie meinen. Ausgeschrieben: { $seasons }. Bitte schreiben Sie den Namen hinter
    „Anmeldung“ oder „Abmeldung“.
season-full = Das Turnier „{ $season }“ ist voll, denn mehr als { $most } Spieler sind nicht möglich.
no-pairs-in = Das Turnier „{ $name }“ wird nicht in festen Paaren gespielt; zur Anmeldung gehört also kein Partner.
entered-already = { $name } ist bereits angemeldet.
own-partner = Niemand kann sein eigener Partner sein.
no-such-partner = Kein Mitglied heißt „{ $name }“. Bitte nennen Sie Ihren Partner so, wie er im Verein geführt wird.
has-partner = { $name } hat im Turnier „{ $season }“ schon einen Partner und müsste sich erst abmelden.
too-many-partners = Für heute haben Sie genug Partner genannt. Bitte versuchen Sie es morgen wieder.
