CREATE TABLE accounts (
    id          INTEGER PRIMARY KEY,
    -- The SHA-256 fingerprint of its public key.
    fingerprint TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL UNIQUE COLLATE NOCASE
) STRICT;

-- What a local game keeps in its folders, in the same formats.
CREATE TABLE files (
    account  INTEGER NOT NULL REFERENCES accounts,
    folder   TEXT NOT NULL,
    name     TEXT NOT NULL,
    -- Nanoseconds since 1970.
    modified INTEGER NOT NULL,
    contents BLOB NOT NULL,
    PRIMARY KEY (account, folder, name)
) STRICT;

-- The unfinished fights between people. A guest's side has no account.
CREATE TABLE fights (
    id           TEXT PRIMARY KEY,
    code         TEXT NOT NULL,
    rated        INTEGER NOT NULL,
    first        INTEGER REFERENCES accounts,
    second       INTEGER REFERENCES accounts,
    first_clock  INTEGER NOT NULL,
    second_clock INTEGER NOT NULL,
    secret       BLOB NOT NULL,
    -- The fight so far, as a replay file.
    record       TEXT NOT NULL
) STRICT;

CREATE TABLE ratings (
    account    INTEGER NOT NULL REFERENCES accounts,
    -- 'duel' or 'teams'.
    mode       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (account, mode)
) STRICT;
