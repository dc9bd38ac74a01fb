rating = Pontuação
rating-up = Pontuação: { $rating }, subiu { $change }.
rating-down = Pontuação: { $rating }, caiu { $change }.
rating-same = Pontuação: { $rating }.

rating-kind =
    { $kind ->
        [four] Pontuação no quatro em linha
        [five] Pontuação no cinco em linha
        [puzzles] Pontuação nos desafios
       *[rounds] Pontuação
    }
rating-chart =
    { $count ->
        [one] { $count } resultado, em { $last }. A pontuação começou em { $start }.
       *[other] { $count } resultados, de { $first } a { $last }. A pontuação começou em { $start }, e o recorde é { $best }.
    }
rating-own = As pontuações vêm de jogar contra o computador neste navegador. Não dá para compará-las com as de outros lugares.
