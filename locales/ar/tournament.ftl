tournament-host = تنظيم بطولة
tournament-lead = الجميع يلعبون طوال الوقت، ولا يخرج أحد. لا يحتاج اللاعبون إلا إلى الرمز.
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
       *[visitor] { room-clock } الفوز بنقطتين، والتعادل بنقطة.
    }

tournament-joined = أنت معنا يا { $player }.
tournament-before =
    { $phase ->
        [waiting] سيبدأ المنظّم قريبًا. ستظهر لوحتك هنا.
        [paused] أوقف المنظّم البطولة مؤقتًا.
        [closing] انتهى الوقت. الجولات الأخيرة توشك أن تنتهي.
        [resting] اضغط «لقد عدت» لتقابل خصمك التالي.
       *[running] تبدأ جولتك التالية قريبًا.
    }
tournament-ready = لقد عدت
tournament-over = انتهت البطولة.
tournament-rank = ترتيبك { $rank } من { $players }، ورصيدك { tournament-points }.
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

standings-title = جدول الترتيب
standings-rank = الترتيب
standings-name = الاسم
standings-points = النقاط
standings-played = الجولات
standings-you = ‏{ $player } (أنت)
standings-podium = منصة التتويج
standings-empty = لم ينضم أحد بعد.

host-join-at = افتحوا ‎{ $address }‎ واكتبوا الرمز
host-time = الوقت المتبقي في البطولة
host-state =
    { $phase ->
        [paused] متوقفة مؤقتًا.
        [closing] انتهى الوقت. الجولات الأخيرة توشك أن تنتهي.
        [over] انتهت البطولة.
        [running] جارية الآن.
       *[waiting] في انتظار البدء.
    }
host-players = اللاعبون: { $players }
host-doors-closed = الأبواب مغلقة.
host-boards = اللوحات مباشرةً
host-start = بدء
host-pause = إيقاف مؤقت
host-resume = استئناف
host-extend = إضافة خمس دقائق
host-end = إنهاء الآن
host-end-question = إنهاء البطولة الآن؟
host-end-consequence = لن تبدأ جولات جديدة. تُمنح الجولات الجارية دقيقتين إضافيتين، ثم تُحسب تعادلًا.
host-close = إغلاق الأبواب
host-open = فتح الأبواب
host-download = تنزيل النتائج
host-manage = اللاعبون
host-player = اللاعب
host-rename = استبدال هذا الاسم
host-rename-all = استبدال كل الأسماء
host-remove = إخراج هذا اللاعب
host-manage-more = الاسم المستبدَل يصير اسم حيوان. ومن تخرجه لا يستطيع الانضمام ثانيةً من متصفحه.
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
       *[unknown] { $other }
    }
