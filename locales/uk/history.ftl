history-lead = Твої партії та статистика, збережені в цьому браузері.
history-empty = Тут поки порожньо. Кожна дограна партія з’явиться тут із малюнком і посиланням на розбір, а поруч будуть твої підсумки проти кожного суперника.
history-play = Зіграти партію

totals-rival =
    { $rival ->
        [unknown] Давніші партії
        [online] Люди онлайн
        [two-seats] Удвох, за Гравця 1
       *[two-players] Удвох, за X
    }
totals-counts = Перемог: { $wins }, нічиїх: { $draws }, поразок: { $losses }
totals-tally = Усі партії: X — { $x }, O — { $o }, нічиї — { $draws }.
totals-streak =
    { $streak ->
        [1] Останню партію виграно.
        [one] У тебе { $streak } перемога поспіль.
        [few] У тебе { $streak } перемоги поспіль.
       *[many] У тебе { $streak } перемог поспіль.
    }
totals-best-streak =
    { $best ->
        [one] Твоя найкраща серія — { $best } перемога.
        [few] Твоя найкраща серія — { $best } перемоги.
       *[many] Твоя найкраща серія — { $best } перемог.
    }
totals-chart = Перемоги, нічиї та поразки проти кожного суперника. Ті самі числа є в таблиці нижче.
totals-table = Таблицею
ladder = Сходинки
ladder-rung =
    { $rung ->
        [beaten] здолано
        [held] нічия
        [next] далі
       *[open] ще ні
    }
ladder-beat = Далі: виграй у { opponent-of }
ladder-hold = Далі: зіграй унічию проти { opponent-of }
ladder-topped = Ти на вершині!
ladder-daily-done = Сьогоднішню розв’язано.
ladder-daily-waits = Сьогоднішня чекає.
ladder-daily-streak = Днів поспіль: { $streak }.

rounds-title = Останні партії
rounds-rival =
    { $opponent ->
        [online] когось онлайн
        [unknown] комп’ютера
       *[level] { opponent-of }
    }
# The instrumental.
rounds-rival-over =
    { $opponent ->
        [online] кимось онлайн
        [unknown] комп’ютером
        [easy] Новачком
        [casual] Аматором
        [rulebook] Відмінником
        [sharp] Знавцем
        [perfect] Генієм
        [master] Майстром
       *[number] рівнем { $opponent }
    }
rounds-result =
    { $verdict ->
        [win] Перемога над { rounds-rival-over }
        [draw] Нічия проти { rounds-rival }
       *[loss] Поразка від { rounds-rival }
    }
rounds-two-players-drew = Удвох: нічия
rounds-two-players-won = Удвох: перемога { mark-of }
rounds-named-drew = { $x } та { $o }: нічия
rounds-named-won = { $winner } перемагає, { $loser } програє
rounds-match-won = { $winner } виграє матч { $wins }:{ $losses }, { $loser } програє
rounds-earlier = Попередні партії
rounds-late = У когось вийшов час
rounds-resigned = Хтось здався
rounds-agreed = Гравці погодилися на нічию
rounds-off-the-record = Поза статистикою

habit-title = Над чим попрацювати
habit =
    { $fault ->
        [missed-win] Твоя найчастіша помилка: не помічаєш перемоги.
        [missed-block] Твоя найчастіша помилка: забуваєш блокувати.
        [allowed-fork] Твоя найчастіша помилка: даєш зробити вилку.
        [allowed-forced-win] Твоя найчастіша помилка: даєш суперникові гарантовану перемогу.
        [missed-fork] Твоя найчастіша помилка: не помічаєш своєї вилки.
       *[missed-forced-win] Твоя найчастіша помилка: втрачаєш гарантовану перемогу.
    }
habit-count =
    { $count ->
        [1] У твоїх останніх класичних партіях таке було один раз.
        [one] У твоїх останніх класичних партіях таке було { $count } раз.
        [few] У твоїх останніх класичних партіях таке було { $count } рази.
       *[many] У твоїх останніх класичних партіях таке було { $count } разів.
    }
habit-practice = Потренуйся на задачах «{ goal }»
