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

-- Looking after members.

-- Both are for someone whose standing is 'left'. A retired member gets no letter at all.
ALTER TABLE players ADD COLUMN is_retired INTEGER NOT NULL DEFAULT 0;
-- Leaving is no way out of a suspension, so it holds again if he comes back.
ALTER TABLE players ADD COLUMN left_suspended INTEGER NOT NULL DEFAULT 0;

-- Set once he has withdrawn, to whether his finished games still count in the table.
ALTER TABLE entrants ADD COLUMN withdrawal TEXT CHECK (withdrawal IN ('results_stand', 'results_void'));

-- The club's address when the server last ran.
ALTER TABLE club ADD COLUMN address TEXT;

-- A couple can share a mailbox, so an address can be more than one member's.
CREATE TABLE shared_addresses (
    address    TEXT NOT NULL,
    player     INTEGER NOT NULL REFERENCES players,
    is_main    INTEGER NOT NULL,
    bounced_at TEXT,
    PRIMARY KEY (address, player)
) STRICT, WITHOUT ROWID;
INSERT INTO shared_addresses SELECT address, player, is_main, bounced_at FROM addresses;
DROP TABLE addresses;
ALTER TABLE shared_addresses RENAME TO addresses;
CREATE INDEX addresses_by_player ON addresses (player);

-- What members have written that is for the secretary. A row outlives its letter, to spot a robot's repeats.
CREATE TABLE messages (
    id         INTEGER PRIMARY KEY,
    player     INTEGER NOT NULL REFERENCES players,
    game       INTEGER REFERENCES games,
    sender     TEXT NOT NULL,
    has_ticket INTEGER NOT NULL,
    at         TEXT NOT NULL,
    text       TEXT NOT NULL,
    is_sent    INTEGER NOT NULL DEFAULT 0
) STRICT;
