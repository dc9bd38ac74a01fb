### A record is a game that is written down: pasted in from elsewhere, or exported.

paste-title = Paste a game
paste-text = A link, a list of moves, or SGF
paste-file = Or choose a file
paste-open = Open
paste-loading = Loading…
paste-not-loaded = This didn’t load. Check your connection, and try again.
paste-two-ways = This can be read in two ways. Which one is yours?
paste-by-board = Board and square
paste-by-row = Row and column
paste-first-move = { $mark } begins with { place }.

## Why one can't be opened.

paste-too-large = That is too large: a game has at most 100 KB.
paste-no-moves = There are no moves in that. Paste a link to a round, or moves such as h8 i9 j10.
paste-only-a-position = That link has a position, but not the moves that led to it. Copy the link with “actions” in it.
paste-other-game = That SGF file is of another game, such as Go.
paste-damaged = That file is damaged or cut short.
paste-set-up-midway = After move { $number }, that file adds or removes marks. Here a round has only moves.
paste-uneven-setup = That file sets up a position that taking turns can’t lead to.
paste-too-many-variations = That SGF file has too many variations. Save only its main line.
paste-no-such-board = There is no board of { $board } here. Ours are square, from 4×4 to 15×15.
paste-out-of-turn = Move { $number } is a pass, or is out of turn. Here the two sides always take turns.
paste-not-a-move = Move { $number }, “{ $name }”, is not a square on this board ({ $game }, { $size }×{ $size }).
paste-taken = Move { $number }, { $name }, is on a square that is already taken.
paste-round-over = Move { $number }, { $name }, comes after the round is over.
paste-other-board = Move { $number }, { $name }: { $mark } must play in the { small-board } board.
paste-closed = Move { $number }, { $name }: the { small-board } board is closed.

## On the analysis board, once it is open.

pasted-differs =
    { $recorded ->
        [side] The record says that { mark-name } won, but by our rules { mark-name } has no win here.
        [win] The record has a winner, but by our rules nobody has won here.
        [draw] The record says that it was a draw, but by our rules it isn’t one.
       *[longer] The record goes on, but by our rules a longer line wins too, so the round ends here.
    }
pasted-rows = Row 1 is at the top here. Renju sites have it at the bottom, so this board is theirs upside down.
pasted-first-game = That had several games. This is the first.
pasted-other-rules = This game was played by other rules than ours.

## Export.

export-title = Export
export-tried = Export the moves being tried, not the round as played
export-link = Link
export-list = List of moves
export-sgf = SGF
export-copy = Copy
export-save = Save
export-copied = Copied.
