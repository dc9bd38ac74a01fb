rating = Wertung
rating-up = Wertung { $rating }, plus { $change }.
rating-down = Wertung { $rating }, minus { $change }.
rating-same = Wertung { $rating }.

rating-kind =
    { $kind ->
        [four] Wertung für vier in einer Reihe
        [five] Wertung für fünf in einer Reihe
        [puzzles] Wertung für Rätsel
       *[rounds] Wertung
    }
rating-chart =
    { $count ->
        [one] { $count } Ergebnis, am { $last }. Die Wertung begann bei { $start }.
       *[other] { $count } Ergebnisse, vom { $first } bis zum { $last }. Die Wertung begann bei { $start }, ihr Rekord ist { $best }.
    }
rating-own = Wertungen entstehen, wenn du in diesem Browser gegen den Computer spielst. Mit Wertungen von anderswo lassen sie sich nicht vergleichen.
