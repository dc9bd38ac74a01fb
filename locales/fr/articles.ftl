article-contents = Sommaire
article-back = Retour à la grille
article-free = Le jeu est gratuit et sans compte.

diagram-marked =
    { $claim ->
        [win] Cases marquées pour gagner : { $places }.
        [block] Cases marquées pour bloquer : { $places }.
        [draw] Cases marquées comme sûres : { $places }.
        [fork] Cases marquées pour faire une fourchette : { $places }.
        [threats] Cases marquées comme menaces : { $places }.
        [loss] Cases marquées comme perdantes : { $places }.
       *[other] Cases marquées : { $places }.
    }
diagram-analyze = Analyser : { $caption }
diagram-line =
    { $line ->
        [top-row] La rangée du haut : trois X.
        [middle-row] La rangée du milieu : trois X.
        [bottom-row] La rangée du bas : trois X.
        [left-column] La colonne de gauche : trois X.
        [middle-column] La colonne du milieu : trois X.
        [right-column] La colonne de droite : trois X.
        [falling] La diagonale partant d’en haut à gauche : trois X.
       *[rising] La diagonale partant d’en haut à droite : trois X.
    }
diagram-reach = X est { square }, et partage une ligne avec les cases { $places }.
diagram-reach-caption =
    { $kind ->
        [center] Le centre : { count-lines }.
        [corner] Un coin : { count-lines }.
       *[edge] Un bord : { count-lines }.
    }
count-lines =
    { $lines ->
        [one] { $lines } ligne
        [many] { $lines } lignes
       *[other] { $lines } lignes
    }

diagram-try = Essaie un coup
diagram-back = Reculer d’un coup
diagram-reset = Remettre le schéma au début
diagram-forward = Avancer d’un coup
diagram-tried =
    { $verdict ->
        [win] Jouer { square } mène à la victoire.
        [draw] Jouer { square } mène à l’égalité.
       *[loss] Jouer { square } mène à la défaite.
    }
diagram-answer = { $mark } répond { square }.

tree-root = C’est à X de jouer.
tree-move = { $mark } joue { square }.
tree-won = { $mark } gagne.
tree-drawn = Égalité.
tree-score = Note :
tree-no-score = Pas encore de note.
tree-choice =
    { $choice ->
        [highest] X choisit la note la plus haute :
        [lowest] O choisit la note la plus basse :
       *[only] Il n’y a qu’un coup, donc sa note remonte :
    }

caption-cats-game = Égalité : une grille pleine, et aucune ligne.
caption-win-before-block = O est sur le point de gagner, mais X y arrive avant.
caption-must-block = O doit prendre le coin en haut à droite.
caption-center-given-up = O n’a pas pris le centre. X peut maintenant gagner à coup sûr.
caption-early-edge = O a répondu au centre par un bord. X peut maintenant gagner à coup sûr.
caption-after-center = Après le centre, prends n’importe quel coin.
caption-after-corner = Après un coin, seul le centre te sauve.
caption-after-edge = Après un bord : le centre, un coin voisin ou le bord opposé.
caption-fork-available = X peut faire une fourchette sur chacune des deux cases marquées.
caption-fork-made = X a deux façons de gagner, et O ne peut en bloquer qu’une.
caption-fork-coming = X vise le coin en bas à gauche. Ces quatre coups sont sûrs.
caption-forced-into-fork = La mauvaise menace : en bloquant, X fait justement la fourchette que O craignait.
caption-opposite-corners = O doit jouer sur un bord.
caption-corner-taken = O a pris un coin. X bloque, et fait une fourchette du même coup.
caption-trap-sprung = Deux menaces à la fois, et Scolaire est battu.
