lessons-heading = Apprends en jouant
lessons-lead = Chaque leçon dure une ou deux minutes. Ne fais aucune erreur pour gagner trois étoiles.
lessons-then-puzzles = Essaie ce que tu as appris.

lesson-title =
    { $lesson ->
        [finish] Finis ta ligne
        [block] Bloque sa ligne
        [opening] Le premier coup
        [fork] Fais une fourchette
        [stop-fork] Évite la fourchette
        [draw] Ne perds jamais
        [send] Où envoie un coup
        [free-moves] Les coups libres
        [giving-up] Céder une grille
        [fours] Quatre et trois ouverts
        [two-threats] Deux menaces à la fois
        [run] Une série de quatre
        [defend] Se défendre
       *[winning-line] La ligne gagnante
    }
lesson-idea =
    { $lesson ->
        [finish] X a deux symboles alignés.
        [block] O a deux symboles alignés.
        [opening] X commence, et O répond.
        [fork] D’un seul coup, X obtient deux façons de gagner.
        [stop-fork] O veut une fourchette, alors X l’oblige à bloquer.
        [draw] Deux joueurs attentifs font toujours égalité.
        [send] X joue une case en haut à droite. Regarde où O doit aller.
        [free-moves] X envoie O dans une grille déjà gagnée.
        [giving-up] X envoie O dans une grille où deux O sont alignés.
        [fours] Noir a trois pierres alignées, avec de la place aux deux bouts.
        [two-threats] Noir fait deux trois ouverts d’une seule pierre.
        [run] Blanc a un trois ouvert, mais Noir l’oblige à bloquer des quatre.
        [defend] Blanc a un trois ouvert.
       *[winning-line] X a gagné deux petites grilles alignées.
    }
lesson-rule =
    { $lesson ->
        [finish] Quand tu as deux symboles alignés, joue la troisième case et gagne.
        [block] Si l’autre en aligne deux, prends la troisième case. Mais si tu peux gagner, gagne !
        [opening] Prends le centre s’il est libre. Sinon, prends un coin.
        [fork] Deux façons de gagner à la fois, c’est une fourchette. L’autre n’en bloque qu’une.
        [stop-fork] Ne laisse aucune fourchette, ou force l’autre à bloquer sans que ça lui en donne une.
        [draw] À chaque tour : puis-je gagner ? Dois-je bloquer ? Faire une fourchette ? En éviter une ?
        [send] La case que tu joues choisit la petite grille où l’autre doit jouer.
        [free-moves] Si on t’envoie dans une grille gagnée ou pleine, joue où tu veux. C’est un coup libre.
        [giving-up] Regarde où tu envoies l’autre. Cède seulement une grille qui ne lui donne pas la partie.
        [fours] C’était un trois ouvert. Il est devenu un quatre ouvert, dont on ne peut bloquer qu’un bout.
        [two-threats] Cherche un point où deux de tes lignes se croisent. L’autre ne peut en bloquer qu’une.
        [run] Un quatre doit être bloqué aussitôt. Chaque quatre te donne donc une pierre pour le suivant.
        [defend] Bloque tout de suite un quatre ou un trois ouvert, sauf si tu peux gagner avant.
       *[winning-line] Trois petites grilles alignées font gagner la partie.
    }

lesson-task =
    { $kind ->
        [finish] Gagne la partie.
        [block] Bloque la ligne de O.
        [win-first] Gagner ou bloquer ?
        [center] Tu commences.
        [reply] Réponds à O.
        [fork] Fais une fourchette.
        [stop-fork] Évite la fourchette.
        [draw] Obtiens l’égalité.
        [send] Choisis où va O.
        [take] Gagne une petite grille.
        [no-free-move] Évite le coup libre.
        [keep] Ne cède aucune grille.
        [give-up] Cède la bonne grille.
        [save] Empêche O de gagner.
        [win-round] Gagne la partie.
        [five] Aligne cinq pierres.
        [not-six] Cinq, pas six.
        [open-four] Gagne en deux coups.
        [two-threes] Gagne en trois coups.
        [two-fours] Gagne en deux coups.
        [four-three] Gagne en trois coups.
        [run] Gagne avec des quatre.
        [block-four] Empêche le cinq.
        [block-three] Évite le quatre ouvert.
        [stop-two] Évite deux menaces.
        [race] Gagner ou bloquer ?
       *[win-in-two] Gagne en deux coups.
    }
lesson-tip =
    { $kind ->
        [finish] Aligne trois X.
        [block] O a deux symboles alignés.
        [win-first] Vous avez chacun deux symboles alignés.
        [center] Prends la case par où passent le plus de lignes.
        [reply] Le centre est-il libre ?
        [fork] Trouve une case qui te donne deux façons de gagner, puis gagne.
        [stop-fork] Quelle case donnerait à O deux façons de gagner ?
        [draw] O ne se trompe jamais. Joue toute la partie sans perdre.
        [take] Tu as un coup libre : tu peux jouer dans n’importe quelle grille ouverte.
        [no-free-move] Ne donne pas de coup libre à O : ne l’envoie pas dans une grille gagnée.
        [keep] N’envoie pas O dans une grille où deux O sont alignés.
        [give-up] Tu ne peux pas sauver toutes les grilles. Empêche O de gagner la partie.
        [save] Il ne manque qu’une petite grille à O.
        [win-round] Gagne la petite grille qui t’en fait trois à la suite.
        [five] Tu joues Noir, et tu as quatre pierres sur une ligne.
        [not-six] Il en faut exactement cinq. Compte avant de jouer.
        [open-four] Aligne quatre pierres aux deux bouts libres.
        [two-threes] Fais deux trois ouverts, puis un quatre ouvert.
        [two-fours] Fais deux quatre d’une seule pierre.
        [four-three] Fais un quatre et un trois ouvert d’une seule pierre.
        [run] Blanc a un trois ouvert : fais un quatre à chaque coup.
        [block-four] Blanc a quatre pierres sur une ligne.
        [block-three] Un trois ouvert peut avoir un trou.
        [stop-two] Où Blanc ferait-il deux trois ouverts à la fois ?
        [race] Vous avez chacun un trois ouvert.
       *[win-in-two] Envoie O dans une grille où rien ne pourra t’arrêter.
    }
lesson-send-to = Fais jouer O dans la grille { small-board }.
lesson-wrong =
    { $kind ->
        [finish] Tu pouvais gagner, mais O vient de bloquer ta ligne.
        [win-first] Tu pouvais gagner. Gagner passe avant bloquer.
        [center] O a pris le centre, la seule case qui est sur quatre lignes.
        [fork] Ce n’était pas une fourchette : O a eu le temps de t’arrêter.
        [send] O est allé ailleurs. La place de ta case donne la place de la grille.
        [take] Ce coup ne gagne aucune petite grille. Cherche deux X alignés.
        [no-free-move] Cette grille était déjà gagnée : O a pu jouer n’importe où.
        [keep] Ça a laissé O gagner une petite grille.
        [win-round] Ça ne fait pas trois petites grilles alignées.
        [five] Tu pouvais gagner, et Blanc vient de bloquer.
        [not-six] Ça ne faisait pas cinq, et Blanc a bloqué ton autre ligne.
        [open-four] Ce n’était pas un quatre ouvert, et Blanc a pu bloquer.
        [two-threes] Blanc a pu se défendre. D’abord deux trois ouverts, puis un quatre ouvert.
        [two-fours] Ce n’étaient pas deux quatre, et Blanc a pu bloquer.
        [four-three] Blanc a pu se défendre. D’abord un quatre et un trois ouvert, puis un quatre ouvert.
        [run] La série est cassée. Chaque quatre doit préparer le suivant.
        [block-three] Blanc a un quatre ouvert, et tu ne peux bloquer qu’un bout.
        [stop-two] Blanc a deux trois ouverts, et tu ne peux en bloquer qu’un.
        [race] Tu pouvais faire un quatre ouvert avant, et gagner.
       *[win-in-two] Après la réponse de O, ton prochain coup ne peut pas gagner.
    }
lesson-missed-finish = Tu étais à un coup de la victoire. Regarde encore !
lesson-lost = O a aligné trois symboles, et gagne.
lesson-lost-stones = Blanc a aligné cinq pierres, et gagne.
lesson-lost-ultimate = Ça laisse O gagner une troisième petite grille alignée, et la partie.
lesson-forked = O a deux façons de gagner, et tu ne peux en bloquer qu’une.

lesson-named = { $title }.
lesson-watch = Regarde.
lesson-now-you = À toi d’essayer !
lesson-right = Bravo !
lesson-done = Leçon terminée !
lesson-see-why = Regarde ce qui se passe ensuite.
lesson-hint = Essaie { place-at }.
lesson-step =
    { $number ->
        [0] L’idée
       *[other] Exercice { $number } sur { $all }
    }
lesson-stars = Étoiles : { $stars } sur { $all }.
lesson-go-on =
    { $by ->
        [keys] Appuie sur Entrée pour continuer.
       *[touch] Touche la grille pour continuer.
    }
lesson-to-next =
    { $by ->
        [keys] Appuie sur Entrée pour la leçon suivante.
       *[touch] Touche la grille pour la leçon suivante.
    }
lesson-to-puzzles =
    { $by ->
        [keys] Appuie sur Entrée pour les défis.
       *[touch] Touche la grille pour les défis.
    }
