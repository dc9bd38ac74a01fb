tournament-host = Провести турнір
tournament-find = Знайти турнір
tournament-lead = Усі грають увесь час, і ніхто не вибуває. Гравцям потрібен лише код.
tournament-minutes = Хвилини
tournament-typed-names = Гравці вводять свої імена
tournament-typed-names-more = Інакше замість імені буде назва тваринки, як-от Лис 27.
tournament-create = Створити турнір
tournament-yours = Твої турніри
tournament-name = Турнір «{ $game }»
tournament-mistyped = Це не код турніру: у коді шість літер і цифр. Звір його з екраном організатора.

tournament-door =
    { $role ->
        [removed] Організатор вилучив тебе з цього турніру.
        [invited] Керувати турніром і звідси? На іншому пристрої з’явиться запит на дозвіл.
        [claiming] Перевір, чи інший пристрій показує { $number }, і дай там дозвіл.
        [over] Цей турнір завершено.
        [closed] Організатор закрив вхід, тож більше ніхто не приєднається.
        [knocking] Назви організатору своє ім’я й це число: { $number }. Тебе перенесуть сюди разом з очками.
       *[visitor] { room-clock } Перемога дає 2 очки, нічия — 1.
    }
tournament-knock = Моя гра була на іншому пристрої

tournament-joined = Ти в грі! Твоє ім’я: { $player }.
tournament-before =
    { $phase ->
        [waiting] Організатор скоро почне. Тут з’явиться твоє поле.
        [paused] Організатор призупинив турнір.
        [closing] Нових партій не буде. Догравають останні.
        [resting] Натисни «Я знову тут», щоб отримати наступного суперника.
       *[running] Твоя наступна партія скоро почнеться.
    }
tournament-ready = Я знову тут
tournament-rest = Перерва
tournament-rests-next = Перерва почнеться після цієї партії.
tournament-over = Турнір завершено.
tournament-rank = Твоє місце — { $rank } з { $players }, у тебе { tournament-points }.
tournament-unranked = У тебе немає зіграних партій, тож немає й місця.
tournament-bar = Турнір
tournament-place = Місце { $rank } з { $players }
tournament-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[many] { $points } очок
    }
tournament-ends-in = Ще { $time }
tournament-last-rounds = Останні партії

standings-title = Турнірна таблиця
standings-rank = Місце
standings-name = Ім’я
standings-points = Очки
standings-played = Зіграно
standings-you = { $player } (ти)
standings-away = { $player } (не в мережі)
standings-podium = П’єдестал
standings-empty = Ще ніхто не приєднався.
standings-separator = ;

host-join-at = Зайди на { $address } і введи код
host-time = До кінця турніру
host-state =
    { $phase ->
        [paused] Пауза.
        [closing] Нових партій не буде. Догравають останні.
        [over] Турнір завершено.
        [running] Турнір триває.
       *[waiting] Чекаємо на початок.
    }
host-players = Гравців: { $players }
host-doors-closed = Вхід закрито.
host-boards = Партії наживо
host-start = Почати
host-pause = Пауза
host-resume = Продовжити
host-extend = Додати п’ять хвилин
host-end = Завершити зараз
host-end-question = Завершити турнір зараз?
host-end-consequence = Нових партій не буде. Розпочатим можна дати ще дві хвилини або зупинити їх одразу. Недограна партія — це нічия.
host-let-finish = Дати дограти
host-stop = Зупинити одразу
host-close = Закрити вхід
host-open = Відкрити вхід
host-download = Завантажити результати
host-again = Повторити турнір
host-again-question = Повторити з тими самими гравцями?
host-again-consequence = У всіх знову буде 0 очок, і всі чекатимуть на твій старт. Спершу завантаж результати, якщо хочеш їх зберегти.
host-top-five = Лише перші п’ять
host-everyone = Показати всіх
host-enlarge = Показати партію
host-no-round = У цього гравця ще не було партії.
host-latest-round = До найновішої партії
host-review = Розбір у новій вкладці
host-manage = Гравці
host-player = Гравець
host-rename = Замінити це ім’я
host-restore = Повернути це ім’я
host-rename-all = Замінити всі імена
host-rename-question = Замінити імена всіх гравців (усього { $players })?
host-rename-consequence = Замість імен будуть назви тваринок. Імена можна буде повернути.
host-restore-all = Повернути всі імена
host-remove = Вилучити цього гравця
host-remove-question = Вилучити гравця { $name }?
host-remove-consequence = Розпочату партію буде програно. Гравця можна повернути разом з очками.
host-removed = { $name } (вилучено)
host-readmit = Повернути в турнір
host-move-field = Число на новому пристрої
host-move = Перенести
host-manage-more = Замість цього імені буде назва тваринки. Новий пристрій покаже число після «Моя гра була на іншому пристрої».
host-delete = Видалити
host-delete-question = Видалити цей турнір?
host-delete-consequence = Його імена, партії та результати зникнуть для всіх. Скасувати це не можна.
host-device-how = Відкрий це посилання на іншому своєму пристрої. Він зможе керувати турніром, лише коли ти даси тут дозвіл, тож посилання можна показувати на проєкторі.
host-claim-title = Дозволити іншому пристрою керувати?
host-claim = Дозволяй, лише якщо твій власний пристрій показує { $number }.
host-allow = Дозволити
host-deny = Відмовити

tournament-refusal =
    { $code ->
        [name_taken] Таке ім’я тут уже є. Додай до свого літеру чи цифру.
        [name_fixed] Твоє ім’я вже не можна змінити.
        [no_names_here] Тут у всіх замість імен назви тваринок.
        [doors_closed] Організатор закрив вхід, тож більше ніхто не приєднається.
        [tournament_full] У турнірі немає місць. Найбільша кількість гравців: { $most }.
        [tournament_over] { tournament-over }
        [too_few_players] Для турніру потрібно щонайменше двоє гравців.
        [removed] Організатор вилучив тебе з цього турніру.
        [host_or_player] В одному браузері не можна і керувати турніром, і грати. Візьми інший пристрій.
        [too_many_minutes] Турнір більше не можна подовжити.
        [no_such_tournament] Турніру з таким кодом немає. Звір код з екраном організатора. А може, турнір уже видалили.
        [max_tournaments] На сервері немає місця для нових турнірів. Спробуй пізніше.
        [no_such_device] Жоден пристрій не показує це число. Перевір його і спробуй ще раз.
        [max_new_tournaments_per_day] Із твоєї мережі сьогодні створено забагато турнірів. Скористайся наявним або спробуй завтра.
       *[unknown] { $other }
    }
