# Golf croquet. A help is a whole sentence, for the pupil.
mistake-double-on-six-makes-eight = a D on six makes eight
    .help = The game ends on the seventh hoop, so the second hoop of that D does not count.
mistake-double-on-six-is-nothing = a D on six scores nothing
    .help = Its first hoop counts, and wins the game.
mistake-double-scores-one = a D scores only one hoop
mistake-double-against-six = a D scores only one hoop when the other team has six
    .help = Only the striker's own score can cut a D short.
mistake-o-for-striker = O is given to the striker's team
    .help = An O is a hoop for the other team.
mistake-o-for-first-team = O is always given to the first team
    .help = An O is a hoop for whichever team did not strike.
mistake-o-for-second-team = O is always given to the second team
    .help = An O is a hoop for whichever team did not strike.
mistake-o-for-nobody = O scores nothing
    .help = An O is a hoop for the other team.
mistake-o-takes-a-hoop = O takes a hoop from the striker's team
    .help = An O is a hoop for the other team, and nobody loses one.
mistake-plays-on = strokes after the win still score
    .help = Stop as soon as a team has seven hoops.
mistake-plays-on-after-o = strokes after a win by O still score
    .help = After each stroke, look at both teams' scores.
mistake-misses-win-by-o = a win by O is not noticed
    .help = After each stroke, look at both teams' scores.
mistake-level-has-leader = a level game is given a leader
    .help = When the scores are equal, the sentence is "All square."
mistake-six-all-has-leader = 6-6 is given a leader
mistake-six-all-ends = the game ends at 6-6
    .help = The next hoop decides it.
mistake-two-ahead = a winner must be two hoops ahead
    .help = The seventh hoop wins, even at 7-6.
mistake-leader-has-won = a team that only leads is said to have won
    .help = Until it has seven hoops, it "is winning".
mistake-winner-is-winning = a team that has won is said to be winning
    .help = With seven hoops, it "has won".
mistake-other-team-leads = the team that is behind is said to be winning
mistake-two-strokes-each = each team takes two strokes in a row
    .help = The teams take turns, one stroke each.
mistake-second-team-starts = the second team strikes first
    .help = Check whether the strokes are counted from 0 or from 1.
mistake-scorer-plays-again = a team that scores strikes again
    .help = The teams take turns, whatever a stroke scores.
mistake-first-stroke-lost = the first stroke is not counted
mistake-last-stroke-lost = the last stroke is not counted
mistake-short-stroke-buffer = there is room for only 254 strokes
mistake-names-as-words = a team's name is cut at its first space
    .help = A name is a whole line.
mistake-short-name-buffer = a name of 30 characters loses its last

# Hand games. Among the winners, 0 is a draw.
mistake-pair = the round { $pair } { $given ->
    [1] is given to player 1
    [2] is given to player 2
    *[0] is called a draw
    }, but { $right ->
    [1] player 1 wins it
    [2] player 2 wins it
    *[0] it is a draw
    }
mistake-pair-won = { $one } is taken to beat { $other }
mistake-pair-drawn = { $one } against { $other } is taken for a draw
mistake-many-pairs = { $count } pairs get a wrong winner, among them { $some }
mistake-players-swapped = each round is given to the player who lost it
    .help = The first letter of a round is player 1's.
mistake-draws-have-winners = a round of two equal moves is given a winner
    .help = It is a draw, which is written 0.
mistake-sentence = { $right ->
    [1] a match that player 1 wins
    [2] a match that player 2 wins
    *[0] a drawn match
    } { $said ->
    [1] is given to player 1
    [2] is given to player 2
    *[0] is called a draw
    }
mistake-winners-swapped = the match is given to the player who lost it
mistake-scores-swapped = player 2's score is printed first
mistake-draws-count = a drawn round scores for { $side ->
    [1] player 1
    [2] player 2
    *[0] both players
    }
    .help = A drawn round scores for nobody.
mistake-scores-as-text = the scores are compared as text
    .help = As text, 10 comes before 9. Compare them as numbers.
mistake-sixteen-rounds = a match is taken to have 16 rounds
    .help = Take the number of rounds from the length of the line.
mistake-last-round-lost = the last round is not counted
mistake-rounds-overlap = the record is read one letter on at a time
    .help = Each round is two letters, so step by two.
