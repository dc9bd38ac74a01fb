rating = Cote
rating-up = Cote : { $rating }, en hausse de { $change }.
rating-down = Cote : { $rating }, en baisse de { $change }.
rating-same = Cote : { $rating }.

rating-kind =
    { $kind ->
        [four] Cote du quatre à la suite
        [five] Cote du cinq à la suite
        [puzzles] Cote des défis
       *[rounds] Cote
    }
rating-chart =
    { $count ->
        [one] { $count } résultat, le { $last }. Cote de départ : { $start }.
        [many] { $count } résultats, du { $first } au { $last }. Cote de départ : { $start }. Record : { $best }.
       *[other] { $count } résultats, du { $first } au { $last }. Cote de départ : { $start }. Record : { $best }.
    }
rating-own = Tes cotes viennent de tes parties contre l’ordinateur dans ce navigateur. On ne peut pas les comparer à celles d’ailleurs.
