statement-input = Input
statement-output = Output
statement-sample = Sample { $number }
statement-lenience = White space, letter case and accents do not matter, and a prompt may come before the answer. Print nothing after it. Hand in your program as one file.

statement-hand-task = Write a program that reads the record of a match, and says who won each round and the match.
statement-hand-input = One line, with two letters for each round: the first player's move and then the second's. A match usually has { $usual } rounds, but may have from 1 to { $most }. The letters are { $moves }.
statement-hand-rounds = On the first line, give each round's two letters, a colon, a space, its winner and a tab. The winner is 1 or 2, or 0 for a draw.
statement-hand-verdict = On the second line, give the rounds that the first player won, a colon between spaces, the rounds that the second won, and a full stop. After a space, end with one of the sentences “{ $first }”, “{ $second }” and “{ $drawn }”

statement-croquet-game = In golf croquet, two teams race to put their balls through the same hoops. The first has the blue and black balls, and the second the red and yellow. They take turns, one stroke each, and the first team begins. The first team to have 7 hoops has won, and nothing that happens after that counts.
statement-croquet-task = Write a program that reads the strokes of a game, which may not be over yet, and says how it stands.
statement-croquet-input = Four lines. The first two are the teams' names, each of at most { $name } characters, which may hold spaces. The third is the number of strokes, from 1 to { $most }. The fourth has a letter for each stroke.
statement-croquet-letters = S scores nothing. H is one hoop for the team that struck. D is two hoops for that team, but only one if it already has 6. O is one hoop for the other team.
statement-croquet-output = One line: the first team's name and its hoops, then the second team's name and its hoops, all parted by spaces, and a full stop. After a space, end with “NAME has won.” if a team has 7 hoops, “NAME is winning.” if a team leads with fewer, and “All square.” otherwise. NAME is that team's name.
