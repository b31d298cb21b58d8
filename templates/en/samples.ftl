### What the people of the made-up club write, in the letters that `fourpost samples` prints.

sample-club = The Sample Club
sample-season = Spring League
sample-cup = Autumn Cup
sample-talk = Good luck, everyone.
sample-question = When does the next season begin?
sample-complaint = That was not the move that I sent.
sample-reason = The mail shows another move.
sample-news = The annual meeting is in June.
sample-error = the server's own words stand here
