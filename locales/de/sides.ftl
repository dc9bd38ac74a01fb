### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] Schwarz
        [white] Weiß
        [first] Spieler 1
       *[second] Spieler 2
    }
mark-name =
    { $mark ->
        [black] Schwarz
        [white] Weiß
        [first] Spieler 1
        [second] Spieler 2
       *[letter] { $mark }
    }
other-name =
    { $other ->
        [black] Schwarz
        [white] Weiß
        [first] Spieler 1
        [second] Spieler 2
       *[letter] { $other }
    }
leader-name =
    { $leader ->
        [black] Schwarz
        [white] Weiß
        [first] Spieler 1
        [second] Spieler 2
       *[letter] { $leader }
    }
solver-name =
    { $solver ->
        [black] Schwarz
        [white] Weiß
        [first] Spieler 1
        [second] Spieler 2
       *[letter] { $solver }
    }
role-name =
    { $role ->
        [black] Schwarz
        [white] Weiß
        [first] Spieler 1
        [second] Spieler 2
       *[letter] { $role }
    }
