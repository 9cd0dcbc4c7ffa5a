-- A set-up lists its stages. Until now it had blocks, a knockout or both, and said so in three fields.
DROP TRIGGER events_stay;

WITH parts AS (
    SELECT
        id,
        setup ->> 'blocks' AS blocks,
        setup ->> 'qualify' AS qualify,
        json_object(
            'asked', json_object('name', 'block', 'kind', 'blocks', 'blocks', setup ->> 'blocks'),
            'intake', 'everyone',
            'terms', json_remove(setup -> 'terms', '$.rules'),
            'order', setup -> 'order',
            'walkover', setup ->> 'walkover'
        ) AS in_blocks,
        json_object(
            'asked', json_object(
                'name', 'knockout',
                'kind', 'knockout',
                'settings', json_remove(setup -> 'knockout', '$.rules', '$.game')
            ),
            'intake', 'everyone',
            'terms', json_remove(setup -> 'knockout', '$.rules'),
            'order', setup -> 'order',
            'walkover', setup ->> 'walkover'
        ) AS knockout
    FROM events
    WHERE json_valid(setup)
)
UPDATE events
SET setup = json_set(
    json_remove(setup, '$.blocks', '$.qualify', '$.knockout'),
    '$.stages',
    CASE
        WHEN blocks = 0 THEN json_array(json(knockout))
        WHEN qualify = 0 THEN json_array(json(in_blocks))
        ELSE json_array(json(in_blocks), json_set(
            knockout,
            '$.asked.from', json_object('stage', 'block', 'places', json_array(1, qualify)),
            '$.intake', json_object('places', json_object('of', 0, 'first', 1, 'last', qualify))
        ))
    END
)
FROM parts
WHERE parts.id = events.id;

CREATE TRIGGER events_stay BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
