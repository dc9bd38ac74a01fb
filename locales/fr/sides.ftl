### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
       *[second] Joueur 2
    }
mark-name =
    { $mark ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] { $mark }
    }
other-name =
    { $other ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] { $other }
    }
leader-name =
    { $leader ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] { $leader }
    }
solver-name =
    { $solver ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] { $solver }
    }
role-name =
    { $role ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] { $role }
    }
mark-played =
    { $mark ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] les { $mark }
    }
role-played =
    { $role ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] les { $role }
    }
solver-played =
    { $solver ->
        [black] Noir
        [white] Blanc
        [first] Joueur 1
        [second] Joueur 2
       *[letter] les { $solver }
    }
