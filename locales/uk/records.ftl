paste-title = Вставити партію
paste-text = Посилання, список ходів або SGF
paste-file = Або вибери файл
paste-open = Відкрити
paste-loading = Завантаження…
paste-not-loaded = Не вдалося завантажити. Перевір з’єднання і спробуй ще раз.
paste-two-ways = Це можна прочитати двома способами. Який із них твій?
paste-by-board = Поле та клітинка
paste-by-row = Ряд і стовпчик
paste-first-move = Перший хід { $mark }: { place }.

paste-too-large = Завеликий запис: партія займає щонайбільше 100 КБ.
paste-no-moves = Тут немає ходів. Встав посилання на партію або ходи, як-от h8 i9 j10.
paste-only-a-position = У цьому посиланні є позиція, але немає ходів, що до неї привели. Скопіюй посилання зі словом «actions».
paste-other-game = Цей файл SGF з іншої гри, як-от ґо.
paste-damaged = Цей файл пошкоджений або неповний.
paste-set-up-midway = Після ходу { $number } цей файл додає або прибирає знаки. Тут партія складається лише з ходів.
paste-uneven-setup = У цьому файлі позиція, якої не може бути, коли ходять по черзі.
paste-too-many-variations = У цьому файлі SGF забагато варіантів. Збережи лише головний.
paste-no-such-board = Поля { $board } тут немає. Наші поля квадратні, від 4×4 до 15×15.
paste-out-of-turn = Хід { $number } — це пас або хід поза чергою. Тут завжди ходять по черзі.
paste-not-a-move = Хід { $number }, «{ $name }»: на цьому полі такої клітинки немає ({ $game }, { $size }×{ $size }).
paste-taken = Хід { $number }, { $name }: ця клітинка вже зайнята.
paste-round-over = Хід { $number }, { $name }, зроблено після кінця партії.
paste-other-board = Хід { $number }, { $name }: { $mark } має ходити на { small-board-at } полі.
paste-closed = Хід { $number }, { $name }: { small-board } поле закрите.

pasted-differs =
    { $recorded ->
        [side] У записі перемагає { mark-name }, але за нашими правилами перемоги { mark-of } тут немає.
        [win] У записі є переможець, але за нашими правилами тут ніхто не виграв.
        [draw] У записі нічия, але за нашими правилами це не так.
       *[longer] Запис триває, але за нашими правилами довша лінія теж перемагає, тож партія закінчується тут.
    }
pasted-rows = У нас ряд 1 угорі, а на сайтах рендзю — унизу, тож тут їхнє поле перевернуте.
pasted-first-game = Там було кілька партій. Це перша.
pasted-other-rules = Цю партію грали за іншими правилами, ніж у нас.

export-title = Експорт
export-tried = Експортувати пробні ходи, а не зіграну партію
export-link = Посилання
export-list = Список ходів
export-sgf = SGF
export-copy = Копіювати
export-save = Зберегти
export-copied = Скопійовано.
