-- The schema version whose shapes an entry's `changes` have. Older entries stay as they were written.
ALTER TABLE event_entries ADD COLUMN version INTEGER NOT NULL DEFAULT 3;

-- Until now a walkover had no score, and a stored event keeps its tables.
DROP TRIGGER events_stay;
UPDATE events SET setup = json_set(setup, '$.walkover', 'none') WHERE json_valid(setup);
CREATE TRIGGER events_stay BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
