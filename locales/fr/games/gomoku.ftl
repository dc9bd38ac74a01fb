gomoku-name = Gomoku
gomoku-name-with-swap = Gomoku avec Swap2
gomoku-twist = Aligne exactement cinq pierres.
gomoku-six = Six pierres alignées ou plus ne gagnent pas.
stones-cell =
    { $stone ->
        [black] { $name }, noire
       *[white] { $name }, blanche
    }
stones-of =
    { $stone ->
        [black] Pierres noires : { $places }.
       *[white] Pierres blanches : { $places }.
    }
stones-placed =
    { $stone ->
        [black] Pierre noire en { $name }.
       *[white] Pierre blanche en { $name }.
    }
stones-taken =
    { $stone ->
        [black] Il y a déjà une pierre noire en { $name }.
       *[white] Il y a déjà une pierre blanche en { $name }.
    }
stones-tally = Score : Joueur 1 a { $x }, Joueur 2 a { $o }, égalités { $draws }.
stones-totals = Toutes les parties : Joueur 1 en a gagné { $x }, Joueur 2 en a gagné { $o }, égalités { $draws }.
number-the-stones = Numéroter les pierres
opponent-seat =
    { $mark ->
        [X] Je commence
       *[O] L’ordi commence
    }
opening-label = Ouverture
opening-name =
    { $opening ->
        [free] Libre
       *[swap2] Swap2
    }
swap-always = Ici, le gomoku s’ouvre par Swap2, équitable pour les deux. Chaque étape est expliquée.
swap-aim = Swap2 : l’un pose trois pierres, l’autre choisit sa couleur.
swap-offer =
    { $number ->
        [2] La pierre 2 sur 3 est blanche.
       *[other] La pierre 3 sur 3 est noire. Le choix de la couleur suit : mieux vaut un jeu égal.
    }
swap-answer =
    { $player ->
        [you] Choisis ta couleur, c’est ensuite à Blanc. Ou pose deux pierres de plus et laisse le choix.
       *[name] { player-first } choisit sa couleur ou pose deux pierres de plus. C’est ensuite à Blanc.
    }
swap-counter = La pierre 5 est noire. Ensuite, qui a commencé choisit sa couleur.
swap-last-word =
    { $player ->
        [you] Choisis ta couleur. C’est ensuite à Blanc.
       *[name] { player-first } choisit sa couleur. C’est ensuite à Blanc.
    }
stones-take =
    { $stone ->
        [black] Prendre Noir
       *[white] Prendre Blanc
    }
stones-choice = « { $take } »
stones-chosen = Les couleurs sont choisies.
swap-has =
    { $stone ->
        [black] Noir : { gomoku-player }.
       *[white] Blanc : { gomoku-player }.
    }
refused-must-choose = Choisis d’abord Noir ou Blanc.
refused-no-choice = Il n’y a pas de couleur à choisir maintenant.
link-bad-choice = Ce lien ne marche pas : coup { $number }, { $name } : la couleur ne se choisit qu’en Swap2, après trois pierres ou sinon après cinq.
paste-bad-choice = Le coup { $number }, { $name }, ne suit pas Swap2 : la couleur se choisit après trois pierres ou sinon après cinq.
pasted-open-in-gomoku = L’ouvrir en gomoku
gomoku-sentence = Exactement cinq pierres alignées, sur 15×15. L’ouverture Swap2 rend le jeu équitable.
gomoku-title = Gomoku en ligne : cinq à la suite, avec Swap2
gomoku-description = Joue au gomoku sur 15×15 : il faut aligner exactement cinq pierres. Dix niveaux, jeu à deux et ouverture Swap2. Gratuit, même hors ligne.
gomoku-analysis-title = Gomoku : bilan et analyse
gomoku-analysis-description = Colle ou rejoue une partie de gomoku : vois qui menait, trouve le coup décisif et essaie les choix de l’ordinateur.
gomoku-rule-turns = À tour de rôle, on pose une pierre au croisement de deux lignes. Noir commence.
gomoku-rule-swap = Qui commence pose trois pierres. L’autre choisit sa couleur, ou en ajoute deux et laisse le choix.
gomoku-rule-five = Cinq pierres alignées gagnent : en ligne, en colonne ou en diagonale.
gomoku-rule-six = Six ou plus, c’est permis, mais ça ne gagne pas.
gomoku-tip-open-four = Quatre pierres aux deux bouts libres sont imparables. Noir y arrive sur chaque point marqué.
gomoku-tip-open-three = Bloque donc tout de suite un trois ouvert. Si Blanc fait ici son trois, Noir a un coup d’avance.
gomoku-tip-four-three = Fais un quatre et un trois ouvert d’une seule pierre. Blanc doit bloquer le quatre, et ensuite il est trop tard.
gomoku-player =
    { $player ->
        [you] toi
        [computer] l’ordinateur
       *[name] { $player }
    }
