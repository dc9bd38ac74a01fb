puzzle-solved = Розв’язано!
puzzle-refuted = Не той хід.
puzzle-keep-going = Добре. Продовжуй.
puzzle-tap-for-next =
    { $by ->
        [keys] Натисни Enter — буде наступна задача.
       *[touch] Торкнися поля — буде наступна задача.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] Натисни Enter, щоб спробувати ще.
       *[touch] Торкнися поля, щоб спробувати ще.
    }
puzzle-choose-next = Натисни «Далі» — буде інша задача.
puzzle-solution = Розв’язок.
puzzle-solution-moves = Твої ходи: { $moves }.
puzzle-solution-ringed = Твої ходи обведено кільцями.
puzzle-choose-retry = Спершу натисни «Ще раз».

goal =
    { $goal ->
        [block] Блок
        [win-in-two] За 2 ходи
        [avoid-fork] Без вилки
       *[win-in-three] За 3 ходи
    }
goal-task =
    { $goal ->
        [block] Заблокуй лінію.
        [win-in-two] Виграй за два ходи.
        [avoid-fork] Уникни вилки.
       *[win-in-three] Виграй за три ходи.
    }
goal-met =
    { $goal ->
        [block] Лінію { $other } заблоковано.
        [avoid-fork] Тепер { $other } не зробить вилки.
       *[win] У { $other } не було шансів.
    }
goal-switch = Тип задачі
goal-progress = { $solved } з { $all }
puzzle-start = Задача { $number } з { $all }. Ти граєш за { $solver }.
puzzle-from-a-link = Ходи з посилання не рахуються. Натисни «Ще раз» і розв’яжи самостійно.
puzzle-all-solved = Розв’язано всі задачі: { $all }. Чудова гра!
puzzle-set-solved = Набір «{ goal }» пройдено: { $all } з { $all }.
puzzle-other-wins = { $other } перемагає.
puzzle-other-forks = { $other } робить вилку: два шляхи до перемоги.
puzzle-other-forces = Тепер у { $other } є гарантована перемога.
puzzle-too-slow = Так теж можна виграти, але довше. { goal-task }
puzzle-other-draws = Тепер { $other } може зіграти внічию.
progress = Прогрес
progress-dot = Задача { $number }
progress-dot-solved = Задача { $number }, розв’язана
progress-all = Розв’язано все: { $all } з { $all }. Чудова гра!
progress-with-this = Розв’язано { $solved } з { $all }, і цю теж
progress-so-far = Розв’язано { $solved } з { $all }
progress-reset-question = Скинути твій прогрес?
progress-reset-consequence = Усі задачі знову стануть нерозв’язаними. Скасувати це не можна.
progress-reset = Прогрес скинуто.

forced-task =
    { $moves ->
        [1] Виграй цим ходом.
        [one] Виграй за { $moves } хід.
        [few] Виграй за { $moves } ходи.
       *[many] Виграй за { $moves } ходів.
    }
forced-start = Ти граєш за { solver-of }.
forced-by-threats = Атакуй четвірками й відкритими трійками.
forced-other-wins = Цією відповіддю { other-name } перемагає.
forced-drawn = Партія закінчується внічию.
forced-no-win =
    { $moves ->
        [0] Це був твій останній хід, а перемоги немає.
        [1] Після відповіді { other-of } останнім ходом не виграти.
        [one] Після відповіді { other-of } уже не виграти за { $moves } хід, що лишився.
        [few] Після відповіді { other-of } уже не виграти за { $moves } ходи, що лишилися.
       *[many] Після відповіді { other-of } уже не виграти за { $moves } ходів, що лишилися.
    }
forced-no-win-by-threats = Після відповіді { other-of } четвірками й відкритими трійками вчасно не виграти.

practice-number = Задача { $number }
practice-counts = Твої задачі
practice-tried = Спробувано
practice-new = Ще нові
practice-start-again = Ти граєш за { solver-of }. Це не перша спроба, тож без рейтингу.
practice-helped = З допомогою ця задача не змінить рейтингу.
practice-unrated = У рейтинг іде лише перша спроба без допомоги.
practice-first-try-counted = Зараховано твою першу спробу.
practice-loading = Задача завантажується…
practice-failed = Задача не завантажилася. Перевір з’єднання й натисни «Далі».
practice-more = Більше задач

weekday =
    { $weekday ->
        [1] понеділок
        [2] вівторок
        [3] середа
        [4] четвер
        [5] п’ятниця
        [6] субота
       *[7] неділя
    }
month =
    { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    }
daily-date = { $day } { month } ({ weekday })
daily-switch = День
daily-counts = Задачі дня
daily-count-solved = Розв’язано
daily-warm-up = Швидка задача для розминки. Ти граєш за { $solver }.
daily-warmed-up = Тепер можна братися за задачу дня.
daily-start-solved = Цю задачу вже розв’язано. Ти граєш за { $solver }.
daily-start-skipped = Ти граєш за { $solver }. Цей день випав через подорож, тож він ще рахується.
daily-start-late = Ти граєш за { $solver }. Минулі дні не йдуть у серію.
daily-come-back = Приходь завтра по наступну.
daily-today-to-play = Сьогоднішня задача ще чекає.
daily-today-ready = Сьогоднішня задача теж готова.
daily-yesterday-waits = Це сьогоднішня задача. Натисни «Раніше», щоб закінчити вчорашню.
daily-helped = З допомогою ця задача не йде в серію.
daily-solved-with-help = Вийшло з допомогою.
daily-tries =
    { $tries ->
        [1] Вийшло з першої спроби!
        [one] Вийшло за { $tries } спробу.
        [few] Вийшло за { $tries } спроби.
       *[many] Вийшло за { $tries } спроб.
    }
daily-shared = Хрестики-нулики, задача дня, { $date }: { $game }
daily-shared-tries =
    { $tries ->
        [1] Розв’язано з першої спроби!
        [one] Розв’язано за { $tries } спробу.
        [few] Розв’язано за { $tries } спроби.
       *[many] Розв’язано за { $tries } спроб.
    }
daily-shared-with-help = Розв’язано з допомогою.
daily-shared-streak =
    { $days ->
        [one] { $days } день поспіль.
        [few] { $days } дні поспіль.
       *[many] { $days } днів поспіль.
    }
daily-copied = Результат скопійовано.
daily-no-earlier = Це найперша задача дня.
daily-no-later = Наступна задача буде завтра.
daily-wrong-clock = Дата на пристрої раніша за першу задачу дня (21 грудня 2026 року). Ось ця задача.
daily-date-malformed = Посилання не працює: «date» має бути датою, як-от 2026-12-22. Ось сьогоднішня задача.
daily-date-too-early = До 21 грудня 2026 року задач ще не було. Ось сьогоднішня.
daily-date-too-late = Цей день ще не настав. Ось сьогоднішня задача.
