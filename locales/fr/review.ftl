better =
    { $better-square ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
        [center] au centre
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
       *[bottom-right] en bas à droite
    }
better-first =
    { $better-square ->
        [top-left] En haut à gauche
        [top-middle] En haut au milieu
        [top-right] En haut à droite
        [middle-left] Au milieu à gauche
        [center] Au centre
        [middle-right] Au milieu à droite
        [bottom-left] En bas à gauche
        [bottom-middle] En bas au milieu
       *[bottom-right] En bas à droite
    }
second =
    { $second-square ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
        [center] au centre
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
       *[bottom-right] en bas à droite
    }
better-squares =
    { $choice ->
        [edges] sur n’importe quel bord
        [corners] dans n’importe quel coin
        [single] { better }
       *[pair] { better } ou { second }
    }
better-squares-first =
    { $choice ->
        [edges] Sur n’importe quel bord
        [corners] Dans n’importe quel coin
        [single] { better-first }
       *[pair] { better-first } ou { second }
    }

hint-wins = { square-first }, tu gagnes : ça en fait trois à la suite.
hint-blocks-and-forks = { square-first }, tu bloques la ligne de { $other } et tu fais une fourchette : deux façons de gagner.
hint-blocks = { square-first }, tu bloques la ligne de { $other }.
hint-forks = { square-first }, tu fais une fourchette : deux façons de gagner à la fois.
hint-forces-win = { square-first }, tu vas gagner, quoi que fasse { $other }.
hint-prevents-fork = { square-first }, tu empêches { $other } de faire une fourchette.
hint-holds-draw = Joue { square }, et tu peux encore obtenir l’égalité.
hint-lasts-longest = Tu perds si { $other } joue bien, mais c’est { square } que tu tiens le plus longtemps.
hint-loses-to-fork = Tout perd contre la fourchette de { $other } : { square }, tu ne bloques qu’une ligne.
hint-loses-anyway = Tous les coups perdent si { $other } joue bien, alors autant jouer { square }.

hint-estimate = Le mieux semble être de jouer { place-at }.
hint-win =
    { $moves ->
        [one] Joue { place-at } pour gagner.
        [many] Joue { place-at } pour gagner en { $moves } coups, quoi que fasse { other-name }.
       *[other] Joue { place-at } pour gagner en { $moves } coups, quoi que fasse { other-name }.
    }
hint-draw = Joue { place-at }, et tu peux encore obtenir l’égalité.
hint-loss = Tous les coups perdent si { other-name } joue bien, mais essaie { place-at }.

judged-missed-win = Coup { $number } : { player-has } joué { square } et raté une victoire.
judged-missed-block = Coup { $number } : { player-has } joué { square } et oublié de bloquer.
judged-allowed-fork = Coup { $number } : { player-has } joué { square } et permis une fourchette.
judged-allowed-forced-win = Coup { $number } : { player-has } joué { square } et offert une victoire sûre.
judged-missed-fork = Coup { $number } : { player-has } joué { square } et raté une fourchette.
judged-missed-forced-win = Coup { $number } : { player-has } joué { square } et laissé filer la victoire.
judged-slower-win = Coup { $number } : { player-has } joué { square }. Ça gagne, mais moins vite que de jouer { better-squares }.
judged-best = Coup { $number } : { player-has } joué { square }, et il n’y a pas mieux.
judged-would-have-won = { better-squares-first }, c’était gagné.
judged-would-have-drawn = { better-squares-first }, c’était l’égalité.
judged-let-off = L’ordinateur n’en a pas profité.
judged-flawless = Personne ne s’est trompé. Une partie parfaite.
slip-played = Coup { $number } : { player-has } joué { place-at }.
slip-chose = Le choix : { player-has } joué { place-at }.
flaw =
    { $flaw ->
        [missed-win] Ce coup rate une victoire.
        [missed-block] Il fallait bloquer.
        [made-a-line] Ce coup fait une ligne, donc il perd.
        [left-open-three]
            { $line ->
                [4] Ça laisse à { other-name } deux symboles alignés, avec les deux bouts libres.
               *[other] Ça laisse à { other-name } trois symboles alignés, avec les deux bouts libres.
            }
        [allowed-double-threat] Ça laisse { other-name } créer deux façons de gagner à la fois.
        [missed-double-threat] Il y avait un coup qui donnait deux façons de gagner.
        [allowed-four]
            { $line ->
                [4] { other-name } peut maintenant aligner trois symboles, et il faudra bloquer.
               *[other] { other-name } peut maintenant aligner quatre symboles, et il faudra bloquer.
            }
        [allowed-open-three]
            { $line ->
                [4] { other-name } peut maintenant aligner deux symboles, avec les deux bouts libres.
               *[other] { other-name } peut maintenant aligner trois symboles, avec les deux bouts libres.
            }
        [sent-to-win] Ça laisse { other-name } jouer dans une grille qui fait gagner la partie.
        [sent-to-take] Ça laisse { other-name } gagner une petite grille.
        [gave-free-choice] Ça laisse { other-name } jouer dans n’importe quelle grille ouverte.
       *[missed-board] Il y avait une petite grille à gagner.
    }
slip-loses =
    { $moves ->
        [one] { leader-name } peut alors gagner en { $moves } coup.
        [many] { leader-name } peut alors gagner en { $moves } coups.
       *[other] { leader-name } peut alors gagner en { $moves } coups.
    }
slip-draws = Ça ne donne que l’égalité.
slip-estimate = Les chances de { mark-name } tombent de { $before } % à { $after } %.
slip-better-wins = En jouant { place-at }, c’était gagné.
slip-better-draws = En jouant { place-at }, c’était l’égalité.
slip-better-estimate = Jouer { place-at } semble meilleur.
lost-here = Ici, tous les coups perdent.
lost-since = Ici, tous les coups perdent : retourne voir le coup { $number }.
lost-from-the-opening = Ici, tous les coups perdent : le premier coup était déjà gagnant.
turning-none = Aucun coup n’a décidé de la partie à lui seul.
reviewing-first = La revue n’est pas finie. Réessaie dans un instant.
reviewing = Revue de la partie…

outlook-classic-draw = Sans erreur, la partie finit à égalité.
outlook-win =
    { $moves ->
        [one] { leader-name } peut forcer la victoire en { $moves } coup.
        [many] { leader-name } peut forcer la victoire en { $moves } coups.
       *[other] { leader-name } peut forcer la victoire en { $moves } coups.
    }
outlook =
    { $stand ->
        [drawn] égalité en jouant au mieux
        [won]
            { $moves ->
                [0] { leader-name } gagne tout de suite
               *[other] { leader-name } gagne en { $moves }
            }
       *[estimate] { $percent } % pour { mark-name }
    }
outlook-sentence =
    { $stand ->
        [drawn] Égalité en jouant au mieux.
        [won]
            { $moves ->
                [0] N’importe quel coup fait une ligne.
               *[other] { outlook-win }
            }
        [even] Ça semble serré : { leader-name } a { $percent } %.
       *[ahead] { leader-name } semble mener, avec { $percent } %.
    }

retry-mistake = Erreur { $number } sur { $all }.
retry-posed = Ici, le coup a été joué { place-at }. Trouve mieux.
retry-checking = Vérification…
retry-wrong = Pas ce coup-là.
retry-better = C’est mieux, mais il y a encore mieux.
retry-skip = Appuie sur « Avancer » pour passer.
retry-right = C’est un bon coup !
retry-next =
    { $by ->
        [keys] Appuie sur Entrée pour la suite.
       *[touch] Touche la grille pour la suite.
    }
retry-back =
    { $by ->
        [keys] Appuie sur Entrée pour revenir.
       *[touch] Touche la grille pour revenir.
    }
retry-last = C’était la dernière.
retry-none = Il n’y a aucune erreur à corriger dans cette partie.

value-verdict =
    { $verdict ->
        [win] victoire
        [draw] égalité
       *[loss] défaite
    }
value-length = en { $moves }
value-remark = { value-verdict } { value-length }
value-tag =
    { $tag ->
        [played] joué
        [better] meilleur
        [favored] favori
       *[candidate] possible
    }
moves-number = coup { $number }
moves-list = Coups
moves-grade =
    { $grade ->
        [inaccuracy] petite erreur
        [blunder] grosse erreur
       *[mistake] erreur
    }
moves-turning-point = { $flag }, coup décisif
best-moves = Les choix de l’ordinateur

chart-name = Qui menait.
chart-ahead = { mark-name } mène
chart-progress = Revue
chart-in-words = Le graphique en mots
chart-stand =
    { $stand ->
        [unknown] revue à venir
        [drawn] égalité en jouant au mieux
        [won] { leader-name } a une victoire sûre
        [even] ça semble serré
       *[ahead] { leader-name } semble mener
    }
chart-stretch =
    { $moves ->
        [one] Coup { $to } : { chart-stand }.
        [many] Coups { $from } à { $to } : { chart-stand }.
       *[other] Coups { $from } à { $to } : { chart-stand }.
    }

analysis-no-earlier-move = Pas de coup précédent.
analysis-no-later-move = Pas de coup suivant.
analysis-cleared = La grille est effacée. Appuie sur « Reculer » pour retrouver ta partie.
analysis-brought-back = Revoilà la partie.
analysis-as-played = Retour à la partie jouée.
analysis-empty = Grille vide.
analysis-values-hidden = Réponses cachées.
analysis-values-shown = Réponses affichées.
analysis-line-ended = Il n’y a plus de coup à montrer.
analysis-opener-switch = Qui commence
analysis-opener = { $mark } commence
analysis-opener-caption = sur une grille vide
analysis-play-on = Jouer d’ici
analysis-to-room = Retour au salon
analysis-to-tournament = Retour au tournoi
analysis-chances-shown = Les chances de chaque coup sont sur la grille.
analysis-chances-hidden = Les chances sont cachées.
moves-tried = Autres coups essayés

deeper-stop = Arrêter
deeper-begun = Recherche…
deeper-thinking = Recherche, profondeur { $depth }.
deeper-stopped = Arrêt à la profondeur { $depth }.
deeper-finished = Terminé à la profondeur { $depth }.
deeper-failed = La recherche n’a pas pu se charger. Vérifie ta connexion et réessaie.
deeper-best = Meilleur coup : { $name }, { $outlook }.
