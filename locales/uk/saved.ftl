stored-data =
    { $data ->
        [score] рахунок
        [match] матч
        [settings] налаштування
        [history] історію
        [streak] серію задач дня
        [undo] можливість це скасувати
        [progress] прогрес у задачах
        [round] партію
        [attempt] спробу розв’язати задачу
       *[seats] місце в онлайн-кімнатах
    }
storage-not-saving =
    { $data ->
        [seats] Сховище заблоковане або повне, тож грати в цій кімнаті можна, лише поки відкрита ця вкладка.
       *[other] Сховище заблоковане або повне, тож не вдасться зберегти { stored-data }.
    }
storage-newer = Ця сторінка застаріла, тож не може зберегти { stored-data }. Онови її.
storage-history-dropped = Сховище повне, тож історію партій видалено, щоб зберегти { stored-data }.
storage-set-aside = Не вдалося прочитати { stored-data }. Пошкоджені дані відкладено, і ми почали спочатку.

backup-title = Резервна копія
backup-lead = Усе це зберігається лише в цьому браузері. Резервна копія — це один файл із твоїми рахунками, рейтингами, історією, уроками, задачами, серією та налаштуваннями, але без онлайн-кімнат. Відновлення додає її до того, що вже є.
backup-save = Зберегти копію
backup-choose = Вибрати файл копії
backup-saved = Копія у твоїх завантаженнях.
backup-saved-in-part = Копія у твоїх завантаженнях. У ній бракує даних, яких ця версія не може прочитати.
backup-blocked = Сховище заблоковане, тож цей браузер не зберігає історії.
backup-no-room = Сховище заблоковане або повне.
backup-newer-in-the-way = Частину даних у цьому браузері зберегла новіша версія. Онови сторінку.
backup-unchanged = Нічого не змінено.
backup-too-large = Файл завеликий: копія займає щонайбільше 2 МБ.
backup-unopened = Браузер не зміг відкрити цей файл.
backup-empty = Цей файл порожній.
backup-foreign = Цей файл — не резервна копія «Хрестиків-нуликів».
backup-not-unicode = Файл збережено в старому кодуванні, як-от Windows-1252, що псує деякі літери. Збережи його в UTF-8 або вибери оригінал.
backup-damaged = Ця копія пошкоджена або неповна.
backup-newer = Ця копія з новішої версії гри. Онови сторінку.

restore-question = Відновити з цієї копії?
restore-button = Відновити
# A written date ends in «р.», so no full stop follows one.
restore-saved-on = Збережено { $date }
restore-adds = Буде додано:
restore-adds-settings = Буде додано лише налаштування.
restore-adds-nothing = У ній немає нічого нового.
restore-rounds =
    { $count ->
        [one] { $count } партію до твоєї історії.
        [few] { $count } партії до твоєї історії.
       *[many] { $count } партій до твоєї історії.
    }
restore-counted =
    { $count ->
        [one] { $count } партію до твоїх рахунків.
        [few] { $count } партії до твоїх рахунків.
       *[many] { $count } партій до твоїх рахунків.
    }
restore-rated =
    { $count ->
        [one] { $count } результат до твоїх рейтингів.
        [few] { $count } результати до твоїх рейтингів.
       *[many] { $count } результатів до твоїх рейтингів.
    }
restore-practice =
    { $count ->
        [one] { $count } спробувану задачу.
        [few] { $count } спробувані задачі.
       *[many] { $count } спробуваних задач.
    }
restore-puzzles =
    { $count ->
        [one] { $count } розв’язану задачу.
        [few] { $count } розв’язані задачі.
       *[many] { $count } розв’язаних задач.
    }
restore-stars =
    { $count ->
        [one] { $count } зірку за уроки.
        [few] { $count } зірки за уроки.
       *[many] { $count } зірок за уроки.
    }
restore-dailies =
    { $count ->
        [one] { $count } розв’язану задачу дня.
        [few] { $count } розв’язані задачі дня.
       *[many] { $count } розв’язаних задач дня.
    }
restore-overfull =
    { $most ->
        [one] Історія вміщує { $most } останню партію.
        [few] Історія вміщує { $most } останні партії.
       *[many] Історія вміщує { $most } останніх партій.
    }
restore-choose =
    { $days ->
        [one] Недогране є і тут, і в копії, тож вибери, що продовжити. Якщо візьмеш із копії, те, що в цьому браузері, можна повернути протягом { $days } дня.
        [few] Недогране є і тут, і в копії, тож вибери, що продовжити. Якщо візьмеш із копії, те, що в цьому браузері, можна повернути протягом { $days } днів.
       *[many] Недогране є і тут, і в копії, тож вибери, що продовжити. Якщо візьмеш із копії, те, що в цьому браузері, можна повернути протягом { $days } днів.
    }
restore-rounds-left-out =
    { $count ->
        [one] Не вдалося прочитати { $count } партію, тож її пропущено.
        [few] Не вдалося прочитати { $count } партії, тож їх пропущено.
       *[many] Не вдалося прочитати { $count } партій, тож їх пропущено.
    }
restore-games-left-out =
    { $count ->
        [one] Пропущено { $count } гру, якої немає в цій версії.
        [few] Пропущено { $count } гри, яких немає в цій версії.
       *[many] Пропущено { $count } ігор, яких немає в цій версії.
    }
restore-part =
    { $part ->
        [round] { $game }: недограна партія
       *[match] { $game }: матч
    }
restore-part-sentence = { restore-part }.
restore-keep-own = Лишити з цього браузера
restore-take-incoming = Узяти з копії
restore-round = На ході { $moves }.
restore-round-dated = На ході { $moves }, востаннє грали { $date }
restore-done = Відновлено.
restore-undo = Скасувати останнє відновлення
restore-undone = Відновлення скасовано.
displaced-list = Відкладене
displaced-lead = Відкладено { $date }, зберігається до { $until }
displaced-rounds =
    { $count ->
        [one] { $count } партія з твоєї історії.
        [few] { $count } партії з твоєї історії.
       *[many] { $count } партій з твоєї історії.
    }
displaced-counted =
    { $count ->
        [one] { $count } партія з твоїх рахунків.
        [few] { $count } партії з твоїх рахунків.
       *[many] { $count } партій з твоїх рахунків.
    }
displaced-bring-back = Повернути
displaced-brought-back = Повернуто.

erase-everything = Стерти все
erase-question = Стерти все?
erase-consequence = Зникнуть твої рахунки, рейтинги, історія, уроки, задачі, серія та налаштування, а також усе відкладене під час відновлення. У своїх онлайн-кімнатах ти зможеш лише дивитися, а не грати. Скасувати це не можна.
erase-button = Стерти
erase-done = Усе стерто.
