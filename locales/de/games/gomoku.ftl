gomoku-name = Gomoku
gomoku-name-with-swap = Gomoku mit Swap2
gomoku-twist = Genau fünf in einer Reihe gewinnen.
gomoku-six = Sechs oder mehr in einer Reihe gewinnen nicht.
stones-cell =
    { $stone ->
        [black] { $name }, schwarz
       *[white] { $name }, weiß
    }
stones-of =
    { $stone ->
        [black] Schwarze Steine: { $places }.
       *[white] Weiße Steine: { $places }.
    }
stones-placed =
    { $stone ->
        [black] Ein schwarzer Stein kommt auf { $name }.
       *[white] Ein weißer Stein kommt auf { $name }.
    }
stones-taken =
    { $stone ->
        [black] Auf { $name } liegt schon ein schwarzer Stein.
       *[white] Auf { $name } liegt schon ein weißer Stein.
    }
stones-tally = Spielstand: Spieler 1 hat { $x }, Spieler 2 hat { $o }, Remis { $draws }.
stones-totals = Alle Runden: Spieler 1 gewann { $x }, Spieler 2 gewann { $o }, Remis { $draws }.
number-the-stones = Steine nummerieren
opponent-seat =
    { $mark ->
        [X] Ich beginne
       *[O] Gegner beginnt
    }
opening-label = Eröffnung
opening-name =
    { $opening ->
        [free] Frei
       *[swap2] Swap2
    }
swap-always = Hier beginnt Gomoku mit Swap2. Das ist für beide fair, und jeder Schritt wird erklärt.
swap-aim = Swap2: Einer legt drei Steine, der andere wählt die Farbe.
swap-offer =
    { $number ->
        [2] Stein 2 von 3 ist weiß.
       *[other] Stein 3 von 3 ist schwarz. Dann wird die Farbe gewählt, also am besten ausgeglichen.
    }
swap-answer =
    { $player ->
        [you] Wähle eine Farbe, dann zieht Weiß. Oder leg zwei weitere Steine und lass wählen.
       *[name] { player-first } wählt eine Farbe oder legt zwei weitere Steine. Dann zieht Weiß.
    }
swap-counter = Stein 5 ist schwarz. Dann wählt die Farbe, wer begonnen hat.
swap-last-word =
    { $player ->
        [you] Wähle eine Farbe. Dann zieht Weiß.
       *[name] { player-first } wählt eine Farbe. Dann zieht Weiß.
    }
stones-take =
    { $stone ->
        [black] Schwarz nehmen
       *[white] Weiß nehmen
    }
stones-choice = „{ $take }“
stones-chosen = Die Farben sind gewählt.
swap-has =
    { $stone ->
        [black] Schwarz: { player }.
       *[white] Weiß: { player }.
    }
refused-must-choose = Wähle zuerst Schwarz oder Weiß.
refused-no-choice = Jetzt gibt es keine Farbe zu wählen.
link-bad-choice = Der Link funktioniert nicht: Zug { $number }, { $name }: Eine Farbe wählt man nur bei Swap2, nach drei oder sonst nach fünf Steinen.
paste-bad-choice = Zug { $number }, { $name }, passt nicht zu Swap2: Die Farbe wählt man nach drei oder sonst nach fünf Steinen.
pasted-open-in-gomoku = Als Gomoku öffnen
gomoku-sentence = Genau fünf Steine in einer Reihe, auf 15×15. Die Eröffnung Swap2 macht es fair.
gomoku-title = Gomoku online: Fünf in einer Reihe, mit Swap2
gomoku-description = Spiel Gomoku auf 15×15: Genau fünf in einer Reihe gewinnen. Zehn Stufen, zu zweit und mit Swap2. Kostenlos und auch offline.
gomoku-analysis-title = Gomoku: Rückblick und Analyse
gomoku-analysis-description = Füg eine Gomoku-Partie ein oder spiel sie nach: Sieh, wer vorn lag, finde den entscheidenden Zug und probier die Züge des Computers.
gomoku-rule-turns = Legt abwechselnd einen Stein dorthin, wo sich zwei Linien kreuzen. Schwarz beginnt.
gomoku-rule-swap = Wer beginnt, legt drei Steine. Der andere wählt die Farbe, oder legt zwei dazu und lässt wählen.
gomoku-rule-five = Fünf in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
gomoku-rule-six = Sechs oder mehr sind erlaubt, gewinnen aber nicht.
gomoku-tip-open-four = Vier mit zwei freien Enden sind nicht zu stoppen. Schwarz schafft das auf jedem markierten Punkt.
gomoku-tip-open-three = Blocke eine offene Drei also sofort. Macht Weiß hier eine eigene Drei, ist Schwarz einen Zug schneller.
gomoku-tip-four-three = Mach mit einem Stein eine Vier und eine offene Drei. Weiß muss die Vier blocken, dann ist es zu spät.
