puzzle-solved = تم الحل!
puzzle-refuted = ليست هذه.
puzzle-keep-going = جيد. لنواصل.
puzzle-tap-for-next =
    { $by ->
        [keys] للغز التالي، يكفي الضغط على Enter.
       *[touch] للغز التالي، يكفي الضغط على اللوحة.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] لمحاولة أخرى، يكفي الضغط على Enter.
       *[touch] لمحاولة أخرى، يكفي الضغط على اللوحة.
    }
puzzle-choose-next = زر «التالي» يعرض لغزًا آخر.
puzzle-solution = الحل.
puzzle-solution-moves = حركاتك: { $moves }.
puzzle-solution-ringed = حول حركاتك حلقات.
puzzle-choose-retry = يلزم الضغط على «إعادة» أولًا.

goal =
    { $goal ->
        [block] الصدّ
        [win-in-two] فوز بحركتين
        [avoid-fork] منع الشوكة
       *[win-in-three] فوز بثلاث
    }
goal-task =
    { $goal ->
        [block] عليك صدّ الخط.
        [win-in-two] عليك الفوز في حركتين.
        [avoid-fork] عليك منع الشوكة.
       *[win-in-three] عليك الفوز في 3 حركات.
    }
goal-met =
    { $goal ->
        [block] أوقفت خط { $other }.
        [avoid-fork] لا شوكة لدى { $other } الآن.
       *[win] لم يستطع { $other } إيقافك.
    }
goal-switch = نوع اللغز
goal-progress = ‏{ $solved } من { $all }
puzzle-start = اللغز { $number } من { $all }. أنت { $solver }.
puzzle-from-a-link = حركات الرابط لا تُحسب. زر «إعادة» يتيح لك حله بنفسك.
puzzle-all-solved = حللت الألغاز كلها، وعددها { $all }. أحسنت!
puzzle-set-solved = أنهيت مجموعة «{ goal }» كلها، وعدد ألغازها { $all }.
puzzle-other-wins = يفوز { $other }.
puzzle-other-forks = يصنع { $other } شوكة: طريقين للفوز.
puzzle-other-forces = يستطيع { $other } الآن ضمان الفوز.
puzzle-too-slow = هذه تفوز أيضًا، لكنها أبطأ. { goal-task }
puzzle-other-draws = يستطيع { $other } الآن أن يتعادل.
progress = التقدّم
progress-dot = اللغز { $number }
progress-dot-solved = اللغز { $number }، محلول
progress-all = حللتها كلها، وعددها { $all }. أحسنت!
progress-with-this = حللت { $solved } من { $all }، ومنها هذا
progress-so-far = حللت { $solved } من { $all }
progress-reset-question = تصفير تقدّمك؟
progress-reset-consequence = تعود كل الألغاز غير محلولة. لا يمكن التراجع عن هذا.
progress-reset = تم تصفير التقدّم.

forced-task =
    { $moves ->
        [1] عليك الفوز بهذه الحركة.
       *[other] عليك الفوز في { in-moves }.
    }
forced-start = أنت { solver-name }.
forced-by-threats = عليك الهجوم بالأربعات والثلاثات المفتوحة.
forced-other-wins = يفوز { other-name } بهذا الرد.
forced-drawn = تنتهي الجولة بالتعادل.
forced-no-win =
    { $moves ->
        [0] كانت هذه حركتك الأخيرة، ولم تحقق الفوز.
        [1] بعد رد { other-name }، لا يمكنك الفوز بحركتك الأخيرة.
       *[other] بعد رد { other-name }، لا يمكنك الفوز في { in-moves }، وهذا كل ما بقي لك.
    }
forced-no-win-by-threats = بعد رد { other-name }، لن تكفي الأربعات والثلاثات المفتوحة للفوز في الوقت.

practice-number = اللغز { $number }
practice-counts = ألغازك
practice-tried = جرّبتها
practice-new = جديدة
practice-start-again = أنت { solver-name }. جرّبت هذا اللغز من قبل، فلا يدخل في تصنيفك.
practice-helped = مع المساعدة، لن يغيّر هذا اللغز تصنيفك.
practice-unrated = لا يدخل في التصنيف إلا أول محاولة بلا مساعدة.
practice-first-try-counted = حُسبت محاولتك الأولى.
practice-loading = جارٍ إحضار لغز…
practice-failed = تعذّر تحميل اللغز. يُرجى التحقق من الاتصال والضغط على «التالي».
practice-more = ألغاز أخرى

weekday =
    { $weekday ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    }
month =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
daily-date = { weekday } { $day } { month }
daily-switch = اختيار اليوم
daily-counts = الألغاز اليومية
daily-count-solved = المحلولة
daily-warm-up = لغز سريع للإحماء. أنت { $solver }.
daily-warmed-up = والآن حان وقت اللغز اليومي.
daily-start-solved = حللت هذا اللغز من قبل. أنت { $solver }.
daily-start-skipped = أنت { $solver }. فاتك هذا اليوم أثناء السفر، فما زال يُحسب.
daily-start-late = أنت { $solver }. الأيام السابقة لا تزيد سلسلتك.
daily-come-back = ينتظرك لغز جديد غدًا.
daily-today-to-play = لغز اليوم ما زال ينتظرك.
daily-today-ready = لغز اليوم جاهز أيضًا.
daily-yesterday-waits = هذا لغز اليوم. زر «يوم سابق» يعيدك لإكمال لغز الأمس.
daily-helped = مع المساعدة، لن يزيد هذا اللغز سلسلتك.
daily-solved-with-help = حللته بمساعدة.
in-tries =
    { $tries ->
        [zero] { $tries } محاولة
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $tries } محاولات
        [many] { $tries } محاولة
       *[other] { $tries } محاولة
    }
daily-tries =
    { $tries ->
        [1] حللته من أول محاولة!
       *[other] حللته في { in-tries }.
    }
daily-shared = لغز إكس أو اليومي، { $date }:‏ { $game }
daily-shared-tries =
    { $tries ->
        [1] تم الحل من أول محاولة!
       *[other] تم الحل في { in-tries }.
    }
daily-shared-with-help = تم الحل بمساعدة.
daily-shared-streak =
    { $days ->
        [zero] سلسلة من { $days } يوم.
        [one] سلسلة من يوم واحد.
        [two] سلسلة من يومين.
        [few] سلسلة من { $days } أيام.
        [many] سلسلة من { $days } يومًا.
       *[other] سلسلة من { $days } يوم.
    }
daily-copied = تم نسخ النتيجة.
daily-no-earlier = هذا أول لغز يومي.
daily-no-later = يأتي اللغز التالي غدًا.
daily-wrong-clock = تاريخ هذا الجهاز يسبق أول لغز يومي، وهو لغز 21 ديسمبر 2026. إليك ذلك اللغز.
daily-date-malformed = هذا الرابط لا يعمل: يجب أن تكون قيمة «date» تاريخًا مثل ‎2026-12-22‎. إليك لغز اليوم.
daily-date-too-early = لا لغز قبل اللغز الأول، في 21 ديسمبر 2026. إليك لغز اليوم.
daily-date-too-late = لم يأتِ ذلك اليوم بعد. إليك لغز اليوم.
