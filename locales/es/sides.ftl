### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
       *[second] Jugador 2
    }
mark-name =
    { $mark ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] la { $mark }
    }
other-name =
    { $other ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] la { $other }
    }
leader-name =
    { $leader ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] la { $leader }
    }
solver-name =
    { $solver ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] la { $solver }
    }
role-name =
    { $role ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] la { $role }
    }
mark-name-first =
    { $mark ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] La { $mark }
    }
other-name-first =
    { $other ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] La { $other }
    }
leader-name-first =
    { $leader ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] La { $leader }
    }
mark-alone =
    { $mark ->
        [black] Negro
        [white] Blanco
        [first] Jugador 1
        [second] Jugador 2
       *[letter] { $mark }
    }
