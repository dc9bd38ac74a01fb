big-name = Big boards
big-name-with-board =
    { $line ->
        [4] Four in a row, { $size }×{ $size }
       *[5] Five in a row, { $size }×{ $size }
    }
big-twist =
    { $line ->
        [4] Four in a row wins.
       *[5] Five in a row wins.
    }
big-won = The line runs from { $from } to { $to }.
big-threatens = { mark-name } threatens to win at { $places }.
big-describe =
    { $opponent ->
        [1] Builds its own lines, and seldom looks at yours.
        [easy] Often overlooks your lines.
        [3] Blocks a four, but doesn’t look ahead.
        [casual] Never misses a win or a block.
        [5] Thinks about your answer too.
        [sharp] Sees forks coming, and makes its own.
        [7] Plans a few threats ahead.
        [8] Plans many threats ahead.
        [9] Seldom overlooks anything.
       *[master] Thinks for about a second a move.
    }

## Its pages.

big-sentence = Four or five in a row, on boards from 4×4 up to 15×15.
big-title = Big tic tac toe: four or five in a row, from 4×4 to 15×15
big-description = Play four in a row on 4×4, 5×5 or 6×6, or five in a row (gomoku) on 10×10 or 15×15. Ten levels of computer, or a friend.
big-analysis-title = Big tic tac toe: review and analysis
big-analysis-description = Go through a round of big tic tac toe: see who was winning, find the move that turned it, and try the computer’s choices.
big-preview = Big boards: four or five in a row
big-rule-line =
    { $line ->
        [4] Four in a row wins, across or down. So does a longer line.
       *[5] Five in a row wins, across or down. So does a longer line.
    }
big-rule-diagonal = A slanting line wins too.
big-tip-open-four = Four with both ends open can’t be stopped. Either marked square makes one for X.
big-tip-open-three = So block an open three at once. If O makes a three of its own here, X is a move ahead.
big-tip-two-threes = Make two open threes with one mark. O can block only one of them.
