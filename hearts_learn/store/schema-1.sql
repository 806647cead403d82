-- Version 1. Times are seconds since 1970. `learner` is "owner", or else the hash of a visitor's token.

CREATE TABLE learners (
    learner TEXT PRIMARY KEY, name TEXT NOT NULL DEFAULT '', code TEXT UNIQUE NOT NULL, at REAL NOT NULL
);
-- A browser that a recovery code has joined to an earlier learner, or that an erase has given a new one.
-- An erased learner has a row here too, with its id as `token_hash`.
CREATE TABLE browsers (token_hash TEXT PRIMARY KEY, learner TEXT NOT NULL, at REAL NOT NULL);

CREATE TABLE results (
    learner TEXT, id TEXT, at REAL NOT NULL, stars INTEGER NOT NULL, PRIMARY KEY (learner, id)
) WITHOUT ROWID;
CREATE TABLE attempts (
    learner TEXT, id TEXT, at REAL NOT NULL, puzzle TEXT NOT NULL, concept TEXT NOT NULL, credit REAL NOT NULL,
    difficulty REAL, PRIMARY KEY (learner, id)
) WITHOUT ROWID;
CREATE INDEX attempts_in_order ON attempts (learner, at);
CREATE TABLE matches (
    learner TEXT, id TEXT, at REAL NOT NULL, record TEXT NOT NULL, seat INTEGER NOT NULL, variant TEXT NOT NULL,
    total INTEGER NOT NULL, place INTEGER NOT NULL, PRIMARY KEY (learner, id)
);
CREATE TABLE mistakes (
    learner TEXT, id TEXT, at REAL NOT NULL, record TEXT NOT NULL, concept TEXT NOT NULL, variant TEXT NOT NULL,
    PRIMARY KEY (learner, id)
);
-- Where a table, an exercise or a score sheet stands, as JSON.
CREATE TABLE bookmarks (learner TEXT, id TEXT, at REAL NOT NULL, state TEXT NOT NULL, PRIMARY KEY (learner, id));

-- The rest follows from the attempts. It is kept so that no page has to read them all.
CREATE TABLE ratings (
    learner TEXT, day INTEGER, rating REAL NOT NULL, rated INTEGER NOT NULL, PRIMARY KEY (learner, day)
) WITHOUT ROWID;
CREATE TABLE skills (
    learner TEXT, concept TEXT, tries INTEGER NOT NULL, strength REAL NOT NULL, PRIMARY KEY (learner, concept)
) WITHOUT ROWID;
CREATE TABLE schedule (
    learner TEXT, puzzle TEXT, at REAL NOT NULL, due REAL, memory TEXT, PRIMARY KEY (learner, puzzle)
) WITHOUT ROWID;
