### The frame of an article, and its diagrams. The articles themselves are in `articles/`.

article-contents = Contents
article-back = Back to the board
article-free = The game is free and needs no account.

## A diagram, for those who cannot see it.

diagram-marked =
    { $claim ->
        [win] Marked to win: { $places }.
        [block] Marked to block: { $places }.
        [draw] Marked as safe: { $places }.
        [fork] Marked to fork: { $places }.
        [threats] Marked as threats: { $places }.
        [loss] Marked as losing: { $places }.
       *[other] Marked: { $places }.
    }
diagram-analyze = Analyze: { $caption }
diagram-line =
    { $line ->
        [top-row] The top row: three X marks.
        [middle-row] The middle row: three X marks.
        [bottom-row] The bottom row: three X marks.
        [left-column] The left column: three X marks.
        [middle-column] The middle column: three X marks.
        [right-column] The right column: three X marks.
        [falling] The diagonal from top left: three X marks.
       *[rising] The diagonal from top right: three X marks.
    }
diagram-reach = X has { square }, and shares a line with { $places }.
diagram-reach-caption =
    { $kind ->
        [center] The center: { $lines } lines.
        [corner] A corner: { $lines } lines.
       *[edge] An edge: { $lines } lines.
    }

## Stepping through one.

diagram-try = Try a move
diagram-back = Step back
diagram-reset = Reset the diagram
diagram-forward = Step forward
diagram-tried =
    { $verdict ->
        [win] { square-first } leads to a win.
        [draw] { square-first } leads to a draw.
       *[loss] { square-first } leads to a loss.
    }
diagram-answer = { $mark } answers { square }.

## The game tree in Strategy. The score follows "tree-score" and "tree-choice".

tree-root = X is to move.
tree-move = { $mark } plays { square }.
tree-won = { $mark } wins.
tree-drawn = It’s a draw.
tree-score = Score:
tree-no-score = No score yet.
tree-choice =
    { $choice ->
        [highest] X picks the highest score:
        [lowest] O picks the lowest score:
       *[only] There is only one move, so its score passes up:
    }

## Captions.

caption-cats-game = A cat’s game: a full board and no line.
caption-win-before-block = O is about to win, but X gets there first.
caption-must-block = O must take the top right corner.
caption-center-given-up = O didn’t take the center. Now X has a sure win.
caption-early-edge = O answered the center with an edge. Now X has a sure win.
caption-after-center = After the center, take any corner.
caption-after-corner = After a corner, only the center is safe.
caption-after-edge = After an edge: the center, a corner beside it, or the edge opposite.
caption-fork-available = X can fork on either marked square.
caption-fork-made = X has two ways to win, and O can block only one.
caption-fork-coming = X wants the bottom left corner. These four moves are safe.
caption-forced-into-fork = The wrong threat: X’s block is the very fork that O feared.
caption-opposite-corners = O must play an edge.
caption-corner-taken = O took a corner. X blocks, and forks with the same move.
caption-trap-sprung = Two threats at once, and Rulebook is beaten.
