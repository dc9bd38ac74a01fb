### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] Preto
        [white] Branco
        [first] Jogador 1
       *[second] Jogador 2
    }
mark-name =
    { $mark ->
        [black] preto
        [white] branco
        [first] jogador 1
        [second] jogador 2
       *[letter] lado { $mark }
    }
other-name =
    { $other ->
        [black] preto
        [white] branco
        [first] jogador 1
        [second] jogador 2
       *[letter] lado { $other }
    }
leader-name =
    { $leader ->
        [black] preto
        [white] branco
        [first] jogador 1
        [second] jogador 2
       *[letter] lado { $leader }
    }
solver-name =
    { $solver ->
        [black] preto
        [white] branco
        [first] jogador 1
        [second] jogador 2
       *[letter] lado { $solver }
    }
role-name =
    { $role ->
        [black] preto
        [white] branco
        [first] jogador 1
        [second] jogador 2
       *[letter] lado { $role }
    }
mark-alone =
    { $mark ->
        [black] Preto
        [white] Branco
        [first] Jogador 1
        [second] Jogador 2
       *[letter] { $mark }
    }
mark-name-first =
    { $mark ->
        [black] Preto
        [white] Branco
        [first] Jogador 1
        [second] Jogador 2
       *[letter] Lado { $mark }
    }
