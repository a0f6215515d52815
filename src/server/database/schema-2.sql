-- Each account's first try at a day's daily run.
CREATE TABLE first_tries (
    -- In UTC, such as '2026-12-25'.
    date    TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    -- As in the run's file, so that no other run and no older copy of this one can take its place.
    run     INTEGER NOT NULL,
    saves   INTEGER NOT NULL,
    -- 'unfinished', 'won', 'lost' or 'stopped'. Only an unfinished try changes.
    outcome TEXT NOT NULL,
    score   INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    turns   INTEGER NOT NULL,
    starter TEXT NOT NULL,
    PRIMARY KEY (date, account)
) STRICT;
