-- Each side's throws in a game that is played on two phones. A pair of them becomes a round in
-- `game_actions`, and until then nothing else reads the move. A backup leaves this table empty.
CREATE TABLE secret_throws (
    game INTEGER NOT NULL REFERENCES games,
    -- How many actions the game's log then had. Any further action leaves a lone throw behind.
    after INTEGER NOT NULL,
    side INTEGER NOT NULL,
    id TEXT NOT NULL,
    round INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, after, side),
    UNIQUE (game, side, id)
) STRICT, WITHOUT ROWID;
