article-contents = Inhalt
article-back = Zurück zum Brett
article-free = Das Spiel ist kostenlos, und du brauchst kein Konto.

diagram-marked =
    { $claim ->
        [win] Als Sieg markiert: { $places }.
        [block] Als Block markiert: { $places }.
        [draw] Als sicher markiert: { $places }.
        [fork] Als Gabel markiert: { $places }.
        [threats] Als Drohungen markiert: { $places }.
        [loss] Als Verlust markiert: { $places }.
       *[other] Markiert: { $places }.
    }
diagram-analyze = Analyse: { $caption }
diagram-line =
    { $line ->
        [top-row] Die obere Zeile: dreimal X.
        [middle-row] Die mittlere Zeile: dreimal X.
        [bottom-row] Die untere Zeile: dreimal X.
        [left-column] Die linke Spalte: dreimal X.
        [middle-column] Die mittlere Spalte: dreimal X.
        [right-column] Die rechte Spalte: dreimal X.
        [falling] Die Diagonale von oben links: dreimal X.
       *[rising] Die Diagonale von oben rechts: dreimal X.
    }
diagram-reach = X steht { square-at } und teilt eine Reihe mit diesen Feldern: { $places }.
diagram-reach-caption =
    { $kind ->
        [center] Die Mitte: { diagram-reach-lines }.
        [corner] Eine Ecke: { diagram-reach-lines }.
       *[edge] Ein Randfeld: { diagram-reach-lines }.
    }
diagram-reach-lines =
    { $lines ->
        [one] { $lines } Reihe
       *[other] { $lines } Reihen
    }

diagram-try = Einen Zug testen
diagram-back = Einen Zug zurück
diagram-reset = Bild zurücksetzen
diagram-forward = Einen Zug vor
diagram-tried =
    { $verdict ->
        [win] { square-first } führt zum Sieg.
        [draw] { square-first } führt zum Remis.
       *[loss] { square-first } führt zur Niederlage.
    }
diagram-answer = { $mark } antwortet { square-at }.

tree-root = X ist dran.
tree-move = { $mark } spielt { square-the }.
tree-won = { $mark } gewinnt.
tree-drawn = Unentschieden.
tree-score = Punkte:
tree-no-score = Noch keine Punkte.
tree-choice =
    { $choice ->
        [highest] X wählt die höchste Punktzahl:
        [lowest] O wählt die niedrigste Punktzahl:
       *[only] Es gibt nur einen Zug, also wandert seine Punktzahl nach oben:
    }

caption-cats-game = Ein Remis: Das Brett ist voll, und es gibt keine Reihe.
caption-win-before-block = O steht kurz vor dem Sieg, aber X ist schneller.
caption-must-block = O muss die Ecke oben rechts nehmen.
caption-center-given-up = O hat die Mitte nicht genommen. Jetzt hat X einen sicheren Sieg.
caption-early-edge = O hat auf die Mitte mit einem Randfeld geantwortet. Jetzt hat X einen sicheren Sieg.
caption-after-center = Nimm nach der Mitte irgendeine Ecke.
caption-after-corner = Nach einer Ecke ist nur die Mitte sicher.
caption-after-edge = Nach einem Randfeld: die Mitte, eine Ecke daneben oder das Randfeld gegenüber.
caption-fork-available = X kann auf beiden markierten Feldern eine Gabel bauen.
caption-fork-made = X hat zwei Wege zum Sieg, und O kann nur einen blocken.
caption-fork-coming = X will die Ecke unten links. Diese vier Züge sind sicher.
caption-forced-into-fork = Die falsche Drohung: Der Block von X ist genau die Gabel, vor der O Angst hatte.
caption-opposite-corners = O muss ein Randfeld spielen.
caption-corner-taken = O hat eine Ecke genommen. X blockt und baut damit zugleich eine Gabel.
caption-trap-sprung = Zwei Drohungen auf einmal, und „Regelbuch“ ist besiegt.
