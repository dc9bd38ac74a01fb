article-contents = Зміст
article-back = Назад до поля
article-free = Гра безкоштовна й не потребує реєстрації.

diagram-marked =
    { $claim ->
        [win] Позначено, де виграти: { $places }.
        [block] Позначено, де блокувати: { $places }.
        [draw] Позначено безпечні ходи: { $places }.
        [fork] Позначено, де зробити вилку: { $places }.
        [threats] Позначено загрози: { $places }.
        [loss] Позначено програшні ходи: { $places }.
       *[other] Позначено: { $places }.
    }
diagram-analyze = Аналіз: { $caption }
diagram-line =
    { $line ->
        [top-row] Верхній ряд: три знаки X.
        [middle-row] Середній ряд: три знаки X.
        [bottom-row] Нижній ряд: три знаки X.
        [left-column] Лівий стовпчик: три знаки X.
        [middle-column] Середній стовпчик: три знаки X.
        [right-column] Правий стовпчик: три знаки X.
        [falling] Діагональ з лівого верхнього кута: три знаки X.
       *[rising] Діагональ з правого верхнього кута: три знаки X.
    }
diagram-reach = X займає { square }. На спільних із ним лініях лежать { $places }.
diagram-reach-caption =
    { $kind ->
        [center] Центр: { diagram-lines }.
        [corner] Кут: { diagram-lines }.
       *[edge] Край: { diagram-lines }.
    }
diagram-lines =
    { $lines ->
        [one] { $lines } лінія
        [few] { $lines } лінії
       *[many] { $lines } ліній
    }

diagram-try = Спробуй хід
diagram-back = Крок назад
diagram-reset = Скинути схему
diagram-forward = Крок уперед
diagram-tried =
    { $verdict ->
        [win] { square-first } веде до перемоги.
        [draw] { square-first } веде до нічиєї.
       *[loss] { square-first } веде до поразки.
    }
diagram-answer = { $mark } у відповідь займає { square }.

tree-root = Ходить X.
tree-move = { $mark } займає { square }.
tree-won = { $mark } перемагає.
tree-drawn = Нічия.
tree-score = Оцінка:
tree-no-score = Оцінки ще немає.
tree-choice =
    { $choice ->
        [highest] X вибирає найвищу оцінку:
        [lowest] O вибирає найнижчу оцінку:
       *[only] Хід лише один, тож його оцінка йде вгору:
    }

caption-cats-game = Нічия: поле заповнене, а лінії немає.
caption-win-before-block = O от-от виграє, але X встигає раніше.
caption-must-block = O мусить зайняти правий верхній кут.
caption-center-given-up = O не займає центр. Тепер у X є гарантована перемога.
caption-early-edge = O відповідає на центр краєм. Тепер у X є гарантована перемога.
caption-after-center = Після центру займай будь-який кут.
caption-after-corner = Після кута рятує лише центр.
caption-after-edge = Після краю: центр, сусідній кут або край навпроти.
caption-fork-available = X може зробити вилку на будь-якій із двох позначених клітинок.
caption-fork-made = У X два шляхи до перемоги, а O заблокує лише один.
caption-fork-coming = X цілить у лівий нижній кут. Ці чотири ходи безпечні.
caption-forced-into-fork = Не та загроза: X блокує і робить ту саму небезпечну для O вилку.
caption-opposite-corners = O мусить зайняти край.
caption-corner-taken = O займає кут. X блокує і тим самим ходом робить вилку.
caption-trap-sprung = Дві загрози водночас — і Відмінника переможено.
