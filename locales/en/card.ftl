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
card-balls = { $first } and { $second }
card-ahead = { $name } ahead
card-share = share of target
card-key = A filled disc won its round.
