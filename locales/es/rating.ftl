rating = Puntuación
rating-up = Puntuación: { $rating }, sube { $change }.
rating-down = Puntuación: { $rating }, baja { $change }.
rating-same = Puntuación: { $rating }.

rating-kind =
    { $kind ->
        [four] Puntuación en cuatro en raya
        [five] Puntuación en cinco en raya
        [puzzles] Puntuación en retos
       *[rounds] Puntuación
    }
rating-chart =
    { $count ->
        [one] { $count } resultado, el { $last }. Empezó en { $start }.
       *[other] { $count } resultados, del { $first } al { $last }. Empezó en { $start } y su récord es { $best }.
    }
rating-own = Las puntuaciones salen de jugar contra la máquina en este navegador. No se pueden comparar con las de otros sitios.
