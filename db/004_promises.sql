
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
-- Evidence for time-outs, and the clocks.

-- Each time that the machine's clock leapt forward between two runs. The server was off, or the clock was wrong.
CREATE TABLE clock_jumps (
    from_time TEXT PRIMARY KEY,
    to_time   TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- By how many seconds the mail server's clock was last seen to be ahead of ours.
ALTER TABLE club ADD COLUMN mail_clock_lead INTEGER NOT NULL DEFAULT 0;

-- The reader has needed this letter since then, so his clock stands still until it has gone.
ALTER TABLE letters ADD COLUMN needed_since TEXT;
CREATE INDEX letters_needed ON letters (player) WHERE status = 'waiting' AND needed_since IS NOT NULL;
-- The request that this letter is the first to put. The day to confirm it runs from the letter's going.
ALTER TABLE letters ADD COLUMN request INTEGER;
-- A mail server has reported that it is still trying to deliver this letter.
ALTER TABLE letters ADD COLUMN is_delayed INTEGER NOT NULL DEFAULT 0;

-- How many of his mails in a row have held no command.
ALTER TABLE players ADD COLUMN mails_without_command INTEGER NOT NULL DEFAULT 0;

-- Arbitrating by mail.

-- A game can have an open case for each player.
DROP INDEX one_open_case_a_game;
CREATE INDEX cases_open ON cases (game) WHERE closed_at IS NULL;
CREATE INDEX cases_by_game ON cases (game);
-- When it was last put to the arbiters again.
ALTER TABLE cases ADD COLUMN reminded_at TEXT;
-- Who made the game's last ruling before the case was opened.
ALTER TABLE cases ADD COLUMN ruled_by INTEGER REFERENCES words;

-- A note may also be a question or warning to a player, or his answer.
ALTER TABLE private_notes ADD COLUMN kind TEXT NOT NULL DEFAULT 'note';
ALTER TABLE private_notes ADD COLUMN player INTEGER REFERENCES players;

-- The last event and letter that came before each of these. Times cannot order a timeline: too much shares a second.
ALTER TABLE private_notes ADD COLUMN after_event INTEGER;
ALTER TABLE private_notes ADD COLUMN after_letter INTEGER;
ALTER TABLE mail ADD COLUMN after_event INTEGER;
ALTER TABLE mail ADD COLUMN after_letter INTEGER;
ALTER TABLE letters ADD COLUMN after_event INTEGER;

-- What an arbiter has been shown by mail, and has yet to say yes to.
CREATE TABLE proposals (
    game     INTEGER NOT NULL REFERENCES games,
    arbiter  TEXT NOT NULL,
    asked_at TEXT NOT NULL,
    proposal TEXT NOT NULL,
    PRIMARY KEY (game, arbiter)
) STRICT, WITHOUT ROWID;
