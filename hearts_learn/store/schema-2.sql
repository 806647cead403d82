-- What version 2 adds.

-- `versions` names its latest saves, the last one last. Those tell an older copy of a study from one that went another way.
CREATE TABLE studies (
    learner TEXT, id TEXT, title TEXT NOT NULL, text TEXT NOT NULL, versions TEXT NOT NULL, at REAL NOT NULL,
    PRIMARY KEY (learner, id)
);
-- Each deal that was finished at a table.
CREATE TABLE deals (
    learner TEXT, id TEXT, at REAL NOT NULL, deal TEXT NOT NULL, seat INTEGER NOT NULL, variant TEXT NOT NULL,
    number INTEGER NOT NULL, score INTEGER NOT NULL, is_whole INTEGER NOT NULL, PRIMARY KEY (learner, id)
);
-- What the coach found in one deal, as JSON. One that was played at a table has the same id in `deals`.
CREATE TABLE reviews (
    learner TEXT, id TEXT, at REAL NOT NULL, hand TEXT NOT NULL, at_table INTEGER NOT NULL, counts INTEGER NOT NULL,
    findings TEXT NOT NULL, PRIMARY KEY (learner, id)
);
