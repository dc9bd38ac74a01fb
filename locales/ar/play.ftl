opponent =
    { $opponent ->
        [easy] سهل
        [casual] هاوٍ
        [rulebook] نظامي
        [sharp] ماهر
        [perfect] مثالي
        [master] أستاذ
        [1] صغير
        [3] خجول
        [5] ذكي
        [7] جريء
        [8] ساحر
       *[9] ملك
    }
opponent-describe =
    { $opponent ->
        [easy] لا يفكر إلا في حركته.
        [casual] يفكر في ردّك أيضًا.
        [sharp] يفكر في ثلاث حركات قادمة.
       *[master] لا يخطئ أبدًا.
    }
opponent-matched = حسب مستواي
opponent-matched-describe = يصعب كلما فزت، ويسهل كلما خسرت.
opponent-strength = المستوى { $rank } من { $all }.
opponent-button = الخصم: { opponent }. { mark-yours }
opponent-levels = من الأسهل إلى الأصعب
opponent-sides = علامتك
opponent-side = اللعب بعلامة { $mark }
offer-too-easy = سهل جدًا؟
offer-too-hard = صعب جدًا؟
offer-try = تجربة «{ opponent }»
offer-only-draws = تعادل دائم؟
offer-try-game = تجربة «{ $game }»

turn =
    { $player ->
        [you] دورك.
        [computer] دور الحاسوب.
       *[name] دور { $player }.
    }
result-win =
    { $player ->
        [you] الفوز لك!
        [computer] فاز الحاسوب.
       *[name] الفوز من نصيب { $player }!
    }
result-draw = تعادل.
play-you-against = أنت { mark-name }، ضد «{ opponent }».
play-again =
    { $by ->
        [keys] لجولة أخرى، يكفي الضغط على Enter.
       *[touch] لجولة أخرى، يكفي الضغط على اللوحة.
    }
play-off-the-record = مع المساعدة، لن تدخل الجولة في حصيلتك.
play-can-restore = زر «تراجع» يعيد جولتك غير المكتملة.
play-retry-begun = هذا تدريب. تبقى النتيجة كما هي.
play-retry-ended = كان هذا تدريبًا، فبقيت النتيجة كما هي.
play-linked = جولات الروابط لا تدخل في حصيلتك.
play-helped = أخذت مساعدة، فلم تدخل الجولة في حصيلتك.
play-started = جولة جديدة.
play-undone =
    { $moves ->
        [1] تم التراجع عن حركة واحدة.
       *[other] تم التراجع عن حركتك والرد عليها.
    }
play-restored = عادت جولتك.
play-hint = تلميح.
play-seeking-hint = جارٍ البحث عن حركة جيدة…
play-tally = النتيجة: فوز X:‏ { $x }، فوز O:‏ { $o }، التعادل: { $draws }.
play-score-against = ضد { opponent }: الفوز: { $wins }، الخسارة: { $losses }، التعادل: { $draws }.
play-score-reset = تم تصفير النتيجة.
play-praise = أحسنت!
play-first-win = أول فوز لك على «{ opponent }» يمنحك ختمًا!
play-first-draw = لا أحد يهزم «{ opponent }»، لذا يمنحك هذا التعادل ختمًا!
play-lapse = خسر { mark-name } بالحركة { $number } (المنقطة). الحلقة المتصلة أفضل.

refused-wait = لحظة من فضلك.
refused-round-over = انتهت الجولة.
refused-nothing-to-undo = لا شيء للتراجع عنه.
refused-taken = مربع { place } فيه علامة { $mark }.
refused-other-board = الحركة الأخيرة أرسلت { $mark } إلى لوحة { small-board }. عليك اللعب هناك.
refused-closed = لوحة { small-board } مغلقة. عليك اختيار لوحة مفتوحة.

mode-switch = من يلعب
mode-computer = الحاسوب
mode-two-players = لاعبان
mode-online = عبر الإنترنت
card-name =
    { $player ->
        [you] أنت
        [computer] الحاسوب
        [X] اللاعب X
        [O] اللاعب O
       *[name] ‏{ $player }
    }
score = النتيجة
score-wins = فوز { mark-name }
score-draws = التعادل
score-won = فوز
score-lost = خسارة
score-drawn = تعادل
score-streak = السلسلة
score-unbeaten = بلا خسارة
score-best = الأفضل
score-opponent = الخصم
record-title = أنت ضد الحاسوب
record-all-rounds = كل الجولات
record-reset = تصفير النتيجة
record-reset-question = تصفير النتيجة؟
record-reset-consequence = تعود كل الأعداد والسلاسل في هذه اللعبة إلى الصفر، ويبدأ تصنيفك فيها من جديد. لا يمكن التراجع عن هذا.

match-title = مباراة
match-wins = الفوز
match-length = السباق إلى { $target }
match-length-legend = السباق إلى
match-length-choice =
    { $target ->
        [zero] { $target } فوز
        [one] فوز واحد
        [two] فوزين
        [few] { $target } انتصارات
        [many] { $target } فوزًا
       *[other] { $target } فوز
    }
match-name-field = اسم { mark-player } ‏(اختياري)
animal =
    { $face ->
        [bear] دبدوب
        [cat] قط
        [dog] جرو
        [fish] سمكة
        [fox] ثعلب
        [frog] ضفدع
        [lion] أسد
        [mouse] فأر
        [panda] باندا
       *[rabbit] أرنب
    }
match-animal-field = حيوان { mark-name }
match-no-animal = بلا حيوان
match-start = بدء المباراة
match-save = حفظ التغييرات
match-start-again = البدء من جديد من ‎0–0‎
afresh-question = البدء من جديد من ‎0–0‎؟
afresh-consequence = تعود البطاقتان إلى الصفر. تبقى جولاتكما في السجل.
afresh-button = البدء من جديد
match-end = إنهاء هذه المباراة
match-end-question = إنهاء هذه المباراة؟
match-end-consequence = لن يفوز بها أحد، وستضيع نتيجتها. تبقى جولاتها في السجل.
match-ended = انتهت المباراة.
match-target-refused = عدد انتصارات { $name } بلغ ذلك بالفعل، لذا يبقى السباق إلى { $target }.
match-won = المباراة من نصيب { $name }!
match-rematch =
    { $by ->
        [keys] لمباراة أخرى، يكفي الضغط على Enter.
       *[touch] لمباراة أخرى، يكفي الضغط على اللوحة.
    }
match-score = السباق إلى { $target }.‏ { $x }:‏ { $x-wins }،‏ { $o }:‏ { $o-wins }.
