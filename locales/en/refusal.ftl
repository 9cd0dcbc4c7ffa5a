refusal-not-json = The body is not JSON: { $detail }
refusal-bad-field = The request is not in the right form: { $detail }
refusal-too-large = The body is larger than { $limit } KiB.
refusal-too-slow = The body stopped arriving. Send it again.
refusal-no-key = This needs a key. Open the link or the QR code that the manager gave you.
refusal-wrong-key = This key does not allow that. It may have been replaced: ask the manager for the new link.
refusal-not-found = There is no such page, game or event.
refusal-wrong-method = This call does not take that method.
refusal-conflict = Someone else has changed this since you last saw it.
refusal-bad-id = The id of an action or a request is 1 to { $limit } characters.
refusal-too-many-actions = A log holds at most { $limit } actions.
refusal-too-many-streams = At most { $limit } screens can watch at once. Close one, or try again later.
refusal-disk-full = The disk of the computer that keeps score is full, so this was not saved. Ask the manager to free some space.
refusal-storage = The computer that keeps score could not use its file, so nothing was saved: { $detail }
refusal-address-is-fixed = The network can be chosen only when Referee is started with --lan and without --address.
refusal-not-own-address = This computer does not have the address { $address }.
refusal-bad-backup = That backup is gone, is damaged, or is from a newer release. Nothing has changed. Choose another.
refusal-not-set-aside = Nothing has changed, because the present scores could not be backed up first: { $detail }
refusal-key-is-fixed = The manager's key comes from REFEREE_MANAGER_KEY. Change it there, and restart.
refusal-unknown-game = There is no game named "{ $name }". Choose from { $games }, or send the text of a rules file as "rules".
refusal-bad-rules = The rules have a fault at line { $line }: { $detail }
refusal-empty-name = A name is empty. Type one for each side.
refusal-bad-name = A name has at most 1,000 characters and no control characters. Type it again.
refusal-several-columns = "{ $row }" has several columns. Give each entrant as one name, and a pair as "Ada & Bea".
refusal-repeated-name = "{ $name }" is there twice. Add an initial to tell two players apart.
refusal-bad-setting = { $name ->
    [first_to] A target must be in the range { $allowed }.
    [rounds] The number of rounds must be in the range { $allowed }.
    [lawns] The number of lawns or desks must be in the range { $allowed }.
    [games] Each player needs at least 1 game.
    [strokes] Extra strokes must be in the range { $allowed }.
    [extra_strokes] Extra strokes must be in the range { $allowed }.
    [handicaps] A handicap must be in the range { $allowed }.
    [play] Extra strokes and handicaps belong to handicap play. Leave them out, or choose that.
    [win_by_two] An Advantage game cannot be won by two hoops. Choose one or the other.
    [name] The name “{ $allowed }” has a meaning of its own here. Choose another.
   *[other] The values allowed for "{ $name }" are: { $allowed }.
}
refusal-foreign-setting = { $name ->
    [length] A length in hoops does not apply to a hand game. Check each stage’s length.
    [rounds] A number of rounds does not apply to croquet. Check each stage’s length.
    [play] A hand game is not played off handicaps. Check each stage.
   *[other] "{ $name }" does not apply to this game.
}
refusal-uneven-by-two = The two-hoop ending needs the same target for both sides.
refusal-draw-in-series = A match of several games cannot have a drawn game.
refusal-unknown-move = "{ $name }" is not a move of this game.
refusal-nothing-to-undo = There is nothing to undo.
refusal-game-over = The match is over. Undo the last action if that is wrong.
refusal-between-games = This game is over. Go on to the next game, or undo.
refusal-game-not-over = This game is not over yet.
refusal-stroke-after-hoop = This game is scored hoop by hoop, so it cannot go back to strokes.
refusal-other-family = That action is not part of this game.
refusal-time-is-up = Time has already been called.
refusal-no-extra-stroke = That side has no extra stroke left.
refusal-extra-out-of-turn = An extra stroke follows a stroke of the same side.
refusal-extra-scores = An extra stroke cannot score for the side that takes it.
refusal-late-join = A game can be joined only before anything else in it is scored.
refusal-impossible-score = This game cannot have that score.
refusal-winner-starts = The loser of a game starts the next.
refusal-no-plain-record = A plain record would lose some of this game. Download its log.
refusal-too-long-to-draw = A picture shows at most { $limit } rounds or hoops.
refusal-too-few-players = An event needs at least 2 players, and 2 in every block. Add names, or choose fewer blocks.
refusal-too-big-event = An event has at most { $players } players, { $matches } matches in its stages' first draws, and { $all } with their later rounds. Choose more blocks or fewer rounds, or split the event.
refusal-event-full = An event can grow to at most { $players } players and { $matches } matches. Start another event for the rest.
refusal-too-many-qualifiers = The smallest block has { $size } players, so no more than that can qualify from each.
refusal-too-few-qualifiers = { $stage } would have fewer than 2 players. Let it take more places or rounds, or leave it out.
refusal-unknown-match = There is no match { $id }. Use a number from the list of matches.
refusal-unknown-player = Nobody here is named "{ $name }". Use a name from the list of players.
refusal-unknown-block = There is no block "{ $name }". Use one of the event's blocks, or leave it out.
refusal-unknown-lawn = { $venue ->
    [desk] There is no desk { $lawn }. Choose one from 1 to { $count }.
   *[lawn] There is no lawn { $lawn }. Choose one from 1 to { $count }.
}
refusal-bad-score = "{ $score }" is not a score. Write 7-4, 6-5t, "7-4, 5-7, 7-6", +3 or w/o.
refusal-impossible-result = "{ $score }" cannot happen in a game of this length. Check the score.
refusal-doubtful = { $doubt ->
    [draw] { $score } would be a draw, which this match does not allow. Check the score, or say who won.
    [single] { $score } is several games, but this match is one game.
    [two] { $score } is not the two games that this match has.
    [series] { $score } is not how a best of { $games } ends. Check that every game is there, and no more.
    [behind] By { $score } the other side won. Check the winner, and whose points come first.
    [short] { $score } is short of a whole game. If time was called, add t, as in 6-5t.
    [long] { $score } is more rounds than this game has.
   *[other] { $score } is an unusual result. Check it.
}
refusal-changed = This match has changed since you opened it. { $outcome ->
    [first] { $first } v { $second } has ended { $score }, and { $first } has won.
    [second] { $first } v { $second } has ended { $score }, and { $second } has won.
    [drawn] { $first } v { $second } has ended { $score }, a draw.
   *[open] { $first } v { $second } now stands at { $score }.
} Your entry would replace that.
refusal-no-result = Give a score, a winner, or both.
refusal-knockout-draw = A knockout match needs a winner. Give a score that is not level, or say who won.
refusal-sides-unknown = Match { $id } does not have both its players yet. Enter the earlier results first.
refusal-match-withdrawn = A player in this match has withdrawn. If that was a mistake, the manager can reinstate them.
refusal-not-typed = Match { $id } has no typed result to take away. Type the right result, or undo { $venue ->
    [desk] at the desk
   *[lawn] at the lawn
}.
refusal-already-withdrawn = { $name } has already withdrawn.
refusal-not-withdrawn = { $name } has not withdrawn.
refusal-against-self = Nobody plays against themselves. Choose two players.
refusal-blocks-ended = That stage has ended.
refusal-no-bye = The knockout has begun, and has no bye left for a late entry. If a player has not come, rename them to give the newcomer their place.
refusal-not-open = Match { $id } is not waiting to be played, so it cannot be moved.
refusal-has-begun = Match { $id } has begun, so it keeps its place until it is over or is given another.
refusal-bad-move = A move takes one of the fields "lawn" and "to".
refusal-not-a-tie = A ruling names exactly the players of one unbroken tie, the best first.
refusal-unplayed = These matches have no result: { $matches }. Confirm to make them void. You can still type their results afterwards.
refusal-tie = A ruling must first settle who qualifies among: { $names }.
refusal-affected = This changes who plays in: { $matches }. Confirm to put the right players there; any results of those matches are set aside.
refusal-going-out = Out: { $names }.
refusal-coming-in = In: { $names }.
refusal-right-qualifiers = There is no qualifier to put right.
refusal-no-winner = That score does not say who won. Choose the winner.
refusal-bad-walkover = A walkover counts as a win such as "7-0", with the winner's points first, or as "greatest" or "none".
refusal-result-typed = The manager has entered this match's result, so it takes no more taps.
refusal-set-aside = A correction changed who plays this match, so this game was set aside.
refusal-later-match = A later match depends on this result. Ask the manager to correct it.
refusal-match = match { $id } ({ $first } v { $second })
refusal-winner-of = the winner of match { $id }
refusal-id-reused = That id has already been used for something else, so this was not saved. Send it with a new id.
refusal-log-full = This game has reached its limit of { $limit } actions. Call time, concede, or ask the manager to type the result.
refusal-file-gone = Nothing is being saved: the file that holds the scores has been deleted, moved or replaced. The manager must put it back, or start Referee again from the newest backup.
refusal-file-busy = Another program has locked the file that holds the scores, so this was not saved. The manager must close that program.
refusal-private = Only the manager can see this: it is hidden, or has not been played for 14 days. The manager can make it public again.
refusal-unknown-host = This server does not answer to "{ $name }". Use the address that it printed, or start it with --host and that name.
refusal-hidden = The manager has hidden this game, so it takes no more taps.
refusal-in-event = This game is part of an event. Change it on that event's page.
refusal-too-few-left = Fewer than 2 players are left for { $stage }. Confirm to do without it, or first reinstate anyone who has withdrawn.
refusal-loser-of = the loser of match { $id }
refusal-new-match = the new match { $id }
refusal-repeats = These would meet again: { $matches }. Confirm to let them.
refusal-second-bye = { $name } has had a bye already. Confirm to give another.
refusal-stages-twice = Give "stages", or "blocks", "qualify" and "knockout", but not both.
refusal-too-many-stages = An event has 1 to { $limit } stages.
refusal-too-many-round-formats = At most { $limit } rounds of a stage can have settings of their own.
refusal-unknown-stage = There is no stage named "{ $name }". Use the name of one of the event's stages.
refusal-repeated-stage = Two stages are named "{ $name }". Give each its own name.
refusal-foreign-to-kind = "{ $name }" does not apply to { $stage }, whose kind is "{ $kind }". Leave it out.
refusal-bad-from = Say whom { $stage } takes from its source: give one of "places" and "losers_of".
refusal-fed-by-later = { $stage } can take players only from a stage before it. Change the order of the stages, or its source.
refusal-no-places = { $stage } takes places from a stage with no table of players. From a knockout, take the losers of some rounds.
refusal-no-such-places = { $stage } takes places that no block has. Choose a first and a last from 1 to { $largest }.
refusal-no-losers = { $stage } takes losers from a stage that is no knockout. Take some of its places instead.
refusal-no-such-rounds = { $last ->
    [0] { $stage } takes losers from a knockout that has only a final. Leave it out, or add players.
   *[other] { $stage } can take the losers of rounds 1 to { $last }, which come before the final. Choose among those.
}
refusal-sent-twice = { $stage } and { $other } would take the same players. Give them places or rounds that do not overlap.
refusal-sent-to-third-place = { $stage } would take the losers of the semi-finals, who play for third place. Leave out one or the other.
refusal-small-block = { $stage } would have a block of fewer than 2 players. Choose fewer blocks.
refusal-bad-rounds = { $stage } has { $players } players, so choose from { $least } to { $most } rounds.
refusal-no-such-round = { $stage } has no round { $round } to give settings to. Leave those out.
refusal-no-final = { $stage } is no knockout, so it has no final or semi-finals. Give its rounds by number.
refusal-can-end-level = A match of two games can end level, and { $stage } needs a winner. Give it 1, 3 or 5 games.
refusal-takes-everyone = { $stage } has teams, or blocks that are placed by hand, so it must take everyone.
refusal-not-placed = { $name } is in none of the blocks of { $stage }. Put them in one.
refusal-placed-twice = { $name } is twice in the blocks of { $stage }. Take one out.
refusal-no-team = { $name } has no team. Give every player one, and both players of a pair the same.
refusal-not-two-teams = A match between teams needs exactly two, and these players have: { $teams }.
refusal-same-team = { $names } are in one team. List only matches between the two teams.
refusal-no-team-matches = One team has only single players, and the other only pairs. List the matches, or enter both alike.
refusal-stage-waits = { $stage } takes its players from { $other }, which has not got that far. Finish or end that first.
refusal-stage-feeds = { $other } takes its players from { $stage }. Drop or change { $other } first.
refusal-stage-begun = There has been play in { $stage }, or in a stage that it leads to, so its draw stands. You can still change the length of matches that have not begun.
refusal-only-stage = This is the event's only stage. Change it, or add another first.
refusal-too-few-for-round = Fewer than 2 players of { $stage } are here for its next round. Bring someone back from their pause, or end the stage.
refusal-cannot-count = That match cannot count in { $stage }. Both must be in one of its tables, in different teams if it has teams, and in a Swiss without a match or a bye this round.
refusal-no-swap = Choose two players of one Swiss who are not playing each other, and of whom at least one is in its latest round.
refusal-too-late-to-swap = Match { $id } has begun or has a result, so its players stay.
refusal-cancelled = This match has been called off.
refusal-paused = A player of match { $id } is paused. End their pause first.
refusal-elsewhere = Another event is using that { $venue ->
    [desk] desk
   *[lawn] lawn
}, or a player of this match. Wait until that game is over.
refusal-no-lawns = This event has no { $venue ->
    [desk] desks
   *[lawn] lawns
}. Type the result, or give it some.
refusal-colours-taken = With two games on a lawn, the second has the second colours. Do not choose those for every game too.
refusal-bad-date = "{ $date }" is not a date. Write it as 2026-05-03.
refusal-bad-handicap = The handicap of { $name } must be from -6 to 20, and any index a whole number of up to nine digits. In a pair, each player has their own.
refusal-bad-roster = { $row ->
    [0] The list cannot be read: { $detail }.
   *[other] Row { $row } of the list: { $detail }.
}
refusal-roster-encoding = upload the workbook itself, save it as CSV UTF-8, or paste its cells
refusal-several-lists = Several sheets of that workbook have names. Paste the cells of the one that you want.
refusal-in-two-stages = { $name } has earned a place in { $earned }, and stays in { $kept } too, as nobody is left to take that place.
refusal-whose-extra-stroke = Both partners have extra strokes. Say whose this one is.
refusal-uneven-handicaps = Give one handicap for each side, or two for each.
refusal-game-needs-handicaps = Handicap play needs every player’s handicap.
refusal-game-needs-targets = Advantage play needs each side’s target.
refusal-by-seat = In an event that is played off handicaps, strokes and targets follow the players. Leave out “{ $name }”, and give the members their handicaps.
refusal-no-targets = This Advantage match has no targets, so its score does not say who won. Take away any result, and give it its targets first; for a single game, naming the winner is enough.
refusal-not-by-targets = The targets of this match do not allow { $score }. Type each side’s hoops, and check the targets.
refusal-others-lack-too = These have no handicap either: { $names }.
refusal-no-cards = This event keeps no handicap cards.
refusal-bad-targets = { $row ->
    [0] The table of targets cannot be read: { $detail }.
   *[other] Row { $row } of the table of targets: { $detail }.
}
refusal-strokes-and-targets = A match has extra strokes or targets, and never both.
refusal-bad-allowance = { $play ->
    [handicap] This match takes extra strokes: from 0 to 99 for each player.
    [advantage] This match takes targets: from 1 to 99 for each side.
   *[level] This match is level, and has no extra strokes or targets.
}
refusal-allowance-in-use = Match { $id } has begun, so its targets stay, and a player who has extra strokes can only get more. If they were wrong, type the result with its winner.
refusal-partners-moved = { $name } have played with extra strokes, which belong to each player. Keep the partners in the same order.
refusal-or-no-cards = Only the cards need them, and those can be turned off under “Tie-break order and more settings”.
refusal-event-cancelled = This event has been cancelled. The manager can take that back.
refusal-made-void = This match has been made void, so it takes no more taps.
refusal-no-order = Tick at least one thing to rank the tables by.
refusal-strokes-twice = "extra_strokes" disagrees with "strokes" or "handicaps". Leave it out.
refusal-stage-ended = This match’s stage has ended. The manager can still correct its result by typing it.
refusal-last-save = The last save failed, and this notice stays until one succeeds. { $why }
refusal-other-round = That throw was for another round, so it does not count.
refusal-already-thrown = You have already thrown in this round, and a throw is final.
refusal-not-secret = This game is not played with secret throws.
