-- The phone that made a tap, if it said.
ALTER TABLE game_actions ADD COLUMN device TEXT;

-- What the manager has changed of a single game.
CREATE TABLE game_corrections (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    -- JSON.
    correction TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;

CREATE TRIGGER game_corrections_stay BEFORE UPDATE ON game_corrections
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER game_corrections_are_kept BEFORE DELETE ON game_corrections
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
