square =
    { $place-square ->
        [top-left] أعلى اليسار
        [top-middle] أعلى الوسط
        [top-right] أعلى اليمين
        [middle-left] وسط اليسار
        [center] المركز
        [middle-right] وسط اليمين
        [bottom-left] أسفل اليسار
        [bottom-middle] أسفل الوسط
       *[bottom-right] أسفل اليمين
    }
square-first = { square }
small-board =
    { $place-board ->
        [top-left] أعلى اليسار
        [top-middle] أعلى الوسط
        [top-right] أعلى اليمين
        [middle-left] وسط اليسار
        [center] المركز
        [middle-right] وسط اليمين
        [bottom-left] أسفل اليسار
        [bottom-middle] أسفل الوسط
       *[bottom-right] أسفل اليمين
    }
small-board-first = { small-board }
place =
    { $place-board ->
        [none] { square }
        [named] ‏{ $place-name }
       *[other] { square } من لوحة { small-board }
    }
place-first = { place }
player =
    { $player ->
        [you] أنت
        [computer] الحاسوب
       *[mark] ‏{ $player }
    }
player-first = { player }
occupant =
    { $mark ->
        [empty] فارغ
       *[mark] ‏{ $mark }
    }
line =
    { $line ->
        [top-row] الصف العلوي
        [middle-row] الصف الأوسط
        [bottom-row] الصف السفلي
        [left-column] العمود الأيسر
        [middle-column] العمود الأوسط
        [right-column] العمود الأيمن
        [falling] القطر النازل من أعلى اليسار
       *[rising] القطر النازل من أعلى اليمين
    }

# A number of moves, after a preposition.
in-moves =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }

sentences = { $first } { $second }
list-comma = ‏{ $others }،‏ { $next }
list-and = ‏{ $others } و{ $last }
list-or = ‏{ $others } أو { $last }

board-name = اللوحة
board-played = لعب { mark-name } في { place }.
board-marks = علامات { $mark } في { $places }.
board-full = امتلأت اللوحة، ولم يكمل أحد خطًا.
cell-remark = ‏{ $cell }،‏ { $remark }
cell-hint = تلميح
cell-threat = تهديد
cell-last-move = آخر حركة
cell-sending = جارٍ الإرسال

small-cell = ‏{ $name }،‏ { square }،‏ { occupant }
small-row = ‏{ $left }،‏ { $middle }،‏ { $right }
small-reading = من اليسار إلى اليمين، الصف العلوي: { $top }. الصف الأوسط: { $middle }. الصف السفلي: { $bottom }.
small-completed = لعب { $mark } في { square }، فأكمل { $lines }.

nested-cell = ‏{ $name }، لوحة { small-board }،‏ { square }،‏ { occupant }
nested-heading = لوحة { small-board }.
nested-none-won = لم يفز أحد بلوحة بعد.
nested-won = فاز { $mark } بلوحة { small-board }.
nested-drawn = انتهت لوحة { small-board } بالتعادل.
nested-square-next = والآن الضغط على رقم المربع.

sending-start = مربعك يحدد اللوحة التالية.
sending-sent =
    { $player ->
        [you] مربع { small-board } يرسلك إلى لوحة { small-board }.
       *[other] مربع { small-board } يرسل { player } إلى لوحة { small-board }.
    }

big-cell = ‏{ $name }،‏ { occupant }
big-size = ‎{ $size }×{ $size }‎
big-empty = لوحة فارغة، { $size } في { $size }.
big-in-play = لوحة { $size } في { $size }.
big-row-empty = الصف { $row } فارغ.
big-row = الصف { $row }.
big-selected = ضغطة أخرى على { $name } للعب فيه.
big-place = وضع في { $name }
big-size-label = حجم اللوحة
big-type-label = كتابة حركة
big-type-prompt = المطلوب حرف العمود بالإنجليزية ثم رقم الصف، من a1 إلى { $last }.
big-no-such-square = لا يوجد مربع «{ $typed }». المربعات من a1 إلى { $last }، بحروف إنجليزية.

scene-3d = 3D
scene-loading = جارٍ تحميل اللوحة المجسّمة…
scene-unsupported = تحتاج اللوحة المجسّمة إلى WebGL2، وهو ليس في هذا المتصفح. يمكنك المتابعة على اللوحة المسطحة.
scene-not-loaded = تعذّر تحميل اللوحة المجسّمة. يمكنك المتابعة على اللوحة المسطحة.
scene-lost = توقفت اللوحة المجسّمة. يمكنك المتابعة على اللوحة المسطحة.
