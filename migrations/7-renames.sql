-- A list of events finds each one's last name, and whether it is cancelled, without reading its log.
CREATE INDEX event_entries_about_the_whole ON event_entries (event, number)
WHERE instr(action, '_event"') > 0;
