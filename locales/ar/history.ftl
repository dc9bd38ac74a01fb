history-lead = جولاتك وحصيلتك، محفوظة في هذا المتصفح.
history-empty = لا شيء هنا بعد. ستظهر كل جولة تنهيها مع صورة ورابط لمراجعتها، ومعها مجموع نتائجك ضد كل خصم.
history-play = لعب جولة

totals-rival =
    { $rival ->
        [unknown] جولات أقدم
        [online] لاعبون عبر الإنترنت
        [two-seats] لاعبان، نتائج اللاعب الأول
       *[two-players] لاعبان، نتائج X
    }
totals-counts = فوز: { $wins }، تعادل: { $draws }، خسارة: { $losses }
totals-tally = كل الجولات: فوز X:‏ { $x }، فوز O:‏ { $o }، التعادل: { $draws }.
totals-streak =
    { $streak ->
        [zero] فزت في { $streak } جولة متتالية.
        [one] فزت في جولتك الأخيرة.
        [two] فزت في جولتين متتاليتين.
        [few] فزت في { $streak } جولات متتالية.
        [many] فزت في { $streak } جولة متتالية.
       *[other] فزت في { $streak } جولة متتالية.
    }
totals-best-streak =
    { $best ->
        [zero] أفضل سلسلة لك: { $best } فوز.
        [one] أفضل سلسلة لك: فوز واحد.
        [two] أفضل سلسلة لك: فوزان.
        [few] أفضل سلسلة لك: { $best } انتصارات.
        [many] أفضل سلسلة لك: { $best } فوزًا.
       *[other] أفضل سلسلة لك: { $best } فوز.
    }
totals-chart = الفوز والتعادل والخسارة حسب الخصم. الأرقام نفسها في الجدول أدناه.
totals-table = عرض في جدول
ladder = السلّم
ladder-rung =
    { $rung ->
        [beaten] هزمته
        [held] تعادلتما
        [next] التالي
       *[open] ليس بعد
    }
ladder-beat = التالي: الفوز على «{ opponent }»
ladder-hold = التالي: التعادل مع «{ opponent }»
ladder-topped = وصلت إلى القمة!
ladder-daily-done = لغز اليوم محلول.
ladder-daily-waits = لغز اليوم ينتظرك.
ladder-daily-streak = أيام متتالية: { $streak }.

rounds-title = أحدث الجولات
rounds-rival =
    { $opponent ->
        [online] لاعب عبر الإنترنت
        [unknown] الحاسوب
       *[level] «{ opponent }»
    }
rounds-result =
    { $verdict ->
        [win] فوز على { rounds-rival }
        [draw] تعادل مع { rounds-rival }
       *[loss] خسارة أمام { rounds-rival }
    }
rounds-two-players-drew = لاعبان: تعادل
rounds-two-players-won = لاعبان: فاز { mark-name }
rounds-named-drew = تعادل بين { $x } و{ $o }
rounds-named-won = فوز { $winner } على { $loser }
rounds-match-won = فوز { $winner } بالمباراة على { $loser }:‏ { $wins } مقابل { $losses }
rounds-earlier = جولات سابقة
rounds-late = نفد وقت أحد اللاعبين
rounds-resigned = انسحب أحد اللاعبين
rounds-agreed = اتفق اللاعبان على التعادل
rounds-off-the-record = ليست في حصيلتك

habit-title = ما تتدرب عليه
habit =
    { $fault ->
        [missed-win] أكثر أخطائك تكرارًا تضييع الفوز.
        [missed-block] أكثر أخطائك تكرارًا تفويت الصدّ.
        [allowed-fork] أكثر أخطائك تكرارًا السماح بشوكة.
        [allowed-forced-win] أكثر أخطائك تكرارًا إعطاء الخصم فوزًا مضمونًا.
        [missed-fork] أكثر أخطائك تكرارًا تضييع الشوكة.
       *[missed-forced-win] أكثر أخطائك تكرارًا تضييع فوز مضمون.
    }
count-times =
    { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }
habit-count = حدث ذلك { count-times } في أحدث جولاتك الكلاسيكية.
habit-practice = التدرّب بألغاز «{ goal }»
