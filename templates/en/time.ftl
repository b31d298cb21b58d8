# The week starts on Monday.
date = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# $zone is short, like CET. $zone_key is the same in lower case, to select on.
date-and-time = { $date }, { $time } { $zone }
span-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
span-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
days-one = on { $day }
days-several = from { $first } to { $last }
clock-none = no time limit
clock-per-move = { $time } a move
clock-bank = { $start } in hand and { $increment } more for each move, up to { $cap }
clock-periods = { $time } for every { $moves } moves, carried over
not-a-span = "{ $text }" is not a length of time: write 3d, 12h or 2w, up to ten years
not-a-clock =
    "{ $text }" is not a clock: write 3d (a move), 10d+1d (a bank and an increment), 10d+1d/20d
    (with a cap), 10/50d (moves in days) or none
not-a-timeout-rule =
    "{ $text }" is not something to do on a time-out: choose forfeit, substitute, partner or
    computer
not-a-zone =
    "{ $text }" is not a time zone known here; name one like Europe/London or America/New_York
not-a-period =
    We could not read "{ $text }" as dates. Write them like "3 Aug to 17 Aug", "until Friday" or "10
    days".
not-a-day = We could not read "{ $text }" as a date. Write it like "3 Aug" or "2027-08-03".
ambiguous-day =
    Does "{ $text }" mean { $day_first } or { $month_first }? Please write the month as a word.
no-such-day = There is no such day as "{ $text }".
period-backwards = That period ends before it begins.
