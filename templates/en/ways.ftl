### Ways of moving, as players agree on them in Meta Corner Chess.

# It follows the name of a man. $both, $moves and $captures are lists of way-part, for what he can do
# with or without capturing, only without, and only by capturing. $has names those that are not empty.
way-description = { $has ->
       *[both] moves { $both }
        [moves] moves { $moves }, and never captures
        [captures] captures { $captures }, and never moves otherwise
        [moves-captures] moves { $moves }, but captures { $captures }
        [both-moves] moves { $both }; also, without capturing, { $moves }
        [both-captures] moves { $both }; also, only to capture, { $captures }
        [both-moves-captures] moves { $both }; also, without capturing, { $moves }; and, only to
            capture, { $captures }
    }

# $letter is Betza's. $most is how many squares or leaps a limited move may have.
way-part = { $range ->
       *[usual] { way-leap }
        [squares] { way-leap } (up to { $most } squares)
        [leaps] { way-leap } (up to { $most } leaps in a line)
        [unlimited] { way-leap } (repeated in a line until blocked)
    }
way-leap = { $letter ->
        [K] as a king
        [Q] as a queen
        [R] as a rook
        [B] as a bishop
        [N] as a knight
        [W] one square straight
        [F] one square diagonally
        [D] by a leap of 2 squares straight
        [H] by a leap of 3 squares straight
        [A] by a leap of 2 squares diagonally
        [G] by a leap of 3 squares diagonally
        [C] by a leap of 3 squares along and 1 across
       *[Z] by a leap of 3 squares along and 2 across
    }

## Why a text is not a way of moving.

way-empty = no way of moving was given; write one in words, like rook+knight, or in Betza notation, like RN
way-unknown-word = "{ $word }" is not a piece that I know; use king, queen, rook, bishop, knight or pawn,
    or Betza's capitals
way-unknown-letter = "{ $letter }" means nothing here; the letters are W F D N A H C Z G K R B Q, with m
    or c before one
way-bare-prefix = "{ $letter }" must be followed by a capital letter, as in mWcF
way-bad-number = a number of leaps is one digit from 1 to 7, after a letter, as in R2
way-bad-doubling = only a single leap can be doubled, as in NN, and { $letter } is not one
way-bad-brackets = a leap in brackets is up to four numbers below 16, as in (4,1)
way-unfit-prefix = "{ $letter }" does not suit that leap; p and g need a rider such as R, n needs one leap of 2 or 3, and h
    follows f, b, l or r
