rating = Рейтинг
rating-up = Рейтинг { $rating }, зріс на { $change }.
rating-down = Рейтинг { $rating }, упав на { $change }.
rating-same = Рейтинг { $rating }.

rating-kind =
    { $kind ->
        [four] Рейтинг у грі «Чотири в ряд»
        [five] Рейтинг у грі «П’ять у ряд»
        [puzzles] Рейтинг у задачах
       *[rounds] Рейтинг
    }
# A written date ends in «р.», so no full stop follows one.
rating-chart =
    { $count ->
        [1] { $count } результат, { $last } Початковий рейтинг: { $start }.
        [one] { $count } результат, від { $first } до { $last } Початковий рейтинг: { $start }, найвищий: { $best }.
        [few] { $count } результати, від { $first } до { $last } Початковий рейтинг: { $start }, найвищий: { $best }.
       *[many] { $count } результатів, від { $first } до { $last } Початковий рейтинг: { $start }, найвищий: { $best }.
    }
rating-own = Рейтинги складаються з ігор проти комп’ютера в цьому браузері. Їх не можна порівнювати з рейтингами деінде.
