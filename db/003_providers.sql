-- The mail lay in a folder for spam.
ALTER TABLE mail ADD COLUMN is_junk INTEGER NOT NULL DEFAULT 0;

-- Mail that the mailbox lists and will not hand over. The cursor has passed it.
CREATE TABLE withheld_mail (
    -- JSON that says where it lies.
    place      TEXT PRIMARY KEY,
    noticed_at TEXT NOT NULL,
    tries      INTEGER NOT NULL,
    -- NULL when the operator has asked for another try.
    tried_at   TEXT,
    -- Once it is parked, the row with no body that stands for it in the queue.
    mail       INTEGER UNIQUE REFERENCES mail
) STRICT, WITHOUT ROWID;

-- A mail server that must be left alone for a time, lest it ban the club.
CREATE TABLE back_offs (
    server   TEXT PRIMARY KEY CHECK (server IN ('imap', 'smtp')),
    began_at TEXT NOT NULL,
    until    TEXT NOT NULL,
    reason   TEXT NOT NULL,
    -- After a refused login: 16 bits of its hash, and how many have been refused in a row.
    login    INTEGER,
    refusals INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- How the Maildir's folders looked when every file in them had been read.
CREATE TABLE maildir_stamps (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    stamps TEXT NOT NULL
) STRICT;

-- What a letter is for, which decides its place when the sending allowance is short.
ALTER TABLE letters ADD COLUMN purpose TEXT NOT NULL DEFAULT 'news';
UPDATE letters SET purpose = 'turn' WHERE status = 'waiting' AND calls_turn IS NOT NULL;
-- The member whose share of the allowance it spends, if anyone's.
ALTER TABLE letters ADD COLUMN charged_to INTEGER REFERENCES players;
-- It has had to wait for the allowance or for a pause, so a later board may take its place.
ALTER TABLE letters ADD COLUMN is_held INTEGER NOT NULL DEFAULT 0;
-- How often it has gone back into the queue because its refusal was laid to our own account.
ALTER TABLE letters ADD COLUMN times_put_back INTEGER NOT NULL DEFAULT 0;

-- JSON for a picture that is drawn into the letter when it is sent.
ALTER TABLE letter_bodies ADD COLUMN picture TEXT;
-- JSON for what a later letter must say if it takes this one's place. NULL if none can.
ALTER TABLE letter_bodies ADD COLUMN carry TEXT;

-- The letters refused since one was last accepted. It is not yet known whose fault that is.
CREATE TABLE refusals (
    letter       INTEGER PRIMARY KEY REFERENCES letters,
    at           TEXT NOT NULL,
    is_permanent INTEGER NOT NULL,
    -- False if the address was already under suspicion, so that this says nothing about our account.
    is_telling   INTEGER NOT NULL
) STRICT;

-- Present while our account is taken to be refused, and one letter at a time is tried.
CREATE TABLE sending_pause (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    by_bounces INTEGER NOT NULL,
    reason     TEXT NOT NULL,
    tries      INTEGER NOT NULL,
    tried_at   TEXT NOT NULL,
    -- A letter that was accepted, and has yet to show that it does not bounce.
    on_trial   INTEGER REFERENCES letters
) STRICT;

CREATE INDEX games_in_play ON games (id) WHERE ended_at IS NULL AND status <> 'cancelled';
