reverse-name = Umgekehrt
reverse-twist = Wer drei in einer Reihe hat, verliert.
reverse-rule-loses = Wer drei in einer Reihe hat, verliert. Hier hat X verloren.
reverse-lost =
    { $player ->
        [you] Du hast drei in einer Reihe und verlierst.
       *[other] { player-first } hat drei in einer Reihe und verliert.
    }

reverse-sentence = Alles steht kopf: Wer drei in einer Reihe hat, verliert.
reverse-title = Tic Tac Toe umgekehrt: Wer drei in einer Reihe hat, verliert
reverse-description = Bei diesem Tic Tac Toe verliert, wer eine Reihe bildet. Spiel gegen den Computer oder zu zweit.
reverse-analysis-title = Tic Tac Toe umgekehrt: Rückblick und Analyse
reverse-analysis-description = Geh eine Runde umgekehrtes Tic Tac Toe durch: Sieh, wer vorn lag, finde den entscheidenden Zug und teste die Vorschläge des Computers.
reverse-tip-opening = Beginne in der Mitte. Jedes andere Feld verliert.
reverse-tip-mirror = Antworte dann auf jedes Zeichen mit dem Feld gegenüber.
