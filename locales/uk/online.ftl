person-generated =
    { $face ->
        [bear] Ведмідь { $number }
        [cat] Кіт { $number }
        [dog] Пес { $number }
        [fish] Рибка { $number }
        [fox] Лис { $number }
        [frog] Жабка { $number }
        [lion] Лев { $number }
        [mouse] Мишка { $number }
        [panda] Панда { $number }
        [rabbit] Кролик { $number }
       *[other] Гравець { $number }
    }
person-with-mark = { $name } ({ mark-name })
person-field = Твоє ім’я

lobby-title = Грати онлайн
lobby-game = Гра
lobby-seek = Знайти суперника
lobby-seek-more =
    { $seconds ->
        [one] Зіграй із кимось незнайомим. На кожен хід — { $seconds } секунда. Суперник бачить лише назву твоєї тваринки.
        [few] Зіграй із кимось незнайомим. На кожен хід — { $seconds } секунди. Суперник бачить лише назву твоєї тваринки.
       *[many] Зіграй із кимось незнайомим. На кожен хід — { $seconds } секунд. Суперник бачить лише назву твоєї тваринки.
    }
lobby-stranger = З кимось новим
lobby-create = Створити посилання
lobby-create-more = Надішли його другові й грайте, щойно він відкриє.
lobby-clock = Годинник
lobby-no-clock = Без годинника
lobby-seconds = { $seconds } с на хід
lobby-code = Код або посилання
lobby-open = Відкрити
lobby-not-a-code = Це не код і не посилання на кімнату чи турнір. Перевір, чи немає пропущеної або хибної літери.
lobby-awaited = Чекають на тебе
lobby-rooms = Твої кімнати
lobby-remembered = Кімнати показано такими, якими вони були востаннє.
lobby-card = Суперник: { $player }. { $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = Прибрати
lobby-removed = Кімнату прибрано. Ти більше не можеш у ній грати.
lobby-mistyped =
    { $days ->
        [one] Це не код кімнати. Можливо, посилання неповне чи з помилкою. А ще кімнати зникають через { $days } день без ходів.
        [few] Це не код кімнати. Можливо, посилання неповне чи з помилкою. А ще кімнати зникають через { $days } дні без ходів.
       *[many] Це не код кімнати. Можливо, посилання неповне чи з помилкою. А ще кімнати зникають через { $days } днів без ходів.
    }
lobby-unjoined = Ще ніхто не приєднався.
lobby-moved-on = Ця гра перейшла в нову кімнату.

search-headline = Шукаємо суперника…
search-goes-on = Досі шукаємо суперника.
search-crowd = Зараз грають: { $playing }. Чекають, разом із тобою: { $waiting }.
search-elsewhere = Хтось чекає на гру «{ $game }».
search-switch = Зіграти
search-other-left = Того гравця вже немає. Ти знову на своєму місці в черзі.

device-title = Продовжити на іншому пристрої
device-how =
    { $minutes ->
        [one] Відкрий там це посилання. Воно спрацює один раз протягом { $minutes } хвилини. Хто його відкриє, зможе грати за тебе, тож нікому його не давай.
        [few] Відкрий там це посилання. Воно спрацює один раз протягом { $minutes } хвилин. Хто його відкриє, зможе грати за тебе, тож нікому його не давай.
       *[many] Відкрий там це посилання. Воно спрацює один раз протягом { $minutes } хвилин. Хто його відкриє, зможе грати за тебе, тож нікому його не давай.
    }
device-invited = Продовжити як { $player }?
device-invited-more = Тоді за цю сторону зможуть грати обидва пристрої.
device-added = Тепер за тебе грає ще один пристрій.
device-undo = Скасувати
device-undone = Інший пристрій більше не грає за тебе.
device-spent =
    { $minutes ->
        [one] Посилання вже використано або створено понад { $minutes } хвилину тому. Створи нове на іншому своєму пристрої.
        [few] Посилання вже використано або створено понад { $minutes } хвилини тому. Створи нове на іншому своєму пристрої.
       *[many] Посилання вже використано або створено понад { $minutes } хвилин тому. Створи нове на іншому своєму пристрої.
    }

connection-opening = З’єднуємося…
connection-live = На зв’язку
connection-lost = Знову з’єднуємося…
connection-none = Немає зв’язку
connection-needed = Для цього потрібен зв’язок. Спробуй, коли він з’явиться.
connection-back = Знову на зв’язку.
connection-unreachable = Сервер недоступний. Знову з’єднуємося…
connection-blocked = Ця мережа блокує гру онлайн. Спробуй іншу або попроси її адміністратора дозволити WebSocket.
connection-absent = На цьому сервері зараз немає онлайн-кімнат.
connection-unrecognized = Сервер не знає адреси цього сайту. Його власник має налаштувати проксі, щоб той передавав заголовок Host, або задати --site-url.
connection-too-new = Для цієї кімнати потрібна новіша версія гри. Онови сторінку.

room-bar = Кімната
room-title = { $standing } { $game } | Хрестики-нулики
room-role =
    { $role ->
        [watching] Ти дивишся
        [invited] Тебе запрошено
       *[mark] Ти граєш за { role-of }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] Чекаємо на друга
        [here] { $player } тут
        [away] { $player } не в кімнаті
        [both] Обоє гравців тут
       *[nobody] Гравців тут немає
    }
room-company-sentence = { $company }.
room-paired = Ти граєш за { mark-of }. Суперник: { $player }.
room-resigned =
    { $player ->
        [you] Ти визнаєш поразку.
       *[name] { $player } визнає поразку.
    }
room-ran-out =
    { $player ->
        [you] Твій час вийшов.
       *[name] { $player } не встигає: час вийшов.
    }
room-called-off = Партію скасовано.
room-agreed = Обоє гравців погодилися.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] Твій час на перший хід вийшов, тож переможця немає.
               *[name] { $player } не встигає з першим ходом, тож переможця немає.
            }
        [tournament_over] Турнір закінчився.
        [agreement] { room-agreed }
       *[cancelled] Хтось із гравців вийшов ще до початку.
    }
room-clock =
    { $seconds ->
        [one] На кожен хід — { $seconds } секунда.
        [few] На кожен хід — { $seconds } секунди.
       *[many] На кожен хід — { $seconds } секунд.
    }
room-time-left =
    { $seconds ->
        [one] Лишилася { $seconds } секунда.
        [few] Лишилося { $seconds } секунди.
       *[many] Лишилося { $seconds } секунд.
    }
room-paused = Організатор зупинив годинники.
room-untimed = Час на цей хід не обмежено.
room-invited = { $player } запрошує тебе до гри «{ $game }».
room-press-join = Натисни «Приєднатися», щоб грати за { mark-of }.
room-send-the-link = Надішли посилання другові. Кімната почекає.
room-asked-again = Чекаємо, чи захоче { $player } зіграти ще.
room-friend-asks-again = { $player } хоче зіграти ще.
room-friend-joined = { $player } тепер у грі.
room-place-free = Місце { mark-of } знову вільне.
room-place-gone = Твоє місце в цій кімнаті забрали.
room-too-late = Твій хід надійшов, коли час уже вийшов.
room-remembered = Кімнату показано такою, якою вона була востаннє.
room-unsent =
    { $wish ->
        [move] Твій хід чекає на надсилання.
        [resign] Твоє рішення здатися чекає на надсилання.
        [again] Ти попросиш зіграти ще, щойно з’явиться зв’язок.
        [name] Твоє нове ім’я чекає на надсилання.
       *[join] Ти приєднаєшся, щойно з’явиться зв’язок.
    }
room-only-here = Це посилання відкриється лише на цьому комп’ютері. Відкрий сайт за його мережевою адресою або запусти сервер із --site-url.
room-other-joined = Приєднався хтось інший, тож ти дивишся.
room-watching = Ти лише дивишся, тож не можеш грати в цій кімнаті.
room-join-first = Спершу натисни «Приєднатися».
room-not-your-turn = Зараз не твій хід.
room-goes-on = Ця партія ще триває.
room-seatless = Це твоя гра? Вибери «Продовжити на іншому пристрої» у першому браузері або попроси суперника «Перейти в нову кімнату».
room-new = Нова кімната
room-carry-over = Перейти в нову кімнату
room-ask-for-link = Попроси посилання в суперника.
room-invitation = Запроси друга
room-qr-code = QR-код посилання
room-resign-question = Здатися в цій партії?
room-resign-consequence = Перемога дістанеться суперникові.
aside-said = { $player }: { aside-reaction }
aside-taken-back = Хід повернуто.
aside-decline = Ні, дякую
aside-agree =
    { $what ->
        [takeback] Дозволити
       *[draw] Згода на нічию
    }
aside-standing =
    { $state ->
        [takeback] { $player } просить повернути хід.
        [draw] { $player } пропонує нічию.
        [waiting] { $player } ще не відповідає. Можна грати далі.
       *[declined] { $player } хоче грати далі.
    }
aside-propose =
    { $what ->
        [takeback] Попросити повернути хід
       *[draw] Запропонувати нічию
    }
aside-reaction =
    { $what ->
        [hello] Привіт!
        [nice] Гарний хід!
        [oops] Ой!
       *[thanks] Гарна гра!
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Хтось приєднався раніше, тож ти дивишся.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] Так ходити не можна.
        [stale] Партія вже пішла далі, тож це не зараховано.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] У цього пристрою забрали місце в кімнаті, тож ти дивишся.
        [already_played] Уже запізно: гра почалася.
        [spent_key] { device-spent }
        [blank_name] Це ім’я порожнє. Введи ім’я або нічого не пиши.
        [long_name]
            { $most ->
                [one] Ім’я задовге. Можна щонайбільше { $most } символ.
                [few] Ім’я задовге. Можна щонайбільше { $most } символи.
               *[many] Ім’я задовге. Можна щонайбільше { $most } символів.
            }
        [no_such_room]
            { $days ->
                [one] Такої кімнати немає. Можливо, посилання неповне чи з помилкою або кімната зникла через { $days } день без ходів.
                [few] Такої кімнати немає. Можливо, посилання неповне чи з помилкою або кімната зникла через { $days } дні без ходів.
               *[many] Такої кімнати немає. Можливо, посилання неповне чи з помилкою або кімната зникла через { $days } днів без ходів.
            }
        [database] База даних сервера не працює або повна. Спробуй трохи згодом.
        [max_messages_per_minute] Забагато повідомлень за хвилину. Трохи повільніше.
        [max_new_rooms_per_minute] Забагато нових кімнат із твоєї мережі. Спробуй за хвилину.
        [max_rooms] На сервері немає місця для нових кімнат. Спробуй пізніше.
        [max_sockets_per_address] Забагато з’єднань із твоєї мережі. Закрий кілька вкладок.
        [max_sockets] На сервері немає місця для нових з’єднань.
        [max_watchers] У кімнаті немає місця для нових глядачів.
        [other_protocol] У сторінки й сервера різні версії. Онови сторінку.
        [newer_room] Ця кімната з новішої версії гри. Онови сторінку.
        [too_late] { room-too-late }
        [cannot_propose] Зараз про це не можна просити.
       *[unknown] { $message }
    }

invitation-title = Тебе запрошують зіграти в хрестики-нулики: { $game }
invitation-description = Відкрий посилання й натисни «Приєднатися». Безкоштовно й без реєстрації.

no-rooms-export = Ця копія сайту статична, тож у неї немає сервера для онлайн-кімнат.
no-rooms-no-scripts = Цей сервер зібрано без скриптів гри, а онлайн-кімнатам вони потрібні.
no-rooms-no-database = Цей сервер працює без бази даних, тож онлайн-кімнат на ньому немає.
