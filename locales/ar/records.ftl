paste-title = لصق جولة
paste-text = رابط، أو قائمة حركات، أو SGF
paste-file = أو اختر ملفًا
paste-open = فتح
paste-loading = جارٍ التحميل…
paste-not-loaded = تعذّر التحميل. يُرجى التحقق من الاتصال وإعادة المحاولة.
paste-two-ways = يمكن قراءة هذا بطريقتين. أيهما تقصد؟
paste-by-board = اللوحة والمربع
paste-by-row = الصف والعمود
paste-first-move = يبدأ { $mark } في { place }.

paste-too-large = هذا كبير جدًا: لا تزيد الجولة على 100 كيلوبايت.
paste-no-moves = لا حركات في هذا. الصق رابط جولة، أو حركات مثل ‎h8 i9 j10‎.
paste-only-a-position = في هذا الرابط وضع اللوحة، لا الحركات التي أدت إليه. انسخ الرابط الذي فيه «actions».
paste-other-game = ملف SGF هذا للعبة أخرى، مثل «غو».
paste-damaged = هذا الملف تالف أو ناقص.
paste-set-up-midway = بعد الحركة { $number } يضيف هذا الملف علامات أو يزيلها. الجولة هنا تتكوّن من حركات فقط.
paste-uneven-setup = في هذا الملف وضع لا يمكن الوصول إليه باللعب بالتناوب.
paste-too-many-variations = في ملف SGF هذا تفرعات كثيرة جدًا. احفظ مساره الرئيسي فقط.
paste-no-such-board = لا توجد هنا لوحة بحجم { $board }. لوحاتنا مربعة، من 4×4 إلى 15×15.
paste-out-of-turn = الحركة { $number } تمرير للدور، أو جاءت في غير دورها. هنا يتناوب اللاعبان دائمًا.
paste-not-a-move = الحركة { $number }،‏ «{ $name }»، ليست مربعًا في هذه اللوحة ({ $game }،‏ { $size }×{ $size }).
paste-taken = الحركة { $number }،‏ { $name }، في مربع مشغول.
paste-round-over = الحركة { $number }،‏ { $name }، تأتي بعد انتهاء الجولة.
paste-other-board = الحركة { $number }،‏ { $name }: على { $mark } اللعب في لوحة { small-board }.
paste-closed = الحركة { $number }،‏ { $name }: لوحة { small-board } مغلقة.

pasted-differs =
    { $recorded ->
        [side] يقول التسجيل إن { mark-name } فاز، لكنه لم يفز هنا حسب قواعدنا.
        [win] في التسجيل فائز، لكن لم يفز أحد هنا حسب قواعدنا.
        [draw] يقول التسجيل إنها انتهت بالتعادل، لكنها ليست تعادلًا حسب قواعدنا.
       *[longer] يستمر التسجيل، لكن الخط الأطول يفوز أيضًا حسب قواعدنا، فتنتهي الجولة هنا.
    }
pasted-rows = الصف 1 هنا في الأعلى، وفي مواقع رينجو في الأسفل، فهذه اللوحة هي لوحتهم مقلوبة.
pasted-first-game = كانت هناك عدة جولات. هذه هي الأولى.
pasted-other-rules = لُعبت هذه الجولة بقواعد غير قواعدنا.

export-title = تصدير
export-tried = تصدير الحركات المجرَّبة، لا الجولة كما لُعبت
export-link = رابط
export-list = قائمة حركات
export-sgf = SGF
export-copy = نسخ
export-save = حفظ
export-copied = تم النسخ.
