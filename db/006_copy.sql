-- The copy in the mailbox. Its own tables are not part of it.

-- How far the copy has come. Its entries are numbered in the order in which they were begun.
CREATE TABLE copy_state (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    -- The last entry that was begun from this database, or that a restore put into it.
    reached       INTEGER NOT NULL DEFAULT 0,
    -- The entries up to this one have been replaced by a snapshot, or weighed by a restore.
    superseded    INTEGER NOT NULL DEFAULT 0,
    -- The last entry that may hold something that has since been erased.
    erased_after  INTEGER NOT NULL DEFAULT 0,
    -- The random id of the last entry that was written whole, and the database's format at that time.
    head          INTEGER,
    format        INTEGER,
    -- How many more bytes of batches it takes to outweigh the snapshot.
    room          INTEGER NOT NULL DEFAULT 0,
    -- How many mails we left in the folder. NULL while it may hold some that we must remove.
    mails         INTEGER,
    -- The letters up to this one may go.
    last_letter   INTEGER NOT NULL DEFAULT 0,
    copied_at     TEXT,
    -- JSON for why the copy cannot be written.
    trouble       TEXT,
    -- Why the last snapshot failed, while batches can still be written.
    not_renewed   TEXT
) STRICT;
INSERT INTO copy_state (id, last_letter) SELECT 1, coalesce(max(id), 0) FROM letters;

-- The entries that this database has begun since its last snapshot.
CREATE TABLE copy_entries (
    id     INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    -- How many mails it took. NULL unless it was written whole.
    parts  INTEGER
) STRICT;

-- The rows that have changed since they were copied. Triggers that are made from the schema fill it.
CREATE TABLE changes (
    table_name  TEXT NOT NULL,
    -- The row's primary key, as a JSON array.
    row_key     TEXT NOT NULL,
    after_entry INTEGER NOT NULL,
    PRIMARY KEY (table_name, row_key)
) STRICT, WITHOUT ROWID;

-- The copy finds each row by its primary key, and this table had none.
CREATE TABLE keyed_tallies (
    id   INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    who  TEXT NOT NULL,
    at   TEXT NOT NULL
) STRICT;
INSERT INTO keyed_tallies (kind, who, at) SELECT kind, who, at FROM tallies;
DROP TABLE tallies;
ALTER TABLE keyed_tallies RENAME TO tallies;
CREATE INDEX tallies_by_who ON tallies (kind, who, at);

DROP TABLE recovery;
DROP TABLE reserved_numbers;
DELETE FROM marks WHERE name = 'recollected';
UPDATE marks SET name = 'restored' WHERE name = 'recovering';
