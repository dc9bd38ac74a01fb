history-lead = Tes parties et ton bilan, gardés dans ce navigateur.
history-empty = Rien ici pour l’instant. Chaque partie que tu finis apparaîtra avec une image et un lien pour la revoir, ainsi que tes totaux contre chaque adversaire.
history-play = Jouer une partie

totals-rival =
    { $rival ->
        [unknown] Anciennes parties
        [online] Adversaires en ligne
        [two-seats] À deux, côté Joueur 1
       *[two-players] À deux, côté X
    }
totals-counts = { totals-wins }, { totals-draws }, { totals-losses }
totals-tally = Toutes les parties : X { $x }, O { $o }, égalités { $draws }.
totals-wins =
    { $wins ->
        [one] { $wins } victoire
        [many] { $wins } victoires
       *[other] { $wins } victoires
    }
totals-draws =
    { $draws ->
        [one] { $draws } égalité
        [many] { $draws } égalités
       *[other] { $draws } égalités
    }
totals-losses =
    { $losses ->
        [one] { $losses } défaite
        [many] { $losses } défaites
       *[other] { $losses } défaites
    }
totals-streak =
    { $streak ->
        [one] Tu as gagné ta dernière partie.
        [many] Tu as gagné { $streak } parties de suite.
       *[other] Tu as gagné { $streak } parties de suite.
    }
totals-best-streak =
    { $best ->
        [one] Ta meilleure série est de { $best } victoire.
        [many] Ta meilleure série est de { $best } victoires.
       *[other] Ta meilleure série est de { $best } victoires.
    }
totals-chart = Victoires, égalités et défaites par adversaire. Le tableau ci-dessous donne les mêmes nombres.
totals-table = En tableau
ladder = Échelle
ladder-rung =
    { $rung ->
        [beaten] battu
        [held] égalité
        [next] suivant
       *[open] à venir
    }
ladder-beat = Ensuite : bats { opponent }
ladder-hold = Ensuite : obtiens l’égalité contre { opponent }
ladder-topped = Tu es tout en haut !
ladder-daily-done = Celui du jour est résolu.
ladder-daily-waits = Celui du jour t’attend.
ladder-daily-streak = Jours de suite : { $streak }.

rounds-title = Dernières parties
rounds-rival =
    { $opponent ->
        [online] quelqu’un en ligne
        [unknown] l’ordinateur
       *[level] { opponent }
    }
rounds-result =
    { $verdict ->
        [win] Victoire contre { rounds-rival }
        [draw] Égalité contre { rounds-rival }
       *[loss] Défaite contre { rounds-rival }
    }
rounds-two-players-drew = À deux : égalité
rounds-two-players-won = À deux : { mark-name } a gagné
rounds-named-drew = Égalité entre { $x } et { $o }
rounds-named-won = { $winner } a battu { $loser }
rounds-match-won = { $winner } a gagné le match contre { $loser }, { $wins } à { $losses }
rounds-earlier = Parties précédentes
rounds-late = Quelqu’un a dépassé le temps
rounds-resigned = Quelqu’un a abandonné
rounds-agreed = Les joueurs ont convenu d’une égalité
rounds-off-the-record = Ne compte pas dans ton bilan

habit-title = À travailler
habit =
    { $fault ->
        [missed-win] Ton erreur la plus fréquente : rater une victoire.
        [missed-block] Ton erreur la plus fréquente : oublier de bloquer.
        [allowed-fork] Ton erreur la plus fréquente : permettre une fourchette.
        [allowed-forced-win] Ton erreur la plus fréquente : offrir une victoire sûre.
        [missed-fork] Ton erreur la plus fréquente : rater une fourchette.
       *[missed-forced-win] Ton erreur la plus fréquente : laisser filer une victoire sûre.
    }
habit-count =
    { $count ->
        [one] C’est arrivé une fois dans tes dernières parties classiques.
        [many] C’est arrivé { $count } fois dans tes dernières parties classiques.
       *[other] C’est arrivé { $count } fois dans tes dernières parties classiques.
    }
habit-practice = Entraîne-toi avec les défis « { goal } »
