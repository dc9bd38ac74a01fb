paste-title = Coller une partie
paste-text = Un lien, une liste de coups ou du SGF
paste-file = Ou choisis un fichier
paste-open = Ouvrir
paste-loading = Chargement…
paste-not-loaded = Le chargement a échoué. Vérifie ta connexion et réessaie.
paste-two-ways = Il y a deux façons de lire ceci. Laquelle est la bonne ?
paste-by-board = Grille et case
paste-by-row = Rangée et colonne
paste-first-move = { $mark } commence { place-at }.

paste-too-large = C’est trop gros : une partie fait 100 Ko au plus.
paste-no-moves = Il n’y a aucun coup là-dedans. Colle le lien d’une partie, ou des coups comme h8 i9 j10.
paste-only-a-position = Ce lien contient une position, mais pas les coups qui y mènent. Copie le lien qui contient « actions ».
paste-other-game = Ce fichier SGF vient d’un autre jeu, comme le go.
paste-damaged = Ce fichier est abîmé ou incomplet.
paste-set-up-midway = Après le coup { $number }, ce fichier ajoute ou retire des symboles. Ici, une partie n’a que des coups.
paste-uneven-setup = Ce fichier place une position impossible à atteindre en jouant chacun son tour.
paste-too-many-variations = Ce fichier SGF a trop de variantes. N’enregistre que la principale.
paste-no-such-board = Il n’y a pas de grille de { $board } ici. Les nôtres sont carrées, de 4×4 à 15×15.
paste-out-of-turn = Au coup { $number }, un camp passe ou joue hors de son tour. Ici, on joue toujours à tour de rôle.
paste-not-a-move = Le coup { $number }, « { $name } », n’est pas une case de cette grille ({ $game }, { $size }×{ $size }).
paste-taken = Le coup { $number }, { $name }, tombe sur une case déjà prise.
paste-round-over = Le coup { $number }, { $name }, arrive après la fin de la partie.
paste-other-board = Coup { $number }, { $name } : { $mark } doit jouer dans la grille { small-board }.
paste-closed = Coup { $number }, { $name } : la grille { small-board } est fermée.

pasted-differs =
    { $recorded ->
        [side] La partie notée dit que { mark-name } a gagné, mais avec nos règles, { mark-name } ne gagne pas ici.
        [win] La partie notée a un vainqueur, mais avec nos règles, personne n’a gagné ici.
        [draw] La partie notée dit qu’il y a égalité, mais avec nos règles, ce n’est pas le cas.
       *[longer] La partie notée continue, mais avec nos règles, une ligne plus longue gagne aussi : on s’arrête donc ici.
    }
pasted-rows = Ici, la rangée 1 est en haut. Sur les sites de renju, elle est en bas : cette grille est donc la leur, à l’envers.
pasted-first-game = Il y avait plusieurs parties. Voici la première.
pasted-other-rules = Cette partie a été jouée avec d’autres règles que les nôtres.

export-title = Exporter
export-tried = Exporter les coups essayés, et non la partie jouée
export-link = Lien
export-list = Liste des coups
export-sgf = SGF
export-copy = Copier
export-save = Enregistrer
export-copied = Copié.
