better =
    { $better-square ->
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
better-first = { better }
second =
    { $second-square ->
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
better-squares =
    { $choice ->
        [edges] أي حافة
        [corners] أي زاوية
        [single] { better }
       *[pair] { better } أو { second }
    }
better-squares-first = { better-squares }

hint-wins = مربع { square } يفوز: يكمل ثلاث علامات في خط.
hint-blocks-and-forks = مربع { square } يصدّ خط { $other }، ويصنع شوكة: طريقين للفوز معًا.
hint-blocks = مربع { square } يصدّ خط { $other }.
hint-forks = مربع { square } يصنع شوكة: طريقين للفوز معًا.
hint-forces-win = مربع { square } يقود إلى فوز مضمون، مهما فعل { $other }.
hint-prevents-fork = مربع { square } يمنع { $other } من صنع شوكة.
hint-holds-draw = باللعب في { square } يبقى التعادل ممكنًا.
hint-lasts-longest = الخسارة قادمة إذا أحسن { $other } اللعب، لكن مربع { square } يصمد مدة أطول.
hint-loses-to-fork = كل الحركات تخسر أمام شوكة { $other }: مربع { square } يصدّ خطًا واحدًا فقط.
hint-loses-anyway = كل الحركات تخسر إذا أحسن { $other } اللعب، فمربع { square } مثل غيره.

hint-estimate = يبدو أن أفضل حركة في { place }.
hint-win =
    { $moves ->
        [1] اللعب في { place } يمنحك الفوز.
       *[other] اللعب في { place } يمنحك الفوز في { in-moves }، مهما فعل { other-name }.
    }
hint-draw = باللعب في { place } يبقى التعادل ممكنًا.
hint-loss = كل الحركات تخسر إذا أحسن { other-name } اللعب، لكن يمكنك تجربة { place }.

# The player is set apart, so that no verb has to agree with a name.
whose-move = الحركة { $number } ‏({ player })
judged-missed-win = { whose-move }: اللعب في { square } ضيّع فوزًا.
judged-missed-block = { whose-move }: اللعب في { square } فوّت الصدّ.
judged-allowed-fork = { whose-move }: اللعب في { square } سمح بشوكة.
judged-allowed-forced-win = { whose-move }: اللعب في { square } أعطى الخصم فوزًا مضمونًا.
judged-missed-fork = { whose-move }: اللعب في { square } ضيّع شوكة.
judged-missed-forced-win = { whose-move }: اللعب في { square } ضيّع فوزًا مضمونًا.
judged-slower-win = { whose-move }: اللعب في { square } يفوز، لكنه أبطأ من { better-squares }.
judged-best = { whose-move }: اللعب في { square }، ولا حركة أفضل منه.
judged-would-have-won = كان اللعب في { better-squares } سيحقق الفوز.
judged-would-have-drawn = كان اللعب في { better-squares } سيحقق التعادل.
judged-let-off = لم يستغل الحاسوب خطأك.
judged-flawless = لم يخطئ أحد. كان لعبًا مثاليًا.
slip-played = { whose-move }: اللعب في { place }.
slip-chose = الاختيار ‏({ player }): { place }.
flaw =
    { $flaw ->
        [missed-win] هذا يضيّع فوزًا.
        [missed-block] هذا يفوّت الصدّ.
        [made-a-line] هذا يكمل خطًا، والخط خسارة.
        [left-open-three]
            { $line ->
                [4] تبقى لدى { other-name } علامتان في خط طرفاه فارغان.
               *[other] تبقى لدى { other-name } ثلاث علامات في خط طرفاه فارغان.
            }
        [allowed-double-threat] هذا يعطي { other-name } فرصة لطريقين للفوز معًا.
        [missed-double-threat] هذا يضيّع طريقين للفوز معًا.
        [allowed-four]
            { $line ->
                [4] يستطيع { other-name } الآن وضع ثلاث علامات في خط، فيلزم صدّها.
               *[other] يستطيع { other-name } الآن وضع أربع علامات في خط، فيلزم صدّها.
            }
        [allowed-open-three]
            { $line ->
                [4] يستطيع { other-name } الآن وضع علامتين في خط طرفاه فارغان.
               *[other] يستطيع { other-name } الآن وضع ثلاث علامات في خط طرفاه فارغان.
            }
        [sent-to-win] هذا يجعل { other-name } يلعب في لوحة يفوز بها بالجولة.
        [sent-to-take] هذا يعطي { other-name } فرصة لكسب لوحة صغيرة.
        [gave-free-choice] هذا يجعل { other-name } يلعب في أي لوحة مفتوحة.
       *[missed-board] هذا يضيّع كسب لوحة صغيرة.
    }
slip-loses = بعدها يستطيع { leader-name } الفوز في { in-moves }.
slip-draws = هذا يحقق التعادل فقط.
slip-estimate = تنخفض فرص { mark-name } من { $before }% إلى { $after }%.
slip-better-wins = كان اللعب في { place } سيحقق الفوز.
slip-better-draws = كان اللعب في { place } سيحقق التعادل.
slip-better-estimate = يبدو اللعب في { place } أفضل.
lost-here = كل الحركات تخسر هنا.
lost-since = كل الحركات تخسر هنا: السبب في الحركة { $number }.
lost-from-the-opening = كل الحركات تخسر هنا: الحركة الأولى حسمت الفوز.
turning-none = لم تُحسم هذه الجولة بحركة واحدة.
reviewing-first = لم تنتهِ المراجعة بعد. يمكنك المحاولة بعد لحظة.
reviewing = تجري مراجعة الجولة…

outlook-classic-draw = أفضل لعب يقود إلى التعادل.
outlook-win = يستطيع { leader-name } ضمان الفوز في { in-moves }.
outlook =
    { $stand ->
        [drawn] تعادل مع أفضل لعب
        [won]
            { $moves ->
                [0] يفوز { leader-name } فورًا
               *[other] يفوز { leader-name } في { in-moves }
            }
       *[estimate] فرص { mark-name }:‏ { $percent }%
    }
outlook-sentence =
    { $stand ->
        [drawn] تعادل مع أفضل لعب.
        [won]
            { $moves ->
                [0] أي حركة تكمل خطًا.
               *[other] { outlook-win }
            }
        [even] يبدو الوضع متكافئًا: فرص { leader-name } تبلغ { $percent }%.
       *[ahead] يبدو { leader-name } متقدمًا، بنسبة { $percent }%.
    }

retry-mistake = الخطأ { $number } من { $all }.
retry-posed = كانت الحركة هنا في { place }. ما الحركة الأفضل؟
retry-checking = جارٍ التحقق…
retry-wrong = ليست هذه.
retry-better = أفضل، لكنها ليست الأفضل.
retry-skip = يمكنك تخطّيه بزر «للأمام».
retry-right = هذه حركة جيدة!
retry-next =
    { $by ->
        [keys] للخطأ التالي، يكفي الضغط على Enter.
       *[touch] للخطأ التالي، يكفي الضغط على اللوحة.
    }
retry-back =
    { $by ->
        [keys] للعودة، يكفي الضغط على Enter.
       *[touch] للعودة، يكفي الضغط على اللوحة.
    }
retry-last = كان هذا آخر خطأ.
retry-none = لا خطأ لتصحيحه في هذه الجولة.

value-verdict =
    { $verdict ->
        [win] فوز
        [draw] تعادل
       *[loss] خسارة
    }
value-length = في { $moves }
value-remark = { value-verdict } في { in-moves }
value-tag =
    { $tag ->
        [played] لُعبت
        [better] أفضل
        [favored] مفضّلة
       *[candidate] مرشّحة
    }
moves-number = الحركة { $number }
moves-list = الحركات
moves-grade =
    { $grade ->
        [inaccuracy] خطأ صغير
        [blunder] خطأ كبير
       *[mistake] خطأ
    }
moves-turning-point = { $flag }، نقطة التحول
best-moves = اختيارات الحاسوب

chart-name = من كان متقدمًا.
chart-ahead = ‏{ mark-name } متقدم
chart-progress = المراجعة
chart-in-words = الرسم البياني بالكلمات
chart-stand =
    { $stand ->
        [unknown] لم تتم المراجعة بعد
        [drawn] تعادل مع أفضل لعب
        [won] لدى { leader-name } فوز مضمون
        [even] يبدو الوضع متكافئًا
       *[ahead] يبدو { leader-name } متقدمًا
    }
chart-stretch =
    { $moves ->
        [1] الحركة { $to }:‏ { chart-stand }.
       *[other] من الحركة { $from } إلى { $to }:‏ { chart-stand }.
    }

analysis-no-earlier-move = لا حركة قبل هذه.
analysis-no-later-move = لا حركة بعد هذه.
analysis-cleared = تم مسح اللوحة. زر «للخلف» يعيد جولتك.
analysis-brought-back = عادت الجولة.
analysis-as-played = عدنا إلى الجولة كما لُعبت.
analysis-empty = لوحة فارغة.
analysis-values-hidden = الإجابات مخفية.
analysis-values-shown = الإجابات ظاهرة.
analysis-line-ended = لا حركات أخرى لعرضها.
analysis-opener-switch = من يبدأ
analysis-opener = يبدأ { $mark }
analysis-opener-caption = من لوحة فارغة
analysis-play-on = اللعب من هنا
analysis-to-room = إلى الغرفة
analysis-to-tournament = العودة إلى البطولة
analysis-chances-shown = فرص كل حركة ظاهرة على اللوحة.
analysis-chances-hidden = الفرص مخفية.
moves-tried = حركات أخرى مجرَّبة

deeper-stop = إيقاف
deeper-begun = جارٍ التفكير…
deeper-thinking = جارٍ التفكير، بعمق { $depth }.
deeper-stopped = توقّف عند العمق { $depth }.
deeper-finished = انتهى عند العمق { $depth }.
deeper-failed = تعذّر تحميل البحث. يُرجى التحقق من الاتصال وإعادة المحاولة.
deeper-best = الأفضل: { $name }، { $outlook }.
