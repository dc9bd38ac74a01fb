opponent =
    { $opponent ->
        [easy] Facile
        [casual] Amateur
        [rulebook] Scolaire
        [sharp] Malin
        [perfect] Parfait
        [master] Maître
        [1] Poussin
        [3] Timide
        [5] Futé
        [7] Hardi
        [8] Mage
       *[9] Roi
    }
opponent-describe =
    { $opponent ->
        [easy] Ne pense qu’à son propre coup.
        [casual] Pense aussi à ta réponse.
        [sharp] Prévoit trois coups à l’avance.
       *[master] Ne se trompe jamais.
    }
opponent-matched = À mon niveau
opponent-matched-describe = Plus dur quand tu gagnes, plus facile quand tu perds.
opponent-strength = Niveau { $rank } sur { $all }.
opponent-button = Adversaire : { opponent }. Tu joues { mark-played }
opponent-levels = Du plus facile au plus dur
opponent-sides = Ton camp
opponent-side = Jouer les { $mark }
offer-too-easy = Trop facile ?
offer-too-hard = Trop dur ?
offer-try = Essayer { opponent }
offer-only-draws = Que des égalités ?
offer-try-game = Essayer { $game }

turn =
    { $player ->
        [you] À toi de jouer.
        [computer] À l’ordinateur de jouer.
       *[name] À { $player } de jouer.
    }
result-win =
    { $player ->
        [you] Tu as gagné !
        [computer] L’ordinateur a gagné.
       *[name] { $player } a gagné !
    }
result-draw = Égalité.
play-you-against = Tu joues { mark-played }, contre { opponent }.
play-again =
    { $by ->
        [keys] Appuie sur Entrée pour rejouer.
       *[touch] Touche la grille pour rejouer.
    }
play-off-the-record = Avec de l’aide, cette partie ne comptera pas dans ton bilan.
play-can-restore = « Annuler » ramène ta partie en cours.
play-retry-begun = C’est un entraînement. Le score ne change pas.
play-retry-ended = C’était un entraînement : le score ne change pas.
play-linked = Une partie venue d’un lien ne compte pas dans ton bilan.
play-helped = Tu as eu de l’aide : ton bilan ne change pas.
play-started = Nouvelle partie.
play-undone =
    { $moves ->
        [one] Un coup annulé.
        [many] Ton coup et la réponse sont annulés.
       *[other] Ton coup et la réponse sont annulés.
    }
play-restored = Revoilà ta partie.
play-hint = Indice.
play-seeking-hint = Recherche d’un bon coup…
play-tally = Score : X { $x }, O { $o }, égalités { $draws }.
play-score-against = Contre { opponent } : victoires { $wins }, défaites { $losses }, égalités { $draws }.
play-score-reset = Score remis à zéro.
play-praise = Bien joué !
play-first-win = Ta première victoire contre { opponent } te vaut un tampon !
play-first-draw = Personne ne bat { opponent }, alors cette égalité te vaut un tampon !
play-lapse = { mark-name } perd au coup { $number } (pointillés). Essaie l’autre cercle.

refused-wait = Attends un instant.
refused-round-over = La partie est finie.
refused-nothing-to-undo = Rien à annuler.
refused-taken = { place-first } est prise par { $mark }.
refused-other-board = Le dernier coup envoie { $mark } dans la grille { small-board }. Joue là.
refused-closed = La grille { small-board } est fermée. Choisis-en une ouverte.

mode-switch = Qui joue
mode-computer = Ordinateur
mode-two-players = À deux
mode-online = En ligne
card-name =
    { $player ->
        [you] Toi
        [computer] Ordi
        [X] Joueur X
        [O] Joueur O
       *[name] { $player }
    }
score = Score
score-wins = Score { mark-name }
score-draws = Égalités
score-won = Gagnées
score-lost = Perdues
score-drawn = Égalités
score-streak = Série
score-unbeaten = Sans défaite
score-best = Record
score-opponent = Adversaire
record-title = Toi contre l’ordinateur
record-all-rounds = Toutes les parties
record-reset = Remettre le score à zéro
record-reset-question = Remettre le score à zéro ?
record-reset-consequence = Tous les compteurs et les séries de ce jeu reviennent à zéro, et sa cote repart du début. Tu ne pourras pas annuler.

match-title = Match
match-wins = Victoires
match-length = Premier à { $target }
match-length-legend = Premier à
match-length-choice =
    { $target ->
        [one] { $target } victoire
        [many] { $target } victoires
       *[other] { $target } victoires
    }
match-name-field = Nom pour { mark-name } (facultatif)
animal =
    { $face ->
        [bear] Ours
        [cat] Chat
        [dog] Chien
        [fish] Poisson
        [fox] Renard
        [frog] Grenouille
        [lion] Lion
        [mouse] Souris
        [panda] Panda
       *[rabbit] Lapin
    }
match-animal-field = Animal de { mark-name }
match-no-animal = Pas d’animal
match-start = Lancer le match
match-save = Enregistrer
match-start-again = Repartir de 0–0
afresh-question = Repartir de 0–0 ?
afresh-consequence = Les deux cartes reviennent à zéro. Vos parties restent dans l’Historique.
afresh-button = Recommencer
match-end = Arrêter ce match
match-end-question = Arrêter ce match ?
match-end-consequence = Personne ne le gagne, et son score est perdu. Ses parties restent dans l’Historique.
match-ended = Le match est terminé.
match-target-refused = { $name } a déjà autant de victoires, donc le match se joue toujours en { $target }.
match-won = { $name } gagne le match !
match-rematch =
    { $by ->
        [keys] Appuie sur Entrée pour la revanche.
       *[touch] Touche la grille pour la revanche.
    }
match-score = Premier à { $target } : { $x } { $x-wins }, { $o } { $o-wins }.
