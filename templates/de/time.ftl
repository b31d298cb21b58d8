date = { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
date-and-time = { $date }, { $time } Uhr { $zone_key ->
        [cet] MEZ
        [cest] MESZ
       *[other] { $zone }
    }
# These do not suit the dative, so no message puts them after "mit", "nach" or "von".
span-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
span-hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
days-one = am { $day }
days-several = von { $first }, bis { $last }
clock-none = unbegrenzt
clock-per-move = { $time } je Zug
clock-bank = { $start } Guthaben und { $increment } Zuschlag je Zug, höchstens { $cap }
clock-periods = { $time } für je { $moves } Züge, mit Übertrag
not-a-span = „{ $text }“ ist keine Zeitspanne; schreiben Sie 3d (Tage), 12h (Stunden) oder 2w (Wochen), bis zu zehn Jahren
not-a-clock =
    „{ $text }“ ist keine Bedenkzeit; schreiben Sie 3d (je Zug), 10d+1d (Guthaben und Zuschlag), 10d+1d/20d (mit
    Obergrenze), 10/50d (Züge in Tagen) oder unbegrenzt
not-a-timeout-rule =
    „{ $text }“ ist keine Regelung für den Fristablauf; wählen Sie Verlust, Ersatz, Partner oder Computer
not-a-zone = die Zeitzone „{ $text }“ kennen wir nicht; nennen Sie eine wie Europe/Berlin oder Europe/Vienna
not-a-period =
    In „{ $text }“ konnten wir keinen Zeitraum erkennen. Schreiben Sie etwa „3. August bis 17. August“, „bis Freitag“
    oder „10 Tage“.
not-a-day = In „{ $text }“ konnten wir kein Datum erkennen. Schreiben Sie etwa „3. August“ oder „3.8.2027“.
ambiguous-day =
    Ist mit „{ $text }“ { $day_first } oder { $month_first } gemeint? Bitte schreiben Sie den Monat aus.
no-such-day = Den Tag „{ $text }“ gibt es nicht.
period-backwards = Dieser Zeitraum endet, bevor er beginnt.
