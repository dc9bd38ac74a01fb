gomoku-name = Gomoku
gomoku-name-with-swap = Gomoku with Swap2
gomoku-twist = Exactly five in a row wins.
gomoku-six = Six or more in a row doesn’t win.

## Stones. $stone is a color.

stones-cell =
    { $stone ->
        [black] { $name }, black
       *[white] { $name }, white
    }
stones-of =
    { $stone ->
        [black] Black stones: { $places }.
       *[white] White stones: { $places }.
    }
stones-placed =
    { $stone ->
        [black] A black stone goes on { $name }.
       *[white] A white stone goes on { $name }.
    }
stones-taken =
    { $stone ->
        [black] { $name } already has a black stone.
       *[white] { $name } already has a white stone.
    }
stones-tally = Score: Player 1 has { $x }, Player 2 has { $o }, draws { $draws }.
stones-totals = All rounds: Player 1 won { $x }, Player 2 won { $o }, draws { $draws }.
number-the-stones = Number the stones
opponent-seat =
    { $mark ->
        [X] Go first
       *[O] Go second
    }

## Swap2.

opening-label = Opening
opening-name =
    { $opening ->
        [free] No swap
       *[swap2] Swap2
    }
swap-always = Here Gomoku opens with Swap2, which is fair to both. The board explains each step.
swap-aim = Swap2: one player places three stones, and the other picks a color.
swap-offer =
    { $number ->
        [2] Stone 2 of 3 is white.
       *[other] Stone 3 of 3 is black. A color is picked next, so an even game is best.
    }
swap-answer =
    { $player ->
        [you] Take a color; White moves next. Or place two more stones, and let them pick.
       *[name] { player-first } takes a color, or places two more stones. White moves next.
    }
swap-counter = Stone 5 is black. Then the player who opened picks a color.
swap-last-word =
    { $player ->
        [you] Take a color. White moves next.
       *[name] { player-first } takes a color. White moves next.
    }
stones-take =
    { $stone ->
        [black] Take Black
       *[white] Take White
    }
stones-choice = “{ $take }”
stones-chosen = The colors are chosen.
swap-has =
    { $stone ->
        [black] Black: { player }.
       *[white] White: { player }.
    }
refused-must-choose = Take Black or White first.
refused-no-choice = There is no color to choose now.
link-bad-choice = That link doesn’t work: move { $number }, { $name }: a color is chosen only in Swap2, after three stones or else after five.
paste-bad-choice = Move { $number }, { $name }, doesn’t fit Swap2, where a color is chosen after three stones or else after five.
pasted-open-in-gomoku = Open it as Gomoku

## Its pages.

gomoku-sentence = Exactly five stones in a row, on 15×15. The Swap2 opening makes it fair.
gomoku-title = Gomoku online: five in a row, with Swap2
gomoku-description = Play Gomoku on 15×15, where exactly five in a row wins. Ten levels of computer, a friend, or the Swap2 opening. Free, and offline too.
gomoku-analysis-title = Gomoku: review and analysis
gomoku-analysis-description = Paste a game of Gomoku, or play one through: see who was winning, find the move that turned it, and try the computer’s choices.
gomoku-rule-turns = Take turns to put a stone where two lines cross. Black goes first.
gomoku-rule-swap = The opener places three stones. The other takes a color, or adds two and lets the opener pick.
gomoku-rule-five = Five in a row wins: across, down or slanting.
gomoku-rule-six = Six or more is allowed, but doesn’t win.
gomoku-tip-open-four = Four with both ends open can’t be stopped. Either marked point makes one for Black.
gomoku-tip-open-three = So block an open three at once. If White makes a three here, Black is a move ahead.
gomoku-tip-four-three = Make a four and an open three with one stone. White must block the four, and then it is too late.
gomoku-preview = Gomoku: exactly five in a row
