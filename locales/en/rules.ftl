rules-large-file = a rules file is at most 1 MiB
    .help = check that this is the rules file, and not a record
rules-not-utf8 = these bytes are not UTF-8
    .help = save the rules file as UTF-8
rules-other-version = this release does not read version { $version } of the format
    .help = write version = { $newest }, or use a newer release of Referee
rules-misspelt-key = unknown field `{ $key }`
    .help = did you mean `{ $meant }`?
rules-unknown-key = unknown field `{ $key }`
    .help = the keys here are { $keys }; the game's own keys go above the first [[moves]]
rules-no-name = missing field `name`
    .help = add a line such as name = "rock"; the game and every move need one
rules-repeated-key = duplicate key
    .help = keep one of the two; each move starts with a [[moves]] line of its own
rules-not-a-list = a list belongs here
    .help = a list goes in square brackets, beats = ["paper"], and a move starts with [[moves]]
rules-not-pairs = a table of pairs belongs here
    .help = write pairs in braces, as in verbs = {"{"} paper = "cuts" {"}"}
rules-unquoted-key = this key must be in quotes
    .help = put a key with an accent or a space in quotes, as in verbs = {"{"} "myš" = "chytí" {"}"}
rules-unquoted-text = text must be in quotes
    .help = write key = "text", with straight quotes
rules-bare-carriage-return = this line ends with a carriage return alone
    .help = save the file with LF or CRLF line ends
rules-not-a-number = a number belongs here
    .help = write the number without quotes, as in version = 1
rules-not-toml = { $detail }
    .help = write key = "text", with ordinary spaces, straight quotes, and commas in a list
rules-empty-text = this text is empty
    .help = write it as one short line of visible characters
rules-long-text = this text is longer than 1,000 characters
    .help = write it as one short line of visible characters
rules-control-in-text = this text holds the control character { $character }
    .help = write it as one short line of visible characters
rules-long-move-name = a move's name has at most { $limit } characters
    .help = shorten it
rules-punctuated-move-name = a move's name cannot hold a comma or start with #
    .help = rename it; in a record a comma parts two moves and # starts a comment
rules-unknown-move = there is no move named '{ $name }'
    .help = spell it as in that move's name, each in its own quotes, or add the move
rules-misspelt-move = there is no move named '{ $name }'
    .help = did you mean "{ $meant }"? If not, add the move
rules-letter-for-name = there is no move named '{ $name }'
    .help = write its name, "{ $meant }", not its letter
rules-bad-letter = '{ $text }' cannot be a letter
    .help = use one visible character, other than , and #
rules-unknown-language = this is not one of Referee's languages
    .help = use one of { $codes }
rules-own-language = the file itself is in '{ $code }'
    .help = say which language it is in, as in language = "sk"
rules-bad-icon = an icon is SVG path data of at most { $limit } characters
    .help = draw on a 24 by 24 grid, as in icon = "M12 2 22 22H2Z"
rules-bad-colour = a colour is # and six hex digits
    .help = write it as in colour = "#1565c0"
rules-no-moves = the game has no moves
    .help = add a [[moves]] section for each move, with its name, letter and beats
rules-too-many-moves = a game has at most { $limit } moves
    .help = remove this move and those after it
rules-some-letters = '{ $with }' has a letter and '{ $without }' has none
    .help = give every move a letter, or none of them
rules-repeated-letter = '{ $letter }' is already the letter of '{ $owner }'
    .help = choose another letter; upper and lower case are the same one
rules-joining-letters = '{ $own }' and '{ $other }' side by side make another character
    .help = choose another letter
rules-name-is-letter = the name '{ $name }' is also the letter of '{ $owner }'
    .help = change the name or the letter
rules-repeated-name = two moves are named '{ $name }'
    .help = rename one of them; upper and lower case are the same name
rules-beats-itself = '{ $name }' cannot beat itself
    .help = remove it; the same move on both sides is a draw
rules-listed-twice = '{ $other }' is listed twice
    .help = remove one, or put the move that you meant
rules-beat-each-other = '{ $name }' and '{ $other }' beat each other
    .help = keep it in one of the two lists, or in neither for a draw
rules-verb-without-win = '{ $name }' has a verb for '{ $other }', which it does not beat
    .help = add that move to beats, or remove the verb
