article-contents = المحتويات
article-back = العودة إلى اللوحة
article-free = اللعبة مجانية ولا تحتاج إلى حساب.

diagram-marked =
    { $claim ->
        [win] المحدد للفوز: { $places }.
        [block] المحدد للصدّ: { $places }.
        [draw] المحدد لأنه آمن: { $places }.
        [fork] المحدد لصنع شوكة: { $places }.
        [threats] التهديدات المحددة: { $places }.
        [loss] المحدد لأنه يخسر: { $places }.
       *[other] المحدد: { $places }.
    }
diagram-analyze = تحليل: { $caption }
diagram-line = { line }: ثلاث علامات X.
diagram-reach = علامة X في { square }، ويجمعها خط مع { $places }.
count-lines =
    { $lines ->
        [zero] { $lines } خط
        [one] خط واحد
        [two] خطان
        [few] { $lines } خطوط
        [many] { $lines } خطًا
       *[other] { $lines } خط
    }
diagram-reach-caption =
    { $kind ->
        [center] المركز: { count-lines }.
        [corner] الزاوية: { count-lines }.
       *[edge] الحافة: { count-lines }.
    }

diagram-try = تجربة حركة
diagram-back = خطوة للخلف
diagram-reset = إعادة الرسم كما كان
diagram-forward = خطوة للأمام
diagram-tried =
    { $verdict ->
        [win] مربع { square } يقود إلى الفوز.
        [draw] مربع { square } يقود إلى التعادل.
       *[loss] مربع { square } يقود إلى الخسارة.
    }
diagram-answer = يرد { $mark } في { square }.

tree-root = دور X.
tree-move = يلعب { $mark } في { square }.
tree-won = يفوز { $mark }.
tree-drawn = تعادل.
tree-score = الدرجة:
tree-no-score = لا درجة بعد.
tree-choice =
    { $choice ->
        [highest] يختار X أعلى درجة:
        [lowest] يختار O أدنى درجة:
       *[only] لا توجد إلا حركة واحدة، فتصعد درجتها:
    }

caption-cats-game = تعادل: لوحة ممتلئة بلا خط.
caption-win-before-block = يوشك O أن يفوز، لكن X يسبقه.
caption-must-block = على O أن يأخذ زاوية أعلى اليمين.
caption-center-given-up = ترك O المركز. يستطيع X الآن ضمان الفوز.
caption-early-edge = ردّ O على المركز بحافة. يستطيع X الآن ضمان الفوز.
caption-after-center = بعد المركز، تصلح أي زاوية.
caption-after-corner = بعد الزاوية، لا ينقذك إلا المركز.
caption-after-edge = بعد الحافة: المركز، أو زاوية بجانبها، أو الحافة المقابلة.
caption-fork-available = يستطيع X صنع شوكة في أيٍّ من المربعين المحددين.
caption-fork-made = أمام X طريقان للفوز، ولا يستطيع O إلا صدّ أحدهما.
caption-fork-coming = يريد X زاوية أسفل اليسار. هذه الحركات الأربع آمنة.
caption-forced-into-fork = تهديد خاطئ: حين يصدّه X يصنع الشوكة نفسها التي خافها O.
caption-opposite-corners = على O أن يلعب على حافة.
caption-corner-taken = أخذ O زاوية. يصدّ X، ويصنع شوكة بالحركة نفسها.
caption-trap-sprung = تهديدان معًا، وبهما يُهزم «نظامي».
