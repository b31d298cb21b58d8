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
