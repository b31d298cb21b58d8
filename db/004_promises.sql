
-- Restores and damage.

-- What a restore knows beside the mailbox, as JSON, until it has finished.
CREATE TABLE recovery (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    facts TEXT NOT NULL
) STRICT;

-- Numbers that were in use before a restore. Only the game with that uid may have one again.
CREATE TABLE reserved_numbers (
    number INTEGER PRIMARY KEY,
    uid    INTEGER UNIQUE
) STRICT;

-- Games that lie on a damaged page.
CREATE TABLE damaged_games (
    game INTEGER PRIMARY KEY
) STRICT;

-- What arbiters note about a game for each other. It is never sent or published.
CREATE TABLE private_notes (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games,
    at     TEXT NOT NULL,
    author INTEGER NOT NULL REFERENCES words,
    words  INTEGER NOT NULL REFERENCES words
) STRICT;
CREATE INDEX private_notes_by_game ON private_notes (game);
