### What is said of a board, whichever game is played on it.

## Other messages use these inside a sentence. A place comes as ids, so that each language can have the forms
## that it needs. A form whose name ends in "first" begins a sentence.

square =
    { $place-square ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
        [center] center
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
       *[bottom-right] bottom right
    }
square-first =
    { $place-square ->
        [top-left] Top left
        [top-middle] Top middle
        [top-right] Top right
        [middle-left] Middle left
        [center] Center
        [middle-right] Middle right
        [bottom-left] Bottom left
        [bottom-middle] Bottom middle
       *[bottom-right] Bottom right
    }
small-board =
    { $place-board ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
        [center] center
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
       *[bottom-right] bottom right
    }
small-board-first =
    { $place-board ->
        [top-left] Top left
        [top-middle] Top middle
        [top-right] Top right
        [middle-left] Middle left
        [center] Center
        [middle-right] Middle right
        [bottom-left] Bottom left
        [bottom-middle] Bottom middle
       *[bottom-right] Bottom right
    }
# The list of moves also shows this one alone. "none" is a 3×3 board, and "named" a big one.
place =
    { $place-board ->
        [none] { square }
        [named] { $place-name }
       *[other] { square } in the { small-board } board
    }
place-first =
    { $place-board ->
        [none] { square-first }
        [named] { $place-name }
       *[other] { square-first } in the { small-board } board
    }
player =
    { $player ->
        [you] you
        [computer] the computer
       *[mark] { $player }
    }
player-first =
    { $player ->
        [you] You
        [computer] The computer
       *[mark] { $player }
    }
# The marks are X and O.
occupant =
    { $mark ->
        [empty] empty
       *[mark] { $mark }
    }
line =
    { $line ->
        [top-row] the top row
        [middle-row] the middle row
        [bottom-row] the bottom row
        [left-column] the left column
        [middle-column] the middle column
        [right-column] the right column
        [falling] the diagonal from top left
       *[rising] the diagonal from top right
    }

## Lists.

# Two whole sentences.
sentences = { $first } { $second }
list-comma = { $others }, { $next }
# $initial is the first letter of $last, for a language whose "and" or "or" changes before some sounds.
list-and =
    { $initial ->
        [i] { $others } and { $last }
       *[other] { $others } and { $last }
    }
list-or =
    { $initial ->
        [o] { $others } or { $last }
       *[other] { $others } or { $last }
    }

## Any board.

board-name = Board
board-played = { mark-name } played { place }.
# $places is a list of "square", or of names such as h8.
board-marks = { $mark } has { $places }.
board-full = The board is full, and nobody made a line.
cell-remark = { $cell }, { $remark }
cell-hint = hint
cell-threat = threat
cell-last-move = last move
cell-sending = sending

## 3×3.

small-cell = { $name }, { square }, { occupant }
small-row = { $left }, { $middle }, { $right }
small-reading = Top row: { $top }. Middle row: { $middle }. Bottom row: { $bottom }.
# $lines is one or more of "line", as a list with "and".
small-completed = { $mark } played { square }, completing { $lines }.

## Nine small boards.

nested-cell = { $name }, { small-board } board, { square }, { occupant }
nested-heading = { small-board-first } board.
nested-none-won = No board is won yet.
nested-won = { $mark } has won the { small-board } board.
nested-drawn = The { small-board } board is drawn.
nested-square-next = Now press the square’s number.

sending-start = The square you pick decides which board comes next.
sending-sent = The { small-board } square sends { player } to the { small-board } board.

## Big boards.

big-cell = { $name }, { occupant }
big-size = { $size }×{ $size }
big-empty = An empty board, { $size } by { $size }.
big-in-play = { $size } by { $size }.
big-row-empty = Row { $row } is empty.
big-row = Row { $row }.
big-selected = Tap { $name } again to play it.
big-place = Place { $name }
big-size-label = Board size
big-type-label = Type a move
big-type-prompt = Type a column and a row, from a1 to { $last }.
big-no-such-square = There is no square “{ $typed }”. They run from a1 to { $last }.

## The 3D board.

scene-3d = 3D
scene-loading = Loading the 3D board…
scene-unsupported = 3D needs WebGL2, which this browser lacks. You can keep playing on the flat board.
scene-not-loaded = The 3D board didn’t load. You can keep playing on the flat board.
scene-lost = 3D stopped working. You can keep playing on the flat board.
