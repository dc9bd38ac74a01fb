ultimate-name = Ultimate
ultimate-twist = Dein Feld bestimmt das nächste Brett.
ultimate-aim = Gewinne drei Bretter in einer Reihe.
ultimate-rule-sends = Dein Feld bestimmt das nächste Brett: Ein Feld oben rechts schickt den Gegner ins Brett oben rechts.
ultimate-rule-board = Drei in einer Reihe gewinnen ein kleines Brett. Musst du in ein gewonnenes oder volles, spiel, wo du willst.
ultimate-rule-round = Drei kleine Bretter in einer Reihe gewinnen die Runde.
ultimate-won = Drei Bretter bilden { $lines }.
ultimate-drawn = Alle Bretter sind geschlossen, und niemand hat eine Reihe.
ultimate-must-play =
    { $player ->
        [you] Du musst im Brett { small-board } spielen.
       *[other] { player-first } muss im Brett { small-board } spielen.
    }
ultimate-free-choice =
    { $player ->
        [you] Du darfst in jedem offenen Brett spielen.
       *[other] { player-first } darf in jedem offenen Brett spielen.
    }
ultimate-threatens = { $mark } droht, im Brett { $boards } zu gewinnen.
ultimate-cell-won = Brett von { $mark } gewonnen
ultimate-cell-drawn = Brett remis
ultimate-describe =
    { $opponent ->
        [1] Merkt kaum, wenn ein Brett zu holen ist.
        [easy] Achtet nicht darauf, wohin du geschickt wirst.
        [3] Sieht deinen Gewinnzug, hat aber kaum einen Plan.
        [casual] Kann gute Züge von schlechten unterscheiden.
        [5] Schaut ein wenig voraus.
        [sharp] Plant ein paar Züge voraus.
        [7] Plant etliche Züge voraus.
        [8] Plant weit voraus.
        [9] Übersieht selten etwas.
       *[master] Denkt pro Zug etwa eine Sekunde nach.
    }

ultimate-sentence = Neun Bretter in einem: Jeder Zug bestimmt, wo die andere Seite spielen muss.
ultimate-title = Ultimate Tic Tac Toe: neun Bretter in einem
ultimate-description = Bei Ultimate Tic Tac Toe schickt jeder Zug die andere Seite in eins von neun kleinen Brettern. Spiel gegen zehn Computerstufen oder zu zweit.
ultimate-analysis-title = Ultimate Tic Tac Toe: Rückblick und Analyse
ultimate-analysis-description = Geh eine Runde Ultimate Tic Tac Toe durch: Sieh, wer vorn lag, finde den entscheidenden Zug und teste die Vorschläge des Computers.
ultimate-tip-free-choice = Überleg gut, bevor du freie Wahl gibst. Das markierte Feld zeigt auf ein geschlossenes Brett, also dürfte O überall spielen.
ultimate-tip-sending = Pass auf, wohin du die andere Seite schickst. Mit dem markierten Feld bekäme X das Brett, das eine Reihe voll macht.
ultimate-tip-lining-up = Hol dir Bretter, die in einer Reihe liegen. X hat zwei in der mittleren Zeile, und das markierte Feld holt das dritte.
