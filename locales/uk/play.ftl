opponent =
    { $opponent ->
        [easy] Новачок
        [casual] Аматор
        [rulebook] Відмінник
        [sharp] Знавець
        [perfect] Геній
        [master] Майстер
        [1] Малюк
        [3] Тихоня
        [5] Хитрун
        [7] Вікінг
        [8] Маг
       *[9] Король
    }
# The genitive.
opponent-of =
    { $opponent ->
        [easy] Новачка
        [casual] Аматора
        [rulebook] Відмінника
        [sharp] Знавця
        [perfect] Генія
        [master] Майстра
        [1] Малюка
        [3] Тихоні
        [5] Хитруна
        [7] Вікінга
        [8] Мага
       *[9] Короля
    }
opponent-describe =
    { $opponent ->
        [easy] Думає лише про свій хід.
        [casual] Думає і про твою відповідь.
        [sharp] Думає на три ходи вперед.
       *[master] Ніколи не помиляється.
    }
opponent-matched = Під мій рівень
opponent-matched-describe = Сильнішає, коли виграєш, і слабшає, коли програєш.
opponent-strength = Рівень { $rank } з { $all }.
opponent-button = Суперник: { opponent }. Ти граєш за { mark-of }
opponent-levels = Від найлегшого до найважчого
opponent-sides = Твій знак
opponent-side = Грати за { $mark }
offer-too-easy = Залегко?
offer-too-hard = Заважко?
offer-try = Грати проти { opponent-of }
offer-only-draws = Самі нічиї?
offer-try-game = Спробуй «{ $game }»

turn =
    { $player ->
        [you] Твій хід.
        [computer] Хід комп’ютера.
       *[name] Ходить { $player }.
    }
result-win =
    { $player ->
        [you] Твоя перемога!
        [computer] Комп’ютер переміг.
       *[name] { $player } перемагає!
    }
result-draw = Нічия.
play-you-against = Ти граєш за { mark-of } проти { opponent-of }.
play-again =
    { $by ->
        [keys] Натисни Enter, щоб зіграти ще.
       *[touch] Торкнися поля, щоб зіграти ще.
    }
play-off-the-record = З допомогою партія не йде у статистику.
play-can-restore = «Скасувати» поверне недограну партію.
play-retry-begun = Це тренування. Рахунок не зміниться.
play-retry-ended = Це було тренування, тож рахунок той самий.
play-linked = Партії з посилань не йдуть у статистику.
play-helped = Була допомога, тож це не йде у статистику.
play-started = Нова партія.
play-undone =
    { $moves ->
        [1] Один хід скасовано.
       *[other] Твій хід і відповідь скасовано.
    }
play-restored = Твою партію повернуто.
play-hint = Підказка.
play-seeking-hint = Шукаємо добрий хід…
play-tally = Рахунок: X — { $x }, O — { $o }, нічиї — { $draws }.
play-score-against = Суперник — { opponent }: перемоги — { $wins }, поразки — { $losses }, нічиї — { $draws }.
play-score-reset = Рахунок скинуто.
play-praise = Чудова гра!
play-first-win = Твоя перша перемога проти { opponent-of } дає тобі печатку!
play-first-draw = Перемогти { opponent-of } неможливо, тож ця нічия дає тобі печатку!
play-lapse = { mark-name }: хибний хід { $number } (пунктир). Спробуй інше коло.

refused-wait = Зачекай трохи.
refused-round-over = Партію закінчено.
refused-nothing-to-undo = Немає чого скасовувати.
refused-taken = { place-first }: тут уже стоїть { $mark }.
refused-other-board = Останній хід відправив { $mark } на { small-board } поле. Ходи там.
refused-closed = { small-board-first } поле закрите. Вибери відкрите.

mode-switch = Хто грає
mode-computer = Комп’ютер
mode-two-players = Удвох
mode-online = Онлайн
card-name =
    { $player ->
        [you] Ти
        [computer] Комп’ютер
        [X] Гравець X
        [O] Гравець O
       *[name] { $player }
    }
score = Рахунок
score-wins = Перемоги { mark-of }
score-draws = Нічиї
score-won = Перемоги
score-lost = Поразки
score-drawn = Нічиї
score-streak = Серія
score-unbeaten = Без поразок
score-best = Рекорд
score-opponent = Суперник
record-title = Ти проти комп’ютера
record-all-rounds = Усі партії
record-reset = Скинути рахунок
record-reset-question = Скинути рахунок?
record-reset-consequence = Усі лічильники й серії в цій грі обнуляться, а її рейтинг почнеться спочатку. Скасувати це не можна.

match-title = Матч
match-wins = Перемоги
match-length =
    { $target ->
        [one] До { $target } перемоги
        [few] До { $target } перемог
       *[many] До { $target } перемог
    }
match-length-legend = Для виграшу потрібно
match-length-choice =
    { $target ->
        [one] { $target } перемога
        [few] { $target } перемоги
       *[many] { $target } перемог
    }
match-name-field = Ім’я { mark-player } (необов’язково)
animal =
    { $face ->
        [bear] Ведмідь
        [cat] Кіт
        [dog] Пес
        [fish] Рибка
        [fox] Лис
        [frog] Жабка
        [lion] Лев
        [mouse] Мишка
        [panda] Панда
       *[rabbit] Кролик
    }
match-animal-field = Тваринка для { mark-of }
match-no-animal = Без тваринки
match-start = Почати матч
match-save = Зберегти зміни
match-start-again = Почати знову з 0:0
afresh-question = Почати знову з 0:0?
afresh-consequence = Обидві картки повернуться до нуля. Ваші партії лишаться в Історії.
afresh-button = Почати знову
match-end = Завершити матч
match-end-question = Завершити матч?
match-end-consequence = У ньому ніхто не переможе, а рахунок зникне. Партії лишаться в Історії.
match-ended = Матч завершено.
match-target-refused = { $name } уже має стільки перемог, тож матч і далі триває до { $target }.
match-won = { $name } виграє матч!
match-rematch =
    { $by ->
        [keys] Натисни Enter, щоб почати реванш.
       *[touch] Торкнися поля, щоб почати реванш.
    }
match-score = { match-length }: { $x } — { $x-wins }, { $o } — { $o-wins }.
