gomoku-name = غوموكو
gomoku-name-with-swap = غوموكو مع Swap2
gomoku-twist = تفوز خمسة أحجار بالضبط في خط.
gomoku-six = ستة أحجار أو أكثر في خط لا تفوز.
stones-cell =
    { $stone ->
        [black] ‏{ $name }، أسود
       *[white] ‏{ $name }، أبيض
    }
stones-of =
    { $stone ->
        [black] الأحجار السوداء: { $places }.
       *[white] الأحجار البيضاء: { $places }.
    }
stones-placed =
    { $stone ->
        [black] حجر أسود في { $name }.
       *[white] حجر أبيض في { $name }.
    }
stones-taken =
    { $stone ->
        [black] في { $name } حجر أسود.
       *[white] في { $name } حجر أبيض.
    }
stones-tally = النتيجة: اللاعب الأول: { $x }، اللاعب الثاني: { $o }، التعادل: { $draws }.
stones-totals = كل الجولات: اللاعب الأول: { $x }، اللاعب الثاني: { $o }، التعادل: { $draws }.
number-the-stones = ترقيم الأحجار
opponent-seat =
    { $mark ->
        [X] أبدأ أنا
       *[O] يبدأ الخصم
    }
opening-label = الافتتاح
opening-name =
    { $opening ->
        [free] حر
       *[swap2] Swap2
    }
swap-always = تبدأ غوموكو هنا بافتتاح Swap2، وهو عادل للطرفين. ستجد شرحًا لكل خطوة.
swap-aim = افتتاح Swap2: يضع لاعب ثلاثة أحجار، ويختار الآخر لونه.
swap-offer =
    { $number ->
        [2] الحجر 2 من 3 أبيض.
       *[other] الحجر 3 من 3 أسود. يأتي بعده اختيار اللون، فالأفضل وضع متكافئ.
    }
swap-answer =
    { $player ->
        [you] يمكنك اختيار لون، والحركة التالية للأبيض. أو وضع حجرين آخرين وترك الاختيار لخصمك.
       *[name] { player-first }: اختيار لون أو وضع حجرين آخرين. الحركة التالية للأبيض.
    }
swap-counter = الحجر 5 أسود. بعده يختار اللونَ من بدأ اللعب.
swap-last-word =
    { $player ->
        [you] عليك اختيار لون. الحركة التالية للأبيض.
       *[name] { player-first }: اختيار لون. الحركة التالية للأبيض.
    }
stones-take =
    { $stone ->
        [black] اختيار الأسود
       *[white] اختيار الأبيض
    }
stones-choice = «{ $take }»
stones-chosen = تم اختيار اللونين.
swap-has =
    { $stone ->
        [black] الأسود: { player }.
       *[white] الأبيض: { player }.
    }
refused-must-choose = عليك أولًا اختيار الأسود أو الأبيض.
refused-no-choice = لا اختيار للون الآن.
link-bad-choice = هذا الرابط لا يعمل: الحركة { $number }،‏ { $name }: يُختار اللون في Swap2 فقط، بعد ثلاثة أحجار وإلا فبعد خمسة.
paste-bad-choice = الحركة { $number }،‏ { $name }، لا توافق Swap2: يُختار اللون بعد ثلاثة أحجار وإلا فبعد خمسة.
pasted-open-in-gomoku = فتحها في غوموكو
gomoku-sentence = خمسة أحجار بالضبط في خط، على لوحة 15×15. وافتتاح Swap2 يجعلها عادلة.
gomoku-title = غوموكو عبر الإنترنت: خمسة في صف مع Swap2
gomoku-description = غوموكو على لوحة 15×15، حيث تفوز خمسة أحجار بالضبط. عشرة مستويات، ولعب مع صديق، وافتتاح Swap2. مجانًا، ودون إنترنت أيضًا.
gomoku-analysis-title = غوموكو: مراجعة وتحليل
gomoku-analysis-description = الصق جولة غوموكو أو أعد لعبها: اعرف من كان متقدمًا، وجد الحركة الحاسمة، وجرّب اختيارات الحاسوب.
gomoku-rule-turns = يضع كل لاعب في دوره حجرًا على تقاطع خطين. يبدأ الأسود.
gomoku-rule-swap = يضع البادئ ثلاثة أحجار. ويختار الآخر لونًا، أو يضيف حجرين ويترك الاختيار للبادئ.
gomoku-rule-five = تفوز خمسة أحجار في خط أفقي أو عمودي أو قطري.
gomoku-rule-six = ستة أو أكثر مسموحة، لكنها لا تفوز.
gomoku-tip-open-four = لا يمكن إيقاف أربعة أحجار طرفاها مفتوحان. يصنعها الأسود في أي نقطة محددة.
gomoku-tip-open-three = لذلك يجب صد الثلاثة المفتوحة فورًا. إذا صنع الأبيض ثلاثة هنا، سبقه الأسود بحركة.
gomoku-tip-four-three = حجر واحد يصنع أربعة وثلاثة مفتوحة معًا. على الأبيض صد الأربعة، ثم يفوت الأوان.
