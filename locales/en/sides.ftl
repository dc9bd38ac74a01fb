### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] Black
        [white] White
        [first] Player 1
       *[second] Player 2
    }
mark-name =
    { $mark ->
        [black] Black
        [white] White
        [first] Player 1
        [second] Player 2
       *[letter] { $mark }
    }
other-name =
    { $other ->
        [black] Black
        [white] White
        [first] Player 1
        [second] Player 2
       *[letter] { $other }
    }
leader-name =
    { $leader ->
        [black] Black
        [white] White
        [first] Player 1
        [second] Player 2
       *[letter] { $leader }
    }
solver-name =
    { $solver ->
        [black] Black
        [white] White
        [first] Player 1
        [second] Player 2
       *[letter] { $solver }
    }
role-name =
    { $role ->
        [black] Black
        [white] White
        [first] Player 1
        [second] Player 2
       *[letter] { $role }
    }
