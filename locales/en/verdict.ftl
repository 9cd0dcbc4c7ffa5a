verdict-hand-colon = {" : "}
verdict-hand-won = Player { $number } won the match.
verdict-hand-drawn = The match ended in a draw.
verdict-hand-in-progress = The match is in progress.
verdict-won = { $name } has won.
verdict-leads = { $name } is winning.
verdict-level = All square.
verdict-drawn = The game is drawn.
