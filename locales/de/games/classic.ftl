classic-name = Klassisch
classic-heading = Klassisches Tic Tac Toe
classic-twist = Drei in einer Reihe gewinnen.
classic-describe =
    { $opponent ->
        [easy] Spielt fast wahllos und vergisst oft zu blocken.
        [casual] Spielt gut, vergisst aber manchmal zu blocken.
        [rulebook] Blockt immer, fällt aber auf Gabeln herein.
        [sharp] Patzt ab und zu, verpasst aber keinen Sieg und keinen Block.
       *[perfect] Verliert nie. Schaffst du ein Remis?
    }

classic-sentence = Drei in einer Reihe auf drei mal drei Feldern. Lerne, nie zu verlieren.
classic-title = Tic Tac Toe: gegen den Computer oder zu zweit spielen
classic-description = Spiel Tic Tac Toe gegen den Computer oder zu zweit. Kostenlos, ohne Konto, ohne Werbung und auch offline.
classic-analysis-title = Tic Tac Toe analysieren: wohin jeder Zug führt
classic-analysis-description = Spiel beide Seiten und sieh, ob ein Zug zu Sieg, Remis oder Niederlage führt. Geh eine Runde durch, finde den Fehler und teile jede Stellung.
