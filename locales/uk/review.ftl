better =
    { $better-square ->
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
better-first =
    { $better-square ->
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
second =
    { $second-square ->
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
better-squares =
    { $choice ->
        [edges] будь-який край
        [corners] будь-який кут
        [single] { better }
       *[pair] { better } або { second }
    }
better-squares-first =
    { $choice ->
        [edges] Будь-який край
        [corners] Будь-який кут
        [single] { better-first }
       *[pair] { better-first } або { second }
    }

hint-wins = { square-first } дає перемогу: буде три в ряд.
hint-blocks-and-forks = { square-first } блокує лінію { $other } і дає вилку: два шляхи до перемоги.
hint-blocks = { square-first } блокує лінію { $other }.
hint-forks = { square-first } дає вилку: одразу два шляхи до перемоги.
hint-forces-win = { square-first } гарантує перемогу за будь-якої відповіді { $other }.
hint-prevents-fork = { square-first } не дає { $other } зробити вилку.
hint-holds-draw = Займи { square } — і ще зможеш зіграти внічию.
hint-lasts-longest = Якщо { $other } не схибить, ти програєш, але { square } дає протриматися найдовше.
hint-loses-to-fork = Від вилки { $other } не врятує жоден хід: { square } блокує лише одну лінію.
hint-loses-anyway = Якщо { $other } не схибить, усі ходи програшні, тож { square } не гірший за інші.

hint-estimate = Схоже, найкращий хід — { place }.
hint-win =
    { $moves ->
        [1] Займи { place }, щоб виграти.
        [one] Займи { place } — і виграєш за { $moves } хід за будь-якої гри { other-of }.
        [few] Займи { place } — і виграєш за { $moves } ходи за будь-якої гри { other-of }.
       *[many] Займи { place } — і виграєш за { $moves } ходів за будь-якої гри { other-of }.
    }
hint-draw = Займи { place } — і ще зможеш зіграти внічию.
hint-loss = Якщо { other-name } не схибить, усі ходи програшні, але спробуй { place }.

judged-missed-win = Хід { $number }: { player-takes } { square }, а можна було виграти.
judged-missed-block = Хід { $number }: { player-takes } { square }, а треба було блокувати.
judged-allowed-fork = Хід { $number }: { player-takes } { square }, підставляючись під вилку.
judged-allowed-forced-win = Хід { $number }: { player-takes } { square }, даруючи гарантовану перемогу.
judged-missed-fork = Хід { $number }: { player-takes } { square }, а була вилка.
judged-missed-forced-win = Хід { $number }: { player-takes } { square }, і перемога вислизає.
judged-slower-win = Хід { $number }: { player-takes } { square }, але { better-squares } виграє швидше.
judged-best = Хід { $number }: { player-takes } { square }, і кращого ходу немає.
judged-would-have-won = { better-squares-first } дав би перемогу.
judged-would-have-drawn = { better-squares-first } дав би нічию.
judged-let-off = Комп’ютер цим не скористався.
judged-flawless = Ніхто не помилився. Це ідеальна гра.
slip-played = Хід { $number }: { player-takes } { place }.
slip-chose = Вибір: { player-takes } { place }.
flaw =
    { $flaw ->
        [missed-win] А можна було виграти.
        [missed-block] А треба було блокувати.
        [made-a-line] Виходить лінія, а це поразка.
        [left-open-three]
            { $line ->
                [4] У { other-of } лишається два в ряд з обома вільними кінцями.
               *[other] У { other-of } лишається три в ряд з обома вільними кінцями.
            }
        [allowed-double-threat] Це дає { other-to } одразу два шляхи до перемоги.
        [missed-double-threat] А можна було мати одразу два шляхи до перемоги.
        [allowed-four]
            { $line ->
                [4] Тепер { other-name } може зібрати три в ряд і змусити блокувати.
               *[other] Тепер { other-name } може зібрати чотири в ряд і змусити блокувати.
            }
        [allowed-open-three]
            { $line ->
                [4] Тепер { other-name } може зібрати два в ряд з обома вільними кінцями.
               *[other] Тепер { other-name } може зібрати три в ряд з обома вільними кінцями.
            }
        [sent-to-win] Це пускає { other-of } на поле, де можна виграти партію.
        [sent-to-take] Це дає { other-to } виграти мале поле.
        [gave-free-choice] Тепер { other-name } ходить на будь-якому відкритому полі.
       *[missed-board] А можна було виграти мале поле.
    }
slip-loses =
    { $moves ->
        [one] Тоді { leader-name } може виграти за { $moves } хід.
        [few] Тоді { leader-name } може виграти за { $moves } ходи.
       *[many] Тоді { leader-name } може виграти за { $moves } ходів.
    }
slip-draws = Це лише нічия.
slip-estimate = Шанси { mark-of } падають з { $before }% до { $after }%.
slip-better-wins = Для перемоги треба було зайняти { place }.
slip-better-draws = Для нічиєї треба було зайняти { place }.
slip-better-estimate = Схоже, краще зайняти { place }.
lost-here = Тут усі ходи програшні.
lost-since = Тут усі ходи програшні: поглянь на хід { $number }.
lost-from-the-opening = Тут усі ходи програшні: усе вирішив перший хід партії.
turning-none = Жоден окремий хід не вирішив цієї партії.
reviewing-first = Розбір ще не готовий. Спробуй трохи згодом.
reviewing = Розбираємо партію…

outlook-classic-draw = За найкращої гри буде нічия.
outlook-win =
    { $moves ->
        [one] У { leader-of } є гарантована перемога за { $moves } хід.
        [few] У { leader-of } є гарантована перемога за { $moves } ходи.
       *[many] У { leader-of } є гарантована перемога за { $moves } ходів.
    }
outlook =
    { $stand ->
        [drawn] нічия за найкращої гри
        [won]
            { $moves ->
                [0] { leader-name } виграє одразу
                [one] { leader-name } виграє за { $moves } хід
                [few] { leader-name } виграє за { $moves } ходи
               *[many] { leader-name } виграє за { $moves } ходів
            }
       *[estimate] { $percent }% у { mark-of }
    }
outlook-sentence =
    { $stand ->
        [drawn] Нічия за найкращої гри.
        [won]
            { $moves ->
                [0] Будь-який хід утворює лінію.
               *[other] { outlook-win }
            }
        [even] Схоже, шанси рівні: у { leader-of } { $percent }%.
       *[ahead] Схоже, { leader-name } попереду: { $percent }%.
    }

retry-mistake = Помилка { $number } з { $all }.
retry-posed = У партії тут зайняли { place }. Знайди кращий хід.
retry-checking = Перевіряємо…
retry-wrong = Не той хід.
retry-better = Добре, та є краще.
retry-skip = Натисни «Уперед», щоб пропустити.
retry-right = Це добрий хід!
retry-next =
    { $by ->
        [keys] Натисни Enter — буде наступна.
       *[touch] Торкнися поля — буде наступна.
    }
retry-back =
    { $by ->
        [keys] Натисни Enter, щоб повернутися.
       *[touch] Торкнися поля, щоб повернутися.
    }
retry-last = Це була остання.
retry-none = У цій партії немає чого виправляти.

value-verdict =
    { $verdict ->
        [win] перемога
        [draw] нічия
       *[loss] поразка
    }
value-length = за { $moves }
value-remark =
    { $moves ->
        [one] { value-verdict } за { $moves } хід
        [few] { value-verdict } за { $moves } ходи
       *[many] { value-verdict } за { $moves } ходів
    }
value-tag =
    { $tag ->
        [played] зіграно
        [better] краще
        [favored] фаворит
       *[candidate] варіант
    }
moves-number = хід { $number }
moves-list = Ходи
moves-grade =
    { $grade ->
        [inaccuracy] мала помилка
        [blunder] велика помилка
       *[mistake] помилка
    }
moves-turning-point = { $flag }, переломний хід
best-moves = Варіанти комп’ютера

chart-name = У кого була перевага.
chart-ahead = { mark-name } попереду
chart-progress = Розбір
chart-in-words = Графік словами
chart-stand =
    { $stand ->
        [unknown] ще не розібрано
        [drawn] нічия за найкращої гри
        [won] у { leader-of } гарантована перемога
        [even] схоже, шанси рівні
       *[ahead] схоже, { leader-name } попереду
    }
chart-stretch =
    { $moves ->
        [1] Хід { $to }: { chart-stand }.
       *[other] Ходи від { $from } до { $to }: { chart-stand }.
    }

analysis-no-earlier-move = Раніше ходів немає.
analysis-no-later-move = Далі ходів немає.
analysis-cleared = Поле очищено. Натисни «Назад», щоб повернути партію.
analysis-brought-back = Партію повернуто.
analysis-as-played = Це знову зіграна партія.
analysis-empty = Порожнє поле.
analysis-values-hidden = Відповіді сховано.
analysis-values-shown = Відповіді показано.
analysis-line-ended = Більше ходів для показу немає.
analysis-opener-switch = Хто починає
analysis-opener = Починає { $mark }
analysis-opener-caption = з порожнього поля
analysis-play-on = Грати звідси
analysis-to-room = До кімнати
analysis-to-tournament = До турніру
analysis-chances-shown = Шанси кожного ходу показано на полі.
analysis-chances-hidden = Шанси сховано.
moves-tried = Інші пробні ходи

deeper-stop = Стоп
deeper-begun = Думає…
deeper-thinking = Думає, глибина { $depth }.
deeper-stopped = Зупинено на глибині { $depth }.
deeper-finished = Завершено на глибині { $depth }.
deeper-failed = Не вдалося завантажити пошук. Перевір з’єднання і спробуй ще раз.
deeper-best = Найкращий хід: { $name }, { $outlook }.
