sheet-print = Imprimer cette fiche
sheet-answers = Réponses : à replier ou à découper

sheet-never-lose = Ne perds jamais
sheet-never-lose-lead = Entoure chaque case qui fait ce qui est demandé. Il peut y en avoir plusieurs.
sheet-task =
    { $aim ->
        [win] À { $mark } de jouer. Gagne tout de suite.
        [fork] À { $mark } de jouer. Fais une fourchette.
       *[safe] À { $mark } de jouer. Ne perds pas.
    }

sheet-minimax = Pense comme un ordinateur
sheet-minimax-lead = C’est à X de jouer. Imagine un X dans chaque case vide, puis les meilleurs coups des deux camps. Écris-y +1 si X gagne, 0 pour une égalité et −1 si O gagne. Entoure le score le plus haut.

sheet-tournament = Mon tournoi
sheet-tournament-lead = Remplis une rangée après chaque partie. Une victoire vaut 2 points, et une égalité 1. À points égaux, celui qui a le plus de victoires est devant.
sheet-question =
    { $sum ->
        [points] Tu as 4 victoires, 3 égalités et 2 défaites. Combien de points as-tu ?
        [tie] Renard a 3 victoires. Ours a 2 victoires et 2 égalités. Qui est devant ?
       *[ways] Tu as 6 points après 4 parties. Quels sont tes résultats ? Trouve les deux façons.
    }
sheet-answer =
    { $sum ->
        [points] 11 points.
        [tie] Renard. Les deux ont 6 points, et Renard a plus de victoires.
       *[ways] 3 victoires et une défaite, ou 2 victoires et 2 égalités.
    }
