sheet-print = Dieses Blatt drucken
sheet-answers = Lösungen: umknicken oder abschneiden

sheet-never-lose = Nie verlieren
sheet-never-lose-lead = Kreise jedes Feld ein, das die Aufgabe löst. Es kann mehrere geben.
sheet-task =
    { $aim ->
        [win] { $mark } ist dran. Gewinne sofort.
        [fork] { $mark } ist dran. Bilde eine Gabel.
       *[safe] { $mark } ist dran. Verliere nicht.
    }

sheet-minimax = Denk wie ein Computer
sheet-minimax-lead = X ist dran. Stell dir ein X in jedem leeren Feld vor, und danach die besten Züge beider Seiten. Schreib +1 hinein, wenn X gewinnt, 0 bei Remis und −1, wenn O gewinnt. Kreise den höchsten Wert ein.

sheet-tournament = Mein Turnier
sheet-tournament-lead = Füll nach jeder Runde eine Zeile aus. Ein Sieg bringt 2 Punkte, ein Remis 1. Bei gleich vielen Punkten liegt vorn, wer mehr Siege hat.
sheet-question =
    { $sum ->
        [points] Du hast 4 Siege, 3 Remis und 2 Niederlagen. Wie viele Punkte hast du?
        [tie] Fuchs hat 3 Siege. Bär hat 2 Siege und 2 Remis. Wer liegt vorn?
       *[ways] Du hast nach 4 Runden 6 Punkte. Wie sind deine Runden ausgegangen? Finde beide Möglichkeiten.
    }
sheet-answer =
    { $sum ->
        [points] 11 Punkte.
        [tie] Fuchs. Beide haben 6 Punkte, und Fuchs hat mehr Siege.
       *[ways] 3 Siege und eine Niederlage, oder 2 Siege und 2 Remis.
    }
