classic-name = Classic
classic-heading = Classic tic tac toe
classic-twist = Three in a row wins.
classic-describe =
    { $opponent ->
        [easy] Plays almost anywhere, and often forgets to block.
        [casual] Plays well, but sometimes forgets to block.
        [rulebook] Always blocks, but falls for a fork.
        [sharp] Slips now and then, but never misses a win or a block.
       *[perfect] Never loses. Can you get a draw?
    }

## Its pages.

classic-sentence = Three in a row on three by three. Learn never to lose.
classic-title = Tic Tac Toe: play the computer or a friend
classic-description = Play tic tac toe against the computer or a friend. Free, with no account and no ads, and it works offline.
classic-analysis-title = Tic tac toe analysis board: where every move leads
classic-analysis-description = Play both sides and see whether each move wins, draws or loses. Step through a round, find the mistake, and share any position.
classic-preview = Play the computer or a friend
