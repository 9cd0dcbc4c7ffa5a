card-player = Player { $number }
card-round = Round
card-hoop = Hoop
card-won-by = Won by
card-why = Why
card-score = Score
card-stroke = Stroke
card-lead = Lead
card-draw = draw
card-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
card-first-to = first to { $target }
card-targets = targets { $first } and { $second }
card-croquet = Golf croquet
card-length = { $points }-point game
card-by-two = two-hoop advantage
card-match-drawn = The match ended in a draw.
card-verb = { $winner } { $verb } { $object }
card-beats = { $winner } beats { $object }
card-beats-plain = { $winner } beats { $loser }
card-same = Both show { $name }
card-neither = Neither { $first } nor { $second } wins
card-by-hoop = Stroke { $number }: { $ball } scores
card-by-double = Stroke { $number }: { $ball } scores two
card-by-opponent = Stroke { $number }: { $ball } puts the other side through
card-awarded = First through the hoop
card-next-hoop = Next: hoop { $hoop }.
card-next-ball = Next: hoop { $hoop }, { $ball } to play.
card-blue = blue
card-red = red
card-black = black
card-yellow = yellow
card-green = green
card-pink = pink
card-brown = brown
card-white = white
card-balls = { $first } and { $second }
card-ahead = { $name } ahead
card-share = share of target
card-key = A filled disc won its round.
card-on-time = ended on time
card-conceded = conceded
card-conceded-by = { $name } conceded the match.
card-time-called = The game ended on time: { $score }.
card-games = Games: { $score }.
card-game-won = Game { $number } went to { $name }.
card-void = The match is void.
card-typed = The manager typed this result: { $score }.
card-typed-winner = The manager typed this result, with no score.
card-typed-void = The manager typed that this match does not count.
card-withdrawal = A player withdrew, so this match was not decided by its taps.
card-set-aside = A change to an earlier match put other players in this one.
card-tapped = The taps, which do not count, had { $score }.
card-match-id = match { $id }
card-skipped = { $count ->
    [one] 1 round with a missed throw is left out.
   *[other] { $count } rounds with a missed throw are left out.
    }
card-best-of = { $count ->
    [1] one game
    [2] two games
   *[other] best of { $count }
}
card-off-handicaps = off handicaps
card-partners = { $first } ({ $first_ball }) and { $second } ({ $second_ball })
