-- What a member's rating starts from, where that is not the usual number. Unlike `ratings`, this is
-- no cache: nothing else can say what it was.
CREATE TABLE starting_ratings (
    variant TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES players,
    rating  REAL NOT NULL,
    PRIMARY KEY (variant, player)
) STRICT, WITHOUT ROWID;
