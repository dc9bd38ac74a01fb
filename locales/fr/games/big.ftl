big-name = Grandes grilles
big-name-with-board =
    { $line ->
        [4] Quatre à la suite, { $size }×{ $size }
       *[5] Cinq à la suite, { $size }×{ $size }
    }
big-twist =
    { $line ->
        [4] Aligne quatre symboles pour gagner.
       *[5] Aligne cinq symboles pour gagner.
    }
big-rule-line =
    { $line ->
        [4] Quatre à la suite ou plus, en rangée ou en colonne, c’est gagné.
       *[5] Cinq à la suite ou plus, en rangée ou en colonne, c’est gagné.
    }
big-rule-diagonal = Une ligne en diagonale gagne aussi.
big-won = La ligne va de { $from } à { $to }.
big-threatens = { mark-name } menace de gagner en { $places }.
big-describe =
    { $opponent ->
        [1] Construit ses lignes, et regarde rarement les tiennes.
        [easy] Oublie souvent tes lignes.
        [3] Bloque une suite de quatre, mais ne prévoit rien.
        [casual] Ne rate jamais une victoire ni un blocage.
        [5] Pense aussi à ta réponse.
        [sharp] Voit venir les fourchettes, et en fait aussi.
        [7] Prévoit quelques menaces à l’avance.
        [8] Prévoit beaucoup de menaces à l’avance.
        [9] Ne laisse presque rien passer.
       *[master] Réfléchit environ une seconde par coup.
    }

big-sentence = Quatre ou cinq à la suite, sur des grilles de 4×4 à 15×15.
big-title = Grand morpion : quatre ou cinq à la suite, de 4×4 à 15×15
big-description = Aligne quatre symboles en 4×4, 5×5 ou 6×6, ou cinq (gomoku) en 10×10 ou 15×15. Contre l’ordinateur, sur dix niveaux, ou à deux.
big-analysis-title = Grand morpion : revue et analyse
big-analysis-description = Revois une partie de grand morpion : regarde qui menait, trouve le coup décisif et essaie les choix de l’ordinateur.
big-tip-open-four = Une suite de quatre ouverte aux deux bouts est imparable. Chaque case marquée en donne une à X.
big-tip-open-three = Bloque donc sans attendre une suite de trois ouverte. Si O en fait une aussi ici, X garde un coup d’avance.
big-tip-two-threes = Fais deux suites de trois ouvertes d’un seul coup. O ne peut en bloquer qu’une.
