### The archive that `fourpost publish` writes. It is in the club's language.

## Dates. $month and $day have two figures each.

archive-day = { $year }-{ $month }-{ $day }
archive-month = { $year }-{ $month }

## What stands in for a name.

archive-pseudonym = Anonymous { $id }
archive-computer = computer
archive-unnamed-season = Season { $number }

## The five parts, in the bar at the top and as titles.

archive-games = Games
archive-players = Players
archive-ratings = Ratings
archive-seasons = Seasons
archive-rules = Rules
# The numbers of a long list's pages follow it.
archive-page = Page

## Lists of games.

archive-by-kind = Games by kind
archive-in-play = In play
archive-latest = The latest to finish
archive-by-year = By year
archive-no-games = No game has finished yet.
archive-undated = Undated
archive-undated-games = Undated games
archive-games-of-year = Games finished in { $year }
archive-games-of-kind = Games of { $game }
archive-game = Game { $number }: { $game }
# Stands between the sides.
archive-against = v
# Follows a side's names.
archive-winner = (won)
archive-state-in-play = round { $round }
archive-state-annulled = annulled
archive-state-both-lost = lost by all
archive-state-drawn = drawn

## A game's page.

archive-to-move = In play: { $seat } is to move.
archive-nobody-to-move = In play.
archive-board = The board
archive-starting-position = The starting position.
archive-first = Start
archive-first-title = The start (Home)
archive-back = ← Back
archive-back-title = A move back (left arrow)
archive-next = Next →
archive-next-title = A move on (right arrow)
archive-last = End
archive-last-title = The end (End)
archive-out = out
archive-frozen = frozen
archive-in-check = in check
archive-reserve = In reserve
archive-no-moves = No move has been made.
archive-begun = Begun { $began }.
archive-begun-and-ended = Begun { $began }, ended { $ended }.
archive-options = Played with { $options }.
# The words in the first brackets link to the rules, and those in the second to the file.
archive-see = See [the rules of { $game }], or [download the PGN].
# The season's name follows it.
archive-in-season = Season:
archive-ways = The ways of moving

archive-rulings = Rulings and substitutions
archive-ruling = Ruling { $number } ({ $kind ->
        [takeback] takeback
        [move] move
        [time] time
        [leave] leave
        [pause] pause
        [resume] resume
        [substitute] substitute
        [result] result
        [annul] annul
        [reopen] reopen
        [dismiss] dismiss
        [reverse] reverse
       *[other] { $kind }
    }), { $day }.
archive-ruling-forced = The arbiter had an interest in the game.
archive-ruling-final = This decided an appeal.
archive-withheld = The reasons for rulings are not published.

## An imported game's notes and PGN tags.

archive-notes = Notes
# $theme is the first of the PGN standard's numbered glyphs that say this.
archive-glyph = { $seat } { $theme ->
        [22] is in zugzwang
        [24] has more space
        [30] leads in development
        [36] has the initiative
        [40] has the attack
        [42] has too little compensation
        [44] has compensation
        [48] controls the centre
        [54] controls the kingside
        [60] controls the queenside
        [66] has a weak first rank
        [68] has a safe first rank
        [70] has an exposed king
        [72] has a safe king
        [74] has a badly placed king
        [76] has a well placed king
        [78] has weak pawns
        [82] has strong pawns
        [86] has a badly placed knight
        [88] has a well placed knight
        [90] has a badly placed bishop
        [92] has a well placed bishop
        [94] has a badly placed rook
        [96] has a well placed rook
        [98] has a badly placed queen
        [100] has a well placed queen
        [102] has badly coordinated men
        [104] has well coordinated men
        [106] has played the opening badly
        [110] has played the opening well
        [114] has played the middlegame badly
        [118] has played the middlegame well
        [122] has played the ending badly
        [126] has played the ending well
        [130] has counterplay
       *[136] is short of time
    }
archive-tags = From the record
archive-tag = { $name ->
        [Event] Event
        [EventDate] EventDate
        [Site] Site
        [Date] Date
        [EndDate] EndDate
        [Round] Round
        [Section] Section
        [Board] Board
        [Annotator] Annotator
        [Source] Source
        [Opening] Opening
        [Variation] Variation
        [TimeControl] TimeControl
        [Termination] Termination
        [WhiteElo] WhiteElo
        [BlackElo] BlackElo
        [WhiteTitle] WhiteTitle
        [BlackTitle] BlackTitle
        [WhiteTeam] WhiteTeam
        [BlackTeam] BlackTeam
       *[other] { $name }
    }
# $written is like 1975.03.14. Also given $date, which is that day as archive-day has it.
archive-tag-date = { $written }
archive-termination = { $how ->
        [normal] normal
        [time-forfeit] time forfeit
        [adjudication] adjudication
        [abandoned] abandoned
       *[other] { $written }
    }
# The event of an adjourned game that named none, and was played on here.
archive-own-event = { $club } game { $number }

## Tables. On a phone, the headings of a season's and a rating list's figures stand upright.

archive-column-rank = Rank
archive-column-player = Player
archive-column-game = Game
archive-column-games = Games
archive-column-rating = Rating
archive-column-rated-games = Rated games
archive-column-on-time = On time
archive-column-points = Points
archive-column-played = Played
archive-column-won = Won
archive-column-drawn = Drawn
archive-column-lost = Lost
archive-percent = { $percent }%
archive-no-players = Players appear here with their first game.
archive-no-ratings = No rated game has finished yet.
archive-about-ratings =
    Ratings are Elo, from 1500. “On time” is the share of a player’s timed turns, in all games, that
    were taken by the deadline.

## Seasons.

archive-no-seasons = The club has played no season yet.
archive-season-listed = { $game }: { $progress }.
archive-season = { $game }, { $format }: { $progress }.
archive-format = { $format ->
       *[whist] whist
        [pairs] pairs
        [round-robin] round robin
        [double-round-robin] double round robin
        [tables] tables
        [match] match
        [knock-out] knock out
    }
archive-tie-breaks = Equal points are parted by these, in order: { $list }.
archive-round = Round { $number }
archive-cup-round = Games of round { $number }
archive-tie = Tie { $number }
archive-tie-game = Game { $number }
archive-byes = With a bye

## A page of rules.

archive-text-diagram = As the letters draw it in text
