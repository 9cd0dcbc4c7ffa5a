# $venue is "lawn" in croquet and "desk" in a hand game.

## Every page of an event

day-events = Events
day-follow = { $name }: standings
day-no-event = There is no such event, lawn or desk
day-lawn = { $venue ->
    [desk] Desk { $lawn }
   *[lawn] Lawn { $lawn }
}
day-match = Match { $id }
day-extra-match = Extra match
day-waiting = Waiting
day-void = Void
day-free = Free
day-next = Up next
day-finished = All matches have been played.
day-go-on = { $count ->
    [one] The winner goes on
   *[other] Top { $count } go on
}
day-page = Page { $page } of { $count }
day-pause = Stop turning pages
day-resume = Turn pages

## Setting up

day-events-are = A club day or a class tournament: blocks, a knockout or both.
day-new = New event
day-name = Name of the event
day-names = Players: one a line, best seed first
day-player-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}
day-match-count = { $count ->
    [one] 1 match
   *[other] { $count } matches
}
day-then-knockout = then a knockout of { $count }
day-shape = Format
day-shape-both = Blocks, then a knockout
day-shape-blocks = Blocks only
day-shape-knockout = Knockout only
day-blocks = Number of blocks
day-qualify = Qualifiers from each
day-lawn-count = { $venue ->
    [desk] Number of desks
   *[lawn] Number of lawns
}
day-as-blocks = As in the blocks
day-knockout-length = Length in the knockout
day-knockout-count = Rounds or wins in the knockout
day-knockout-match = Match in the knockout
day-more-settings = Tie-break order and more settings
day-order = Rank each block by
day-up = Move up: { $name }
day-down = Move down: { $name }
day-see-draw = See the draw
day-draw-hint = Fill in the form and choose “See the draw”. Nothing starts until you have seen it.
day-heading = The first player is “{ $name }”, which looks like a column’s heading.
day-drop-heading = Leave it out
day-start = Start the event

## Managing

day-manage = Manage the event
day-lawns = { $venue ->
    [desk] Desks
   *[lawn] Lawns
}
day-screen = Clubhouse screen
day-never-heard = No phone heard yet
day-heard = { $minutes ->
    [0] Phone heard just now
   *[other] Phone last heard { $minutes } min ago
}
day-open-match = Result or move…
day-nobody-waits = No match is waiting.
day-matches = Matches
day-matches-hint = Choose one to type or correct its result, or to move it.
day-find = Name or number
day-show = Show
day-show-all = All
day-show-open = To play
day-show-played = Finished
day-more-matches = And { $count } more. Type a name to find one.
day-none-found = No match fits that.
day-players = Players
day-players-hint = Choose one to rename, withdraw or reinstate.
day-papers = Paper and files
day-print-draw = Print the draw
day-print-results = Print the results
day-csv-comma = CSV with commas
day-csv-semicolon = CSV with semicolons
day-conflict = Something else was entered since you opened this, so it was not saved. Check that it is still right, and try again.
day-ask-changed = This match has changed
day-ask-doubtful = Is this result right?
day-save-anyway = Save it anyway
day-ask-affected = This changes later matches
day-ask-unplayed = Some matches are unplayed
day-ask-too-few-qualifiers = Too few are left
day-save = Save

## One match

day-so-far = Score so far: { $score }
day-score = Score, with { $name } first
day-score-forms = Such as 7-4, or 6-5t on time, or 7-4, 5-7, 7-6.
day-winner = Winner
day-by-score = As the score says
day-save-result = Save the result
day-correct-result = Correct the result
day-absent = Someone did not come
day-walkover = Walkover: { $name } wins
day-neither = Neither came
day-reopen = Take this result away
day-sides-unknown = Who plays here depends on earlier matches.
day-move = Move this match
day-move-to = { $venue ->
    [desk] To this desk
   *[lawn] To this lawn
}
day-move-now = Move it there now
day-move-next = To the front of the queue
day-move-last = To the back of the queue

## Players, ties and the day as a whole

day-rename = Rename
day-withdraw = Withdraw
day-withdraw-means = Their results stand. If they would have qualified, the next in line goes on. In the knockout, their next opponent gets a walkover. You can take a withdrawal back.
day-withdraw-void = Withdraw, and void their results
day-withdraw-void-means = Block matches still to play: { $count }. Either none of their block matches counts, played or not:
day-withdraw-keep = Withdraw, and keep their results
day-withdraw-keep-means = Or what they have played stands, and the rest are walkovers. You can take either back.
day-reinstate = Reinstate
day-reinstate-means = This player has withdrawn. Reinstating them brings back their matches, unless play has gone on from them. A place in the knockout is theirs again only until it begins.
day-enter = Late entry
day-enter-do = Enter the player
day-enter-means = They meet everyone in their block, at the back of the queue.
day-enter-bye = They take the place of a bye, if one is left.
day-smallest-block = The smallest
day-add = Add a match
day-add-do = Add the match
day-add-means = It counts in the standings if both are in one block and the blocks have not ended.
day-change-lawns = { $venue ->
    [desk] Change the desks
   *[lawn] Change the lawns
}
day-change-lawns-means = { $venue ->
    [desk] The highest numbers close first, and their matches wait for another desk. A new desk needs its code printed.
   *[lawn] The highest numbers close first, and their matches wait for another lawn. A new lawn needs its code printed.
}
day-ties = Ties and rulings
day-tie = Block { $block }: { $names } share place { $place }.
day-tie-across = Block { $block }: nothing separates { $names }, and not all of them can qualify.
day-tie-ruled = Block { $block }: your ruling is { $names }.
day-rule = Rule on the tie
day-rule-again = Change the ruling
day-rule-means = Put them in order, the best first
day-rule-do = Save the ruling
day-blocks-done = Every block match has a result.
day-advance = Draw the knockout
day-advance-do = Draw it now
day-advance-means = The knockout is drawn from the standings as they are, and starts at once. You can still correct a result afterwards.
day-end-blocks = End the blocks early
day-end-blocks-do = End them now
day-end-blocks-means = For rain, or when time runs out. Unplayed matches become void; you will see which before you confirm.
day-wrong-qualifiers = A corrected rule changes who should have qualified: { $names } in place of { $drawn }. The knockout stays as it was drawn unless you put it right.
day-left-out = A corrected rule changes who should have qualified: { $names } too. The knockout stays as it was drawn unless you put it right.
day-voided-results = { $name } had played every block match before withdrawing. Those results were made void, and others would qualify if they stood. To count them, reinstate the player and withdraw them again.
day-other-winner = By a corrected rule, the typed score of { $fixture } gives it to the other side. The result stays as it is unless you save it again.
day-requalify = Put the knockout right
day-requalify-means = You will see who goes out and who comes in before anything changes.

## The codes

day-codes = { $venue ->
    [desk] QR codes for the desks
   *[lawn] QR codes for the lawns
}
day-codes-hint = { $venue ->
    [desk] Put one at each desk. It works all day, and anyone who scans it can score there.
   *[lawn] Put one at each lawn. It works all day, and anyone who scans it can score there.
}
day-print = Print
day-scan = { $venue ->
    [desk] Join the Wi-Fi, then scan this to score the game at this desk.
   *[lawn] Join the Wi-Fi, then scan this to score the game on this lawn.
}
day-replace-code = Replace the code
day-code-replaced = This is the new code. Print it again.

## At a lawn

day-no-key-why = Scan the QR code where you play, or ask the manager for it.
day-stale-key = This code has been replaced. Scan the new one to go on scoring.
day-idle = { $venue ->
    [desk] This desk is free. Its next match will appear here.
   *[lawn] This lawn is free. Its next match will appear here.
}
day-next-match = Next match: { $names }
day-previous = The previous match
day-moved = { $venue ->
    [desk] This match has moved to desk { $lawn }. Scan the code there.
   *[lawn] This match has moved to lawn { $lawn }. Scan the code there.
}
day-sent-back = { $venue ->
    [desk] This match has left the desk, and will be played later.
   *[lawn] This match has left the lawn, and will be played later.
}
day-reopened = Another match has taken its place, but you can still finish this one here.
day-unreported = This result is not sent yet. Take the phone to where there is a signal, and the next match will appear.
day-quiet = Phone quiet for { $minutes } min
day-holding = Taps held on the phone: { $count }
day-quiet-warning = The scorer’s phone has been quiet for { $minutes } min, and may hold taps that have not arrived. Ask the scorer before you type a result.
day-holding-warning = The scorer’s phone holds taps that have not been saved: { $count }. Ask the scorer before you type a result.
