square =
    { $place-square ->
        [top-left] лівий верхній кут
        [top-middle] верхній край
        [top-right] правий верхній кут
        [middle-left] лівий край
        [center] центр
        [middle-right] правий край
        [bottom-left] лівий нижній кут
        [bottom-middle] нижній край
       *[bottom-right] правий нижній кут
    }
square-first =
    { $place-square ->
        [top-left] Лівий верхній кут
        [top-middle] Верхній край
        [top-right] Правий верхній кут
        [middle-left] Лівий край
        [center] Центр
        [middle-right] Правий край
        [bottom-left] Лівий нижній кут
        [bottom-middle] Нижній край
       *[bottom-right] Правий нижній кут
    }
small-board =
    { $place-board ->
        [top-left] ліве верхнє
        [top-middle] верхнє середнє
        [top-right] праве верхнє
        [middle-left] ліве середнє
        [center] центральне
        [middle-right] праве середнє
        [bottom-left] ліве нижнє
        [bottom-middle] нижнє середнє
       *[bottom-right] праве нижнє
    }
small-board-first =
    { $place-board ->
        [top-left] Ліве верхнє
        [top-middle] Верхнє середнє
        [top-right] Праве верхнє
        [middle-left] Ліве середнє
        [center] Центральне
        [middle-right] Праве середнє
        [bottom-left] Ліве нижнє
        [bottom-middle] Нижнє середнє
       *[bottom-right] Праве нижнє
    }
# The locative, for «на … полі».
small-board-at =
    { $place-board ->
        [top-left] лівому верхньому
        [top-middle] верхньому середньому
        [top-right] правому верхньому
        [middle-left] лівому середньому
        [center] центральному
        [middle-right] правому середньому
        [bottom-left] лівому нижньому
        [bottom-middle] нижньому середньому
       *[bottom-right] правому нижньому
    }
# The square that sends a player to this small board.
small-board-sender =
    { $place-board ->
        [top-left] Лівий верхній кут
        [top-middle] Верхній край
        [top-right] Правий верхній кут
        [middle-left] Лівий край
        [center] Центр
        [middle-right] Правий край
        [bottom-left] Лівий нижній кут
        [bottom-middle] Нижній край
       *[bottom-right] Правий нижній кут
    }
place =
    { $place-board ->
        [none] { square }
        [named] { $place-name }
       *[other] { square } на { small-board-at } полі
    }
place-first =
    { $place-board ->
        [none] { square-first }
        [named] { $place-name }
       *[other] { square-first } на { small-board-at } полі
    }
player =
    { $player ->
        [you] ти
        [computer] комп’ютер
       *[mark] { $player }
    }
player-first =
    { $player ->
        [you] Ти
        [computer] Комп’ютер
       *[mark] { $player }
    }
player-object =
    { $player ->
        [you] тебе
        [computer] комп’ютер
       *[mark] { $player }
    }
player-takes =
    { $player ->
        [you] ти займаєш
        [computer] комп’ютер займає
       *[mark] { $player } займає
    }
occupant =
    { $mark ->
        [empty] порожньо
       *[mark] { $mark }
    }
line =
    { $line ->
        [top-row] верхній ряд
        [middle-row] середній ряд
        [bottom-row] нижній ряд
        [left-column] лівий стовпчик
        [middle-column] середній стовпчик
        [right-column] правий стовпчик
        [falling] діагональ з лівого верхнього кута
       *[rising] діагональ з правого верхнього кута
    }

sentences = { $first } { $second }
list-comma = { $others }, { $next }
list-and = { $others } та { $last }
list-or = { $others } або { $last }

board-name = Поле
board-played = { mark-name } займає { place }.
board-marks = Знаки { $mark }: { $places }.
board-full = Поле заповнене, а лінії ні в кого немає.
cell-remark = { $cell }, { $remark }
cell-hint = підказка
cell-threat = загроза
cell-last-move = останній хід
cell-sending = надсилається

small-cell = { $name }, { square }, { occupant }
small-row = { $left }, { $middle }, { $right }
small-reading = Верхній ряд: { $top }. Середній ряд: { $middle }. Нижній ряд: { $bottom }.
small-completed = { $mark } займає { square } і завершує { $lines }.

nested-cell = { $name }, { small-board } поле, { square }, { occupant }
nested-heading = { small-board-first } поле.
nested-none-won = Ще не виграно жодного поля.
nested-won = { $mark } виграє { small-board } поле.
nested-drawn = На { small-board-at } полі нічия.
nested-square-next = Тепер натисни номер клітинки.

sending-start = Твоя клітинка визначає, яке поле буде наступним.
sending-sent = { small-board-sender } відправляє { player-object } на { small-board } поле.

big-cell = { $name }, { occupant }
big-size = { $size }×{ $size }
big-empty = Порожнє поле, { $size } на { $size }.
big-in-play = { $size } на { $size }.
big-row-empty = Ряд { $row } порожній.
big-row = Ряд { $row }.
big-selected = Торкнися { $name } ще раз, щоб зробити хід.
big-place = Поставити на { $name }
big-size-label = Розмір поля
big-type-label = Ввести хід
big-type-prompt = Введи латинську літеру стовпчика й номер ряду, від a1 до { $last }.
big-no-such-square = Клітинки «{ $typed }» немає. Є від a1 до { $last }, літери латинські.

scene-3d = 3D
scene-loading = 3D-поле завантажується…
scene-unsupported = Для 3D потрібен WebGL2, а в цьому браузері його немає. Можна грати далі на пласкому полі.
scene-not-loaded = 3D-поле не завантажилося. Можна грати далі на пласкому.
scene-lost = 3D перестало працювати. Можна грати далі на пласкому полі.
