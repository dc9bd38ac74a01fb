big-name = Große Bretter
big-name-with-board =
    { $line ->
        [4] Vier in einer Reihe, { $size }×{ $size }
       *[5] Fünf in einer Reihe, { $size }×{ $size }
    }
big-twist =
    { $line ->
        [4] Vier in einer Reihe gewinnen.
       *[5] Fünf in einer Reihe gewinnen.
    }
big-rule-line =
    { $line ->
        [4] Vier oder mehr in einer Reihe gewinnen, waagerecht oder senkrecht.
       *[5] Fünf oder mehr in einer Reihe gewinnen, waagerecht oder senkrecht.
    }
big-rule-diagonal = Eine schräge Reihe gewinnt auch.
big-won = Die Reihe geht von { $from } bis { $to }.
big-threatens = { mark-name } droht, auf { $places } zu gewinnen.
big-describe =
    { $opponent ->
        [1] Baut eigene Reihen und schaut selten auf deine.
        [easy] Übersieht deine Reihen oft.
        [3] Blockt einen Vierer, denkt aber nicht voraus.
        [casual] Verpasst keinen Sieg und keinen Block.
        [5] Denkt auch an deine Antwort.
        [sharp] Sieht Gabeln kommen und baut eigene.
        [7] Plant ein paar Drohungen voraus.
        [8] Plant viele Drohungen voraus.
        [9] Übersieht selten etwas.
       *[master] Denkt pro Zug etwa eine Sekunde nach.
    }

big-sentence = Vier oder fünf in einer Reihe, auf Brettern von 4×4 bis 15×15.
big-title = Großes Tic Tac Toe: vier oder fünf in einer Reihe, 4×4 bis 15×15
big-description = Vier in einer Reihe auf 4×4, 5×5 oder 6×6, fünf in einer Reihe (Gomoku) auf 10×10 oder 15×15. Spiel gegen zehn Computerstufen oder zu zweit.
big-analysis-title = Großes Tic Tac Toe: Rückblick und Analyse
big-analysis-description = Geh eine Runde großes Tic Tac Toe durch: Sieh, wer vorn lag, finde den entscheidenden Zug und teste die Vorschläge des Computers.
big-tip-open-four = Ein Vierer mit zwei offenen Enden ist nicht zu stoppen. Mit jedem der beiden markierten Felder bekommt X einen.
big-tip-open-three = Blocke einen offenen Dreier also sofort. Baut O hier selbst einen Dreier, ist X einen Zug schneller.
big-tip-two-threes = Bau mit einem Zeichen zwei offene Dreier. O kann nur einen davon blocken.
