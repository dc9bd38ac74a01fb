link-not-a-square = Ce lien ne marche pas : « { $name } » n’est pas une case de 1 à 9.
link-not-a-nested-move = Ce lien ne marche pas. Coup { $number }, { $name } : un coup s’écrit avec deux chiffres de 1 à 9, la grille puis la case.
link-not-a-big-move = Ce lien ne marche pas. Coup { $number }, { $name } : cette case n’existe pas sur une grille de { $size }×{ $size }.
link-too-long =
    { $most ->
        [one] Ce lien ne marche pas : « { $key } » est trop long (plus de { $most } caractère).
        [many] Ce lien ne marche pas : « { $key } » est trop long (plus de { $most } caractères).
       *[other] Ce lien ne marche pas : « { $key } » est trop long (plus de { $most } caractères).
    }
link-taken = Ce lien ne marche pas : le coup { $number } tombe sur la case { $name }, qui est déjà prise.
link-round-over = Ce lien ne marche pas : le coup { $number } arrive après la fin de la partie.
link-other-board = Ce lien ne marche pas. Coup { $number }, { $name } : { $mark } doit jouer dans la grille { small-board }.
link-closed = Ce lien ne marche pas. Coup { $number }, { $name } : la grille { small-board } est fermée.
link-not-one-of = Ce lien ne marche pas : « { $key } » doit valoir { $spellings }.
link-only = Ce lien ne marche pas : ici, « { $key } » ne peut valoir que { $least }.
link-out-of-range = Ce lien ne marche pas : « { $key } » doit être un nombre de { $least } à { $most }.
link-own-round-stays = Ta propre partie est toujours sur la grille.
