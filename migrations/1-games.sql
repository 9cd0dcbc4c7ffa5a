-- "Rfre": marks the file as Referee's.
PRAGMA application_id = 1382445669;

-- Keys, and the address that was printed last. The only values that ever change.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    -- JSON: the game, its rules, its sides and its settings.
    setup TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT;

CREATE TABLE game_actions (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    -- JSON.
    action TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, number),
    UNIQUE (game, id)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER games_stay BEFORE UPDATE ON games
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER games_are_kept BEFORE DELETE ON games
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER game_actions_stay BEFORE UPDATE ON game_actions
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER game_actions_are_kept BEFORE DELETE ON game_actions
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
