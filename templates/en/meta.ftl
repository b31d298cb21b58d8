meta-left = { $who } left the game.
meta-passed =
    { $silent ->
        [yes] { $who } let the deadline go by, and so passed.
       *[no] { $who } passed.
    }
meta-proposed = { $who } proposed { $ways }.
meta-voted-none =
    { $silent ->
        [yes] { $who } let the deadline go by, and so voted for none.
       *[no] { $who } voted for none.
    }
meta-number = number { $number }
meta-voted = { $who } voted for { $numbers }.
# Also given $kind.
meta-choice = { $way } for the { $man }
meta-chose =
    { $silent ->
        [yes] { $who } let the deadline go by, and so chose { $choices }.
       *[no] { $who } chose { $choices }.
    }
meta-way = { $betza }: it { $moves }
# Also given $kind.
meta-assignment = { $seat }'s { $man } has the way { $way }.
meta-numbered = Number { $number }: { $assignment }
meta-given = Given so far, other than the usual ways:
meta-usual-way = Number { $number } is { $way }, the usual { $men }.
meta-proposed-way = Number { $number }, proposed by { $players }, is { $way }.
meta-admitted = Only these ways are admitted, and they are numbered afresh:
meta-list = The ways of moving on the list:
meta-how-to-vote =
    Reply with the numbers that you are for, as in "vote { $number }", or with "vote all" or "vote
    none". Your own count in favour, and silence is a no.
button-vote-all = For all
button-vote-none = For none
button-usual = Keep the usual ways
meta-ask-proposals =
    You may add up to { $most } ways, in words or Betza notation. Reply as in "propose NN,
    king+knight", or "pass" to add none.
button-pass = Add no ways
meta-ask-vote = A proposed way is admitted if more than half of the players are for it.
meta-ask-veto = Each of these goes back to the usual way unless more than half are for it.
meta-ask-assignment =
    Give one or more of your men a way: you still have the { $men }. Reply as in "assign rook=2,
    pawn=1", with numbers from the list, or "usual" to keep the usual ways for them all.
meta-ask-ballot =
    For each kind of man, the way with most votes holds for everyone. Reply as in "assign rook=2,
    pawn=1", with numbers from the list, or "usual"; a kind that you leave out is a vote for its
    usual way.
