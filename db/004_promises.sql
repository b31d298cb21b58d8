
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
