ultimate-name = Super morpion
ultimate-twist = Ta case décide de la grille suivante.
ultimate-aim = Gagne trois grilles alignées.
ultimate-rule-sends = Ta case choisit la grille de l’autre : une case en haut à droite l’envoie dans la grille en haut à droite.
ultimate-rule-board = Trois à la suite gagnent une petite grille. Si on t’envoie dans une grille gagnée ou pleine, joue où tu veux.
ultimate-rule-round = Aligne trois petites grilles pour gagner la partie.
ultimate-won = Trois grilles forment { $lines }.
ultimate-drawn = Toutes les grilles sont fermées, et personne n’en aligne trois.
ultimate-must-play =
    { $player ->
        [you] Tu dois jouer dans la grille { small-board }.
       *[other] { player-first } doit jouer dans la grille { small-board }.
    }
ultimate-free-choice =
    { $player ->
        [you] Tu peux jouer dans n’importe quelle grille ouverte.
       *[other] { player-first } peut jouer dans n’importe quelle grille ouverte.
    }
ultimate-threatens = { $mark } menace de gagner dans la grille { $boards }.
ultimate-cell-won = grille gagnée par { $mark }
ultimate-cell-drawn = grille à égalité
ultimate-describe =
    { $opponent ->
        [1] Remarque à peine quand il peut prendre une grille.
        [easy] Ne regarde pas où il t’envoie.
        [3] Voit ton coup gagnant, mais n’a pas vraiment de plan.
        [casual] Sait distinguer un bon coup d’un mauvais.
        [5] Voit un peu plus loin.
        [sharp] Prévoit quelques coups à l’avance.
        [7] Prévoit pas mal de coups à l’avance.
        [8] Prévoit très loin.
        [9] Ne laisse presque rien passer.
       *[master] Réfléchit environ une seconde par coup.
    }

ultimate-sentence = Neuf grilles en une : chaque coup décide où l’autre doit jouer.
ultimate-title = Super morpion : neuf grilles en une
ultimate-description = Joue au super morpion, où chaque coup envoie l’autre dans l’une des neuf petites grilles. Contre l’ordinateur, sur dix niveaux, ou à deux.
ultimate-analysis-title = Super morpion : revue et analyse
ultimate-analysis-description = Revois une partie de super morpion : regarde qui menait, trouve le coup décisif et essaie les choix de l’ordinateur.
ultimate-tip-free-choice = Réfléchis avant de laisser le choix. La case marquée mène à une grille fermée : O pourrait alors jouer n’importe où.
ultimate-tip-sending = Regarde où tu envoies l’autre. La case marquée donnerait à X la grille qui complète sa rangée.
ultimate-tip-lining-up = Vise des grilles alignées. X en a deux dans la rangée du milieu, et la case marquée lui donne la troisième.
