CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    -- JSON: its name, game, settings and tie-break order.
    setup TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT;

CREATE TABLE event_entries (
    event INTEGER NOT NULL REFERENCES events,
    number INTEGER NOT NULL,
    -- The manager's id and action, as JSON. Both are null for the draw, and for what a tap led to.
    id TEXT,
    action TEXT,
    -- JSON: what was decided. A later release replays this, and never decides it again.
    changes TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (event, number),
    UNIQUE (event, id)
) STRICT;

ALTER TABLE games ADD COLUMN event INTEGER REFERENCES events;

CREATE TRIGGER events_stay BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER events_are_kept BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER event_entries_stay BEFORE UPDATE ON event_entries
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER event_entries_are_kept BEFORE DELETE ON event_entries
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
