classic-name = Classique
classic-heading = Morpion classique
classic-twist = Aligne trois symboles pour gagner.
classic-describe =
    { $opponent ->
        [easy] Joue un peu n’importe où, et oublie souvent de bloquer.
        [casual] Joue bien, mais oublie parfois de bloquer.
        [rulebook] Bloque toujours, mais se fait avoir par une fourchette.
        [sharp] Se trompe parfois, mais ne rate jamais une victoire ni un blocage.
       *[perfect] Ne perd jamais. Arriveras-tu à l’égalité ?
    }

classic-sentence = Trois à la suite sur neuf cases. Apprends à ne jamais perdre.
classic-title = Morpion : joue contre l’ordinateur ou à deux
classic-description = Joue au morpion (tic-tac-toe) contre l’ordinateur ou à deux. Gratuit, sans compte et sans pub, même hors ligne.
classic-analysis-title = Grille d’analyse du morpion : où mène chaque coup
classic-analysis-description = Joue les deux camps et vois si chaque coup mène à la victoire, à l’égalité ou à la défaite. Revois une partie, trouve l’erreur et partage une position.
