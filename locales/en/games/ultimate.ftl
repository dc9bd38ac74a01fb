ultimate-name = Ultimate
ultimate-twist = Your square picks their next board.
ultimate-aim = Win three boards in a row.
# $lines is one or more of "line", as a list with "and".
ultimate-won = Three boards make { $lines }.
ultimate-drawn = Every board is closed, and nobody has three in a row.
ultimate-must-play = { player-first } must play in the { small-board } board.
ultimate-free-choice = { player-first } may play in any open board.
# $boards is one or more of "small-board", as a list with "or".
ultimate-threatens = { $mark } threatens to win in the { $boards } board.
ultimate-cell-won = board won by { $mark }
ultimate-cell-drawn = board drawn
ultimate-describe =
    { $opponent ->
        [1] Hardly notices when it could take a board.
        [easy] Doesn’t look at where it sends you.
        [3] Sees your winning move, but has little plan.
        [casual] Knows a good move from a bad one.
        [5] Looks a little way ahead.
        [sharp] Plans a few moves ahead.
        [7] Plans several moves ahead.
        [8] Plans far ahead.
        [9] Seldom overlooks anything.
       *[master] Thinks for about a second a move.
    }

## Its pages.

ultimate-sentence = Nine boards in one, where each move decides where the other side must play.
ultimate-title = Ultimate tic tac toe: nine boards in one
ultimate-description = Play Ultimate tic tac toe, where each move sends the other side to one of nine small boards. Ten levels of computer, or a friend.
ultimate-analysis-title = Ultimate tic tac toe: review and analysis
ultimate-analysis-description = Go through a round of Ultimate tic tac toe: see who was winning, find the move that turned it, and try the computer’s choices.
ultimate-preview = Ultimate: nine boards in one
ultimate-rule-sends = Your square picks their board: a top right square sends them to the top right board.
ultimate-rule-board = Three in a row wins a small board. If you are sent to a won or full board, play anywhere.
ultimate-rule-round = Three small boards in a row win the round.
ultimate-tip-free-choice = Think before you give a free choice. The marked square points to a closed board, so O could then play anywhere.
ultimate-tip-sending = Look where you send them. The marked square would give X the board that completes a row.
ultimate-tip-lining-up = Go for boards that line up. X has two in the middle row, and the marked square takes the third.
