classic-name = Classic
classic-describe =
    { $opponent ->
        [easy] Three moves in four are random.
        [casual] One move in four is random.
        [rulebook] Win, block, center, corner, edge. It loses to forks.
        [sharp] Slips now and then, but never misses a win or a block.
       *[perfect] Never loses. Play for the draw.
    }

## Its pages.

classic-sentence = Three in a row on three by three. Learn never to lose.
classic-title = Tic Tac Toe: play the computer or a friend
classic-description = Play tic tac toe against the computer or a friend. Free, with no account and no ads, and it works offline.
classic-analysis-title = Tic tac toe analysis board: the value of every move
classic-analysis-description = Play both sides and see whether each move wins, draws or loses. Step through a round, find the mistake, and share any position.
classic-preview = Play the computer or a friend
