stored-data =
    { $data ->
        [score] نتيجتك
        [match] مباراتك
        [settings] إعداداتك
        [history] سجلك
        [streak] سلسلتك اليومية
        [undo] إمكانية التراجع عن هذا
        [progress] تقدّمك في الألغاز
        [round] جولتك
        [attempt] محاولتك في اللغز
       *[seats] مكانك في غرف اللعب
    }
storage-not-saving =
    { $data ->
        [seats] التخزين محظور أو ممتلئ، فلا يمكنك اللعب في هذه الغرفة إلا ما دامت علامة التبويب هذه مفتوحة.
       *[other] التخزين محظور أو ممتلئ، فلا يمكن حفظ { stored-data }.
    }
storage-newer = هذه الصفحة قديمة، فلا يمكنها حفظ { stored-data }. يُرجى إعادة تحميلها.
storage-history-dropped = التخزين ممتلئ، فحذفنا سجل جولاتك لحفظ { stored-data }.
storage-set-aside = تلفت بيانات { stored-data }، فوضعناها جانبًا وبدأنا من جديد.

backup-title = النسخة الاحتياطية
backup-lead = كل هذا محفوظ في هذا المتصفح فقط. النسخة الاحتياطية ملف واحد فيه نتائجك وتصنيفاتك وسجلك ودروسك وألغازك وسلسلتك وإعداداتك، وليس فيه غرفك. واستعادتها تضيف إلى ما هو موجود هنا.
backup-save = حفظ نسخة احتياطية
backup-choose = اختيار ملف نسخة احتياطية
backup-saved = النسخة الاحتياطية في التنزيلات.
backup-saved-in-part = النسخة الاحتياطية في التنزيلات. تنقصها بيانات لا يستطيع هذا الإصدار قراءتها.
backup-blocked = التخزين محظور، فلا يحفظ هذا المتصفح أي سجل.
backup-no-room = التخزين محظور أو ممتلئ.
backup-newer-in-the-way = حفظ إصدار أحدث بعض بيانات هذا المتصفح. أعد التحميل للتحديث.
backup-unchanged = لم يتغير شيء.
backup-too-large = هذا الملف كبير جدًا: لا تزيد النسخة الاحتياطية على 2 ميغابايت.
backup-unopened = لم يستطع المتصفح فتح هذا الملف.
backup-empty = هذا الملف فارغ.
backup-foreign = هذا الملف ليس نسخة احتياطية من إكس أو.
backup-not-unicode = حُفظ هذا الملف بترميز قديم، مثل Windows-1252، يفسد بعض الحروف. احفظه بترميز UTF-8، أو اختر الملف الأصلي.
backup-damaged = هذه النسخة الاحتياطية تالفة أو ناقصة.
backup-newer = هذه النسخة الاحتياطية من إصدار أحدث من اللعبة. أعد التحميل لتحديث اللعبة.

count-rounds =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
restore-question = استعادة هذه النسخة الاحتياطية؟
restore-button = استعادة
restore-saved-on = حُفظت بتاريخ { $date }.
restore-adds = ما ستضيفه:
restore-adds-settings = ستضيف الإعدادات فقط.
restore-adds-nothing = ليس فيها ما تضيفه.
restore-rounds = ‏{ count-rounds } لسجلك.
restore-counted = ‏{ count-rounds } لنتائجك.
restore-rated = ‏{ count-results } لتصنيفاتك.
restore-practice =
    { $count ->
        [zero] { $count } لغز جرّبتها.
        [one] لغز واحد جرّبته.
        [two] لغزان جرّبتهما.
        [few] { $count } ألغاز جرّبتها.
        [many] { $count } لغزًا جرّبتها.
       *[other] { $count } لغز جرّبتها.
    }
restore-puzzles =
    { $count ->
        [zero] { $count } لغز محلول.
        [one] لغز واحد محلول.
        [two] لغزان محلولان.
        [few] { $count } ألغاز محلولة.
        [many] { $count } لغزًا محلولًا.
       *[other] { $count } لغز محلول.
    }
restore-stars =
    { $count ->
        [zero] { $count } نجمة من الدروس.
        [one] نجمة واحدة من الدروس.
        [two] نجمتان من الدروس.
        [few] { $count } نجوم من الدروس.
        [many] { $count } نجمة من الدروس.
       *[other] { $count } نجمة من الدروس.
    }
restore-dailies =
    { $count ->
        [zero] { $count } لغز يومي محلول.
        [one] لغز يومي واحد محلول.
        [two] لغزان يوميان محلولان.
        [few] { $count } ألغاز يومية محلولة.
        [many] { $count } لغزًا يوميًا محلولًا.
       *[other] { $count } لغز يومي محلول.
    }
restore-overfull =
    { $most ->
        [zero] يحفظ السجل آخر { $most } جولة.
        [one] يحفظ السجل آخر جولة.
        [two] يحفظ السجل آخر جولتين.
        [few] يحفظ السجل آخر { $most } جولات.
        [many] يحفظ السجل آخر { $most } جولة.
       *[other] يحفظ السجل آخر { $most } جولة.
    }
restore-choose = في كليهما شيء غير مكتمل، فاختر ما تريد متابعته. إذا أخذت ما في النسخة الاحتياطية، يمكنك استرجاع ما في هذا المتصفح خلال { in-days }.
restore-rounds-left-out =
    { $count ->
        [zero] { $count } جولة لا يمكن قراءتها، فلن تُضاف.
        [one] جولة واحدة لا يمكن قراءتها، فلن تُضاف.
        [two] جولتان لا يمكن قراءتهما، فلن تُضافا.
        [few] { $count } جولات لا يمكن قراءتها، فلن تُضاف.
        [many] { $count } جولة لا يمكن قراءتها، فلن تُضاف.
       *[other] { $count } جولة لا يمكن قراءتها، فلن تُضاف.
    }
restore-games-left-out =
    { $count ->
        [zero] { $count } لعبة ليست في هذا الإصدار، فلن تُضاف.
        [one] لعبة واحدة ليست في هذا الإصدار، فلن تُضاف.
        [two] لعبتان ليستا في هذا الإصدار، فلن تُضافا.
        [few] { $count } ألعاب ليست في هذا الإصدار، فلن تُضاف.
        [many] { $count } لعبة ليست في هذا الإصدار، فلن تُضاف.
       *[other] { $count } لعبة ليست في هذا الإصدار، فلن تُضاف.
    }
restore-part =
    { $part ->
        [round] { $game }: جولة غير مكتملة
       *[match] { $game }: مباراة
    }
restore-part-sentence = { restore-part }.
restore-keep-own = إبقاء ما في هذا المتصفح
restore-take-incoming = أخذ ما في النسخة الاحتياطية
restore-round = عند الحركة { $moves }.
restore-round-dated = عند الحركة { $moves }، وآخر لعب بتاريخ { $date }.
restore-done = تمت الاستعادة.
restore-undo = التراجع عن آخر استعادة
restore-undone = تم التراجع عن الاستعادة.
displaced-list = ما وُضع جانبًا
displaced-lead = وُضع جانبًا بتاريخ { $date }، ويبقى حتى { $until }.
displaced-rounds = ‏{ count-rounds } من سجلك.
displaced-counted = ‏{ count-rounds } من نتائجك.
displaced-bring-back = استرجاع
displaced-brought-back = تم الاسترجاع.

erase-everything = محو كل شيء
erase-question = محو كل شيء؟
erase-consequence = ستُمحى نتائجك وتصنيفاتك وسجلك ودروسك وألغازك وسلسلتك وإعداداتك، وكل ما وُضع جانبًا عند استعادة نسخة. وسيمكنك مشاهدة غرفك فقط، لا اللعب فيها. لا يمكن التراجع عن هذا.
erase-button = محو
erase-done = تم محو كل شيء.
