### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
       *[second] اللاعب الثاني
    }
mark-name =
    { $mark ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
        [second] اللاعب الثاني
       *[letter] { $mark }
    }
other-name =
    { $other ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
        [second] اللاعب الثاني
       *[letter] { $other }
    }
leader-name =
    { $leader ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
        [second] اللاعب الثاني
       *[letter] { $leader }
    }
solver-name =
    { $solver ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
        [second] اللاعب الثاني
       *[letter] { $solver }
    }
role-name =
    { $role ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
        [second] اللاعب الثاني
       *[letter] { $role }
    }
mark-yours =
    { $mark ->
        [black] لونك الأسود
        [white] لونك الأبيض
        [first] أنت اللاعب الأول
        [second] أنت اللاعب الثاني
       *[letter] علامتك { $mark }
    }
mark-player =
    { $mark ->
        [black] الأسود
        [white] الأبيض
        [first] اللاعب الأول
        [second] اللاعب الثاني
       *[letter] اللاعب { $mark }
    }
mark-with =
    { $mark ->
        [black] بالأسود
        [white] بالأبيض
        [first] في مقعد اللاعب الأول
        [second] في مقعد اللاعب الثاني
       *[letter] بعلامة { $mark }
    }
