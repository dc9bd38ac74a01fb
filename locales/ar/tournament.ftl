tournament-host = تنظيم بطولة
tournament-find = البحث عن بطولة
tournament-lead = الجميع يلعبون طوال الوقت، ولا يُقصى أحد. لا يحتاج اللاعبون إلا إلى الرمز.
tournament-minutes = الدقائق
tournament-typed-names = يكتب اللاعبون أسماءهم
tournament-typed-names-more = وإلا أخذ كل لاعب اسم حيوان، مثل «ثعلب 27».
tournament-create = إنشاء بطولة
tournament-yours = بطولاتك
tournament-name = بطولة «{ $game }»
tournament-mistyped = هذا ليس رمز بطولة، فرمزها ست خانات من حروف وأرقام. قارنه بما على شاشة المنظّم.

tournament-door =
    { $role ->
        [removed] أخرجك المنظّم من هذه البطولة.
        [invited] هل تريد إدارة هذه البطولة من هنا أيضًا؟ سنطلب الإذن من الجهاز الآخر.
        [claiming] تأكد أن الجهاز الآخر يعرض { $number }، ثم اسمح بذلك من هناك.
        [over] انتهت هذه البطولة.
        [closed] أغلق المنظّم الأبواب، فلا يمكن لأحد آخر أن ينضم.
        [knocking] أخبر المنظّم باسمك وبهذا الرقم: { $number }. يستطيع نقلك إلى هنا مع نقاطك.
       *[visitor] { room-clock } الفوز بنقطتين، والتعادل بنقطة.
    }
tournament-knock = كنت ألعب على جهاز آخر

tournament-joined = أنت معنا يا { $player }.
tournament-before =
    { $phase ->
        [waiting] سيبدأ المنظّم قريبًا. ستظهر لوحتك هنا.
        [paused] أوقف المنظّم البطولة مؤقتًا.
        [closing] لن تبدأ جولات جديدة. الجولات الأخيرة توشك أن تنتهي.
        [resting] لمقابلة خصمك التالي، يكفي الضغط على «لقد عدت».
       *[running] تبدأ جولتك التالية قريبًا.
    }
tournament-ready = لقد عدت
tournament-rest = استراحة
tournament-rests-next = تبدأ استراحتك بعد هذه الجولة.
tournament-over = انتهت البطولة.
tournament-rank = ترتيبك { $rank } من { $players }، ورصيدك { tournament-points }.
tournament-unranked = لم تلعب أي جولة، لذلك ليس لك ترتيب.
tournament-bar = البطولة
tournament-place = الترتيب { $rank } من { $players }
tournament-points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
tournament-ends-in = المتبقي { $time }
tournament-last-rounds = الجولات الأخيرة

standings-title = جدول الترتيب
standings-rank = الترتيب
standings-name = الاسم
standings-points = النقاط
standings-played = الجولات
standings-you = ‏{ $player } (أنت)
standings-away = { $player } (غير متصل)
standings-podium = منصة التتويج
standings-empty = لم ينضم أحد بعد.
standings-separator = ,

host-join-at = افتحوا ‎{ $address }‎ واكتبوا الرمز
host-time = الوقت المتبقي في البطولة
host-state =
    { $phase ->
        [paused] متوقفة مؤقتًا.
        [closing] لن تبدأ جولات جديدة. الجولات الأخيرة توشك أن تنتهي.
        [over] انتهت البطولة.
        [running] جارية الآن.
       *[waiting] في انتظار البدء.
    }
host-players = اللاعبون: { $players }
host-doors-closed = الأبواب مغلقة.
host-boards = الجولات الجارية
host-start = بدء
host-pause = إيقاف مؤقت
host-resume = استئناف
host-extend = إضافة خمس دقائق
host-end = إنهاء الآن
host-end-question = إنهاء البطولة الآن؟
host-end-consequence = لن تبدأ جولات جديدة. يمكن منح الجولات الجارية دقيقتين إضافيتين أو إيقافها فورًا. الجولة غير المكتملة تُحسب تعادلًا.
host-let-finish = ترك الجولات تكتمل
host-stop = إيقاف فورًا
host-close = إغلاق الأبواب
host-open = فتح الأبواب
host-download = تنزيل النتائج
host-again = إعادة البطولة
host-again-question = إعادة البطولة باللاعبين أنفسهم؟
host-again-consequence = يعود الجميع إلى 0 نقطة وينتظرون البدء. يمكنك تنزيل النتائج أولًا للاحتفاظ بها.
host-top-five = الخمسة الأوائل فقط
host-everyone = عرض الجميع
host-enlarge = عرض جولة
host-no-round = لا جولة لهذا اللاعب بعد.
host-latest-round = الانتقال إلى أحدث جولة
host-review = مراجعتها في علامة تبويب جديدة
host-manage = اللاعبون
host-player = اللاعب
host-rename = استبدال هذا الاسم
host-restore = إعادة هذا الاسم
host-rename-all = استبدال كل الأسماء
host-rename-question = استبدال أسماء كل اللاعبين (العدد: { $players })؟
host-rename-consequence = يحصل كل لاعب على اسم حيوان. يمكنك إعادة الأسماء.
host-restore-all = إعادة كل الأسماء
host-remove = إخراج هذا اللاعب
host-remove-question = إخراج { $name }؟
host-remove-consequence = يخسر أي جولة جارية. يمكنك إعادته مع نقاطه.
host-removed = { $name } (أُخرج)
host-readmit = إعادته إلى البطولة
host-move-field = الرقم على جهازه الجديد
host-move = نقل
host-manage-more = الاسم المستبدَل يصير اسم حيوان. يعرض الجهاز الجديد رقمه بعد «كنت ألعب على جهاز آخر».
host-delete = حذف
host-delete-question = حذف هذه البطولة؟
host-delete-consequence = تُحذف أسماؤها وجولاتها ونتائجها عند الجميع. لا يمكن التراجع عن هذا.
host-device-how = افتح هذا الرابط على جهازك الآخر. سنسألك هنا قبل أن يدير البطولة، فعرضه على الشاشة الكبيرة آمن.
host-claim-title = السماح لجهاز آخر بإدارة البطولة؟
host-claim = لا تسمح إلا إذا كان جهازك أنت يعرض { $number }.
host-allow = سماح
host-deny = رفض

tournament-refusal =
    { $code ->
        [name_taken] هذا الاسم لشخص آخر هنا. أضف إلى اسمك حرفًا أو رقمًا.
        [name_fixed] لا يمكن تغيير اسمك الآن.
        [no_names_here] كل لاعب هنا يحمل اسم حيوان.
        [doors_closed] أغلق المنظّم الأبواب، فلا يمكن لأحد آخر أن ينضم.
        [tournament_full] هذه البطولة ممتلئة. أقصى عدد للاعبين: { $most }.
        [tournament_over] { tournament-over }
        [too_few_players] تحتاج البطولة إلى لاعبَين اثنين على الأقل.
        [removed] أخرجك المنظّم من هذه البطولة.
        [host_or_player] لا يمكن التنظيم واللعب من متصفح واحد. استعمل جهازًا آخر.
        [too_many_minutes] لا يمكن تمديد البطولة أكثر.
        [no_such_tournament] لا توجد بطولة بهذا الرمز. قارنه بما على شاشة المنظّم. وربما حذفها المنظّم.
        [max_tournaments] بلغ هذا الخادم أقصى عدد من البطولات. حاول لاحقًا.
        [no_such_device] لا يعرض أي جهاز هذا الرقم. تحقق منه وحاول مرة أخرى.
        [max_new_tournaments_per_day] أُنشئت بطولات كثيرة من شبكتك اليوم. استخدم بطولة لديك أو حاول غدًا.
       *[unknown] { $other }
    }
