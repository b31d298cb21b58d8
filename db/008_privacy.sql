-- A member who has been forgotten has no name. Each reader's language has its own words for him.
UPDATE players SET name = '', folded_name = '@' || id WHERE standing = 'forgotten';

-- The letter that told him that games may be published.
ALTER TABLE players ADD COLUMN told_of_archive INTEGER;

-- Whether its writer has agreed that an arbiter who sits in the game may read it.
ALTER TABLE cases ADD COLUMN is_for_sitters INTEGER NOT NULL DEFAULT false;

-- Hashes of the notes and season names that have the full name of a member who has been forgotten.
CREATE TABLE withheld_texts (
    id INTEGER PRIMARY KEY
) STRICT;

-- The grounds of a case are read back from their text, and these now cover more.
UPDATE words SET text = replace(text,
    'a mail that we took for automatic, or that failed DMARC, held his ticket and a legal move',
    'we did not obey a mail that held his ticket and a move or a request for leave, since we took it for automatic, or it failed DMARC or came from another address')
WHERE id IN (SELECT words FROM cases WHERE kind = 'timeout');

-- It is about no game, such as a reply to an announcement, so it goes to the secretary even if he plays.
ALTER TABLE messages ADD COLUMN is_general INTEGER NOT NULL DEFAULT false;
