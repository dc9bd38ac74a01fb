puzzle-solved = Réussi !
puzzle-refuted = Pas ce coup-là.
puzzle-keep-going = Bien. Continue.
puzzle-tap-for-next =
    { $by ->
        [keys] Appuie sur Entrée pour le défi suivant.
       *[touch] Touche la grille pour le défi suivant.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] Appuie sur Entrée pour réessayer.
       *[touch] Touche la grille pour réessayer.
    }
puzzle-choose-next = Choisis « Suivant » pour un autre défi.
puzzle-solution = La solution.
puzzle-solution-moves = Tes coups : { $moves }.
puzzle-solution-ringed = Tes coups sont entourés.
puzzle-choose-retry = Choisis d’abord « Réessayer ».

goal =
    { $goal ->
        [block] Bloquer
        [win-in-two] Gain en 2
        [avoid-fork] Fourchette
       *[win-in-three] Gain en 3
    }
goal-task =
    { $goal ->
        [block] Bloque la ligne.
        [win-in-two] Gagne en deux coups.
        [avoid-fork] Évite la fourchette.
       *[win-in-three] Gagne en trois coups.
    }
goal-met =
    { $goal ->
        [block] Tu as bloqué la ligne de { $other }.
        [avoid-fork] { $other } n’a plus de fourchette.
       *[win] { $other } n’a pas pu t’arrêter.
    }
goal-switch = Type de défi
goal-progress = { $solved } sur { $all }
puzzle-start = Défi { $number } sur { $all }. Tu joues les { $solver }.
puzzle-from-a-link = Les coups d’un lien ne comptent pas. Réessaie pour trouver toi-même.
puzzle-all-solved = Tu as réussi les { $all } défis. Bien joué !
puzzle-set-solved = Tu as fini les { $all } défis « { goal } ».
puzzle-other-wins = { $other } gagne.
puzzle-other-forks = { $other } fait une fourchette : deux façons de gagner.
puzzle-other-forces = { $other } peut maintenant gagner à coup sûr.
puzzle-too-slow = Ça gagne aussi, mais moins vite. { goal-task }
puzzle-other-draws = { $other } peut maintenant obtenir l’égalité.
progress = Progression
progress-dot = Défi { $number }
progress-dot-solved = Défi { $number }, réussi
progress-all = Tu as réussi les { $all }. Bien joué !
progress-with-this =
    { $solved ->
        [one] { $solved } réussi sur { $all }, avec celui-ci
        [many] { $solved } réussis sur { $all }, avec celui-ci
       *[other] { $solved } réussis sur { $all }, avec celui-ci
    }
progress-so-far =
    { $solved ->
        [one] { $solved } réussi sur { $all }
        [many] { $solved } réussis sur { $all }
       *[other] { $solved } réussis sur { $all }
    }
progress-reset-question = Effacer ta progression ?
progress-reset-consequence = Tous les défis seront à refaire. Tu ne pourras pas annuler.
progress-reset = Progression effacée.

forced-task =
    { $moves ->
        [one] Gagne en un coup.
        [many] Gagne en { $moves } coups.
       *[other] Gagne en { $moves } coups.
    }
forced-start = Tu joues { solver-played }.
forced-by-threats = Attaque avec des quatre et des trois ouverts.
forced-other-wins = { other-name } gagne avec cette réponse.
forced-drawn = La partie finit sur une égalité.
forced-no-win =
    { $moves ->
        [0] C’était ton dernier coup, et il ne gagne pas.
        [one] Après la réponse de { other-name }, ton dernier coup ne peut pas gagner.
        [many] Après la réponse de { other-name }, tes { $moves } derniers coups ne suffisent plus pour gagner.
       *[other] Après la réponse de { other-name }, tes { $moves } derniers coups ne suffisent plus pour gagner.
    }
forced-no-win-by-threats = Après la réponse de { other-name }, les quatre et les trois ouverts ne gagnent plus à temps.

practice-number = Défi { $number }
practice-counts = Tes défis
practice-tried = Essayés
practice-new = À découvrir
practice-start-again = Tu joues { solver-played }. Défi déjà essayé : ta cote ne changera pas.
practice-helped = Avec de l’aide, ce défi ne changera pas ta cote.
practice-unrated = Seul un premier essai sans aide change ta cote.
practice-first-try-counted = C’est ton premier essai qui a compté.
practice-loading = Chargement d’un défi…
practice-failed = Le défi ne s’est pas chargé. Vérifie ta connexion et appuie sur « Suivant ».
practice-more = D’autres défis

weekday =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    }
month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
daily-date =
    { $day ->
        [1] { weekday } 1er { month }
       *[other] { weekday } { $day } { month }
    }
daily-switch = Jour
daily-counts = Défis du jour
daily-count-solved = Réussis
daily-warm-up = Un petit défi pour t’échauffer. Tu joues les { $solver }.
daily-warmed-up = Tu peux maintenant passer au défi du jour.
daily-start-solved = Tu as déjà réussi ce défi. Tu joues les { $solver }.
daily-start-skipped = Tu joues les { $solver }. Tu as manqué ce jour en voyageant : il compte encore.
daily-start-late = Tu joues les { $solver }. Un jour passé n’allonge pas ta série.
daily-come-back = Reviens demain pour le prochain.
daily-today-to-play = Il te reste le défi d’aujourd’hui.
daily-today-ready = Le défi d’aujourd’hui est prêt aussi.
daily-yesterday-waits = Voici le défi d’aujourd’hui. Appuie sur « Avant » pour finir celui d’hier.
daily-helped = Avec de l’aide, ce défi n’allongera pas ta série.
daily-solved-with-help = Tu as trouvé avec de l’aide.
daily-tries =
    { $tries ->
        [one] Tu as trouvé du premier coup !
        [many] Tu as trouvé en { $tries } essais.
       *[other] Tu as trouvé en { $tries } essais.
    }
daily-shared = Morpion, défi du { $date } : { $game }
daily-shared-tries =
    { $tries ->
        [one] Réussi du premier coup !
        [many] Réussi en { $tries } essais.
       *[other] Réussi en { $tries } essais.
    }
daily-shared-with-help = Réussi avec de l’aide.
daily-shared-streak =
    { $days ->
        [one] Série de { $days } jour.
        [many] Série de { $days } jours.
       *[other] Série de { $days } jours.
    }
daily-copied = Résultat copié.
daily-no-earlier = Il n’y a pas de défi plus ancien.
daily-no-later = Le prochain défi arrive demain.
daily-wrong-clock = La date de cet appareil est avant celle du tout premier défi, le 21 décembre 2026. Voici ce défi.
daily-date-malformed = Ce lien ne marche pas : « date » doit être une date comme 2026-12-22. Voici le défi d’aujourd’hui.
daily-date-too-early = Il n’y a pas de défi avant celui du 21 décembre 2026. Voici celui d’aujourd’hui.
daily-date-too-late = Ce jour n’est pas encore arrivé. Voici le défi d’aujourd’hui.
