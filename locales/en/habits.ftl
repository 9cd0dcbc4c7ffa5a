habits-heading = { $name }: { $played }
habits-played = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    } in { $matches } { $matches ->
    [one] match
   *[other] matches
    }
habits-percent = { $number }%
habits-thrown = { $name } { $count } ({ $percent })
habits-mix = Throws: { $moves }.
habits-kept = Keeps the same move { $cases }.
habits-kept-win = { $times } of { $chances } { $chances ->
    [one] time
   *[other] times
    } after a win
habits-kept-loss = { $times } of { $chances } { $chances ->
    [one] time
   *[other] times
    } after a loss
habits-kept-draw = { $times } of { $chances } { $chances ->
    [one] time
   *[other] times
    } after a draw
habits-no-reply = No single move gains anything against this mix.
habits-reply = Against this mix, throwing { $name } wins { $margin } more than it loses in 100 rounds.
habits-luck = That may well be luck.
habits-none = No clear habit.
habits-some = Habits:
habits-finding = { $habit }: { $times } times out of { $chances }, where chance gives about { $expected }.
habits-finding-short = { $habit }: { $times } of { $chances }
habits-countered = Someone who counted on it would have won { $won } of those { $chances } rounds, and lost { $lost }.
habits-summary = Of { $players } players, { $count ->
    [0] none has
    [one] 1 has
   *[other] { $count } have
    } a clear habit. Chance alone gives one to fewer than 1 player in 20.
habits-summary-short = { $count } of { $players } { $count ->
    [one] has
   *[other] have
    } a clear habit
habits-habit = Habit
habits-players = Players
habits-title = { $game }: what the players tend to do
habits-everyone = All players
habits-moves = Moves thrown
habits-keeps = Keeps the move after a
habits-after-win = win
habits-after-loss = loss
habits-after-draw = draw
habits-best-reply = Best reply, and its
habits-best-reply-unit = lead in 100 rounds
habits-key = The mark on a bar is what chance gives. A reply in grey may be luck.
habits-clearest = The { $shown } clearest of { $players } players are shown.
habits-other-moves = others

habits-habit-favourite = Favours { $name }
habits-habit-avoids = Avoids { $name }
habits-habit-follows-own = After throwing { $cue }, throws { $name }
habits-habit-follows-other = After the opponent's { $cue }, throws { $name }
habits-habit-copies-own = Repeats their last move
habits-habit-copies-other = Copies the opponent's last move
habits-habit-beats-own = Throws what beats their own last move
habits-habit-beats-other = Throws what beats the opponent's last move
habits-habit-loses-to-own = Throws what loses to their own last move
habits-habit-loses-to-other = Throws what loses to the opponent's last move
habits-habit-switches = Changes move
habits-habit-stays-win = Keeps the move after a win
habits-habit-stays-loss = Keeps the move after a loss
habits-habit-stays-draw = Keeps the move after a draw
habits-habit-shifts-win = Changes move after a win
habits-habit-shifts-loss = Changes move after a loss
habits-habit-shifts-draw = Changes move after a draw
habits-habit-in-order = Goes on to the next move in the list
habits-habit-cycle = Throws the same as { $rounds } rounds before
