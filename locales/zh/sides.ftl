### What a side is called: its letter, or with stones its color, or its seat while it has no color.

side =
    { $mark ->
        [black] 黑方
        [white] 白方
        [first] 玩家1
       *[second] 玩家2
    }
mark-name =
    { $mark ->
        [black] 黑方
        [white] 白方
        [first] 玩家1
        [second] 玩家2
       *[letter] { $mark }
    }
other-name =
    { $other ->
        [black] 黑方
        [white] 白方
        [first] 玩家1
        [second] 玩家2
       *[letter] { $other }
    }
leader-name =
    { $leader ->
        [black] 黑方
        [white] 白方
        [first] 玩家1
        [second] 玩家2
       *[letter] { $leader }
    }
solver-name =
    { $solver ->
        [black] 黑方
        [white] 白方
        [first] 玩家1
        [second] 玩家2
       *[letter] { $solver }
    }
role-name =
    { $role ->
        [black] 黑方
        [white] 白方
        [first] 玩家1
        [second] 玩家2
       *[letter] { $role }
    }
mark-held =
    { $mark ->
        [black] 执黑
        [white] 执白
        [first] 作为玩家1
        [second] 作为玩家2
       *[letter] 执{ $mark }
    }
role-held =
    { $role ->
        [black] 执黑
        [white] 执白
        [first] 作为玩家1
        [second] 作为玩家2
       *[letter] 执{ $role }
    }
solver-held =
    { $solver ->
        [black] 执黑
        [white] 执白
        [first] 作为玩家1
        [second] 作为玩家2
       *[letter] 执{ $solver }
    }
