### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] Чорний
        [white] Білий
        [first] Гравець 1
       *[second] Гравець 2
    }
mark-name =
    { $mark ->
        [black] Чорний
        [white] Білий
        [first] Гравець 1
        [second] Гравець 2
       *[letter] { $mark }
    }
other-name =
    { $other ->
        [black] Чорний
        [white] Білий
        [first] Гравець 1
        [second] Гравець 2
       *[letter] { $other }
    }
leader-name =
    { $leader ->
        [black] Чорний
        [white] Білий
        [first] Гравець 1
        [second] Гравець 2
       *[letter] { $leader }
    }
solver-name =
    { $solver ->
        [black] Чорний
        [white] Білий
        [first] Гравець 1
        [second] Гравець 2
       *[letter] { $solver }
    }
role-name =
    { $role ->
        [black] Чорний
        [white] Білий
        [first] Гравець 1
        [second] Гравець 2
       *[letter] { $role }
    }
mark-of =
    { $mark ->
        [black] Чорного
        [white] Білого
        [first] Гравця 1
        [second] Гравця 2
       *[letter] { $mark }
    }
mark-player =
    { $mark ->
        [black] Чорного
        [white] Білого
        [first] Гравця 1
        [second] Гравця 2
       *[letter] гравця { $mark }
    }
role-of =
    { $role ->
        [black] Чорного
        [white] Білого
        [first] Гравця 1
        [second] Гравця 2
       *[letter] { $role }
    }
other-of =
    { $other ->
        [black] Чорного
        [white] Білого
        [first] Гравця 1
        [second] Гравця 2
       *[letter] { $other }
    }
other-to =
    { $other ->
        [black] Чорному
        [white] Білому
        [first] Гравцеві 1
        [second] Гравцеві 2
       *[letter] { $other }
    }
leader-of =
    { $leader ->
        [black] Чорного
        [white] Білого
        [first] Гравця 1
        [second] Гравця 2
       *[letter] { $leader }
    }
solver-of =
    { $solver ->
        [black] Чорного
        [white] Білого
        [first] Гравця 1
        [second] Гравця 2
       *[letter] { $solver }
    }
