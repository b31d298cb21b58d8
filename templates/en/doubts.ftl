did-you-mean-move = Did you mean { $meant }?
did-you-mean-line = Did you mean "{ $meant }"?
doubt-other-move = We ask because your mail names another move too.
doubt-correction = We ask because your mail seems to correct something, or to take it back.
doubt-hedge = We ask because your words read as a question, or as if you had not decided.
doubt-elsewhere = We ask because your mail also speaks of the past, or of another game.
doubt-prose = We ask because it stands among words that we could not follow.
doubt-unknown-words = We ask because your mail says more than that, and we could not follow it all.
doubt-repeats =
    We ask because the same move, with that number, has just been played by someone else.
doubt-numbering = We ask because the dots after its number mark a later player's move.
doubt-not-own-words = We ask because it may belong to your signature, or to a mail that you quote.
doubt-parts-differ =
    We ask because your mail came in two versions, plain and formatted, which differ.
doubt-preview = We ask because you answered a preview, and this would be played on the real board.
doubt-spelling = We ask because we had to guess at how it was written.
doubt-offer = We ask because you also seem to accept an offer, which a move would turn down.
doubt-everyday = We ask because we took it from your own words, and may have misread them.
doubt-bulk = We ask because your mail was marked as bulk mail on its way to us.
doubt-open-question = We ask because you may have meant to answer an earlier question of ours, which is still open.
