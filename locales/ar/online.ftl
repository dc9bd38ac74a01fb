person-generated =
    { $face ->
        [bear] دبدوب { $number }
        [cat] قط { $number }
        [dog] جرو { $number }
        [fish] سمكة { $number }
        [fox] ثعلب { $number }
        [frog] ضفدع { $number }
        [lion] أسد { $number }
        [mouse] فأر { $number }
        [panda] باندا { $number }
        [rabbit] أرنب { $number }
       *[other] لاعب { $number }
    }
person-with-mark = { $name } ({ mark-name })
person-field = اسمك

# Lengths of time.‏ Those that begin with "in" follow a preposition or a noun.
count-seconds =
    { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
in-minutes =
    { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
in-days =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }

lobby-title = اللعب عبر الإنترنت
lobby-game = اللعبة
lobby-seek = البحث عن خصم
lobby-seek-more = اللعب مع شخص غريب. لكل حركة { count-seconds }. لا يرى خصمك إلا اسمك المستعار، وهو اسم حيوان.
lobby-stranger = مع شخص جديد
lobby-create = إنشاء رابط
lobby-create-more = رابط لصديقك، ويبدأ اللعب حين يفتحه.
lobby-clock = المؤقّت
lobby-no-clock = بلا مؤقّت
lobby-seconds = ‏{ count-seconds } للحركة
lobby-code = رمز أو رابط
lobby-open = فتح
lobby-not-a-code = هذا ليس رمزًا، ولا رابطًا لغرفة أو بطولة. ابحث فيه عن حرف ناقص أو خاطئ.
lobby-awaited = في انتظارك
lobby-rooms = غرفك
lobby-remembered = تظهر غرفك كما كانت آخر مرة.
lobby-card = مع { $player }.‏ { $standing }
lobby-card-details = { $game } ·‏ { $date }
lobby-remove = إزالة
lobby-removed = تمت إزالة الغرفة. لم يعد بإمكانك اللعب فيها.
lobby-mistyped = هذا ليس رمز غرفة. قد يكون الرابط خاطئًا أو ناقصًا. كما أن الغرف تنتهي بعد { in-days } بلا حركة.
lobby-unjoined = لم ينضم أحد بعد.
lobby-moved-on = انتقلت هذه اللعبة إلى غرفة جديدة.

search-headline = جارٍ البحث عن خصم…
search-goes-on = ما زال البحث عن خصم جاريًا.
search-crowd = يلعبون الآن: { $playing }. ينتظرون، وأنت منهم: { $waiting }.
search-elsewhere = هناك من ينتظر ليلعب { $game }.
search-switch = اللعب معه
search-other-left = غادر ذلك اللاعب للتو. عاد إليك مكانك.

device-title = المتابعة على جهاز آخر
device-how = افتح هذا الرابط هناك. يعمل مرة واحدة، خلال { in-minutes }. من يفتحه يستطيع اللعب مكانك، فلا تعطه لأحد.
device-invited = المتابعة باسم { $player }؟
device-invited-more = بعدها يمكن اللعب بهذه العلامة من الجهازين.
device-added = صار جهاز آخر يلعب بعلامتك أيضًا.
device-undo = تراجع
device-undone = لم يعد الجهاز الآخر يلعب بعلامتك.
device-spent = هذا الرابط استُعمل، أو مرّ عليه أكثر من { in-minutes }. أنشئ رابطًا جديدًا على جهازك الآخر.

connection-opening = جارٍ الاتصال…
connection-live = متصل
connection-lost = تجري إعادة الاتصال…
connection-none = غير متصل
connection-needed = هذا يحتاج إلى اتصال. حاول مرة أخرى حين يعود.
connection-back = عاد الاتصال.
connection-unreachable = تعذّر الوصول إلى الخادم. تجري إعادة الاتصال…
connection-blocked = هذه الشبكة تمنع اللعب عبر الإنترنت. يمكنك تجربة شبكة أخرى، أو طلب السماح باتصالات WebSocket ممن يديرها.
connection-absent = لا غرف للعب عبر الإنترنت على هذا الخادم حاليًا.
connection-unrecognized = الخادم لا يعرف عنوان هذا الموقع. على من يديره أن يجعل الوكيل يمرّر ترويسة Host، أو أن يضبط ‎--site-url‎.
connection-too-new = تحتاج هذه الغرفة إلى إصدار أحدث من اللعبة. أعد التحميل لتحديثها.

room-bar = الغرفة
room-title = ‏{ $standing } { $game } | إكس أو
room-role =
    { $role ->
        [watching] وضع المشاهدة
        [invited] لديك دعوة
       *[mark] أنت { role-name }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] في انتظار صديق
        [here] ‏{ $player } هنا
        [away] ‏{ $player } خارج الغرفة
        [both] اللاعبان هنا
       *[nobody] لا لاعب هنا
    }
room-company-sentence = ‏{ $company }.
room-paired = أنت { mark-name }، ضد { $player }.
room-resigned =
    { $player ->
        [you] انتهت الجولة بانسحابك.
       *[name] انتهت الجولة بانسحاب { $player }.
    }
room-ran-out =
    { $player ->
        [you] نفد وقتك.
       *[name] نفد وقت { $player }.
    }
room-called-off = أُلغيت الجولة.
room-agreed = اتفق اللاعبان على ذلك.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] نفد الوقت قبل حركتك الأولى، فلا فائز.
               *[name] نفد الوقت قبل أول حركة من { $player }، فلا فائز.
            }
        [tournament_over] انتهت البطولة.
        [agreement] { room-agreed }
       *[cancelled] غادر أحد اللاعبين قبل أن تبدأ.
    }
room-clock = لكل حركة { count-seconds }.
room-time-left = بقيت { count-seconds }.
room-paused = أوقف المنظّم المؤقّتات.
room-untimed = هذه الحركة بلا مؤقّت.
room-invited = لديك دعوة من { $player } للعب «{ $game }».
room-press-join = للعب { mark-with }، يكفي الضغط على «انضمام».
room-send-the-link = بقي إرسال الرابط إلى صديق. الغرفة في انتظاره.
room-asked-again = في انتظار موافقة { $player } على جولة أخرى.
room-friend-asks-again = طلبٌ من { $player }: جولة أخرى؟
room-friend-joined = ‏{ $player } في الغرفة الآن.
room-place-free = مكان { mark-name } شاغر من جديد.
room-place-gone = سُحب مكانك في هذه الغرفة.
room-too-late = وصلت حركتك بعد انتهاء الوقت.
room-remembered = تظهر الغرفة كما كانت آخر مرة.
room-unsent =
    { $wish ->
        [move] حركتك في انتظار الإرسال.
        [resign] انسحابك في انتظار الإرسال.
        [again] سيُرسل طلبك لجولة أخرى حين يعود الاتصال.
        [name] اسمك الجديد ينتظر الإرسال.
       *[join] سيتم انضمامك حين يعود الاتصال.
    }
room-only-here = لا يُفتح هذا الرابط إلا على هذا الجهاز. افتح الموقع بعنوانه على الشبكة، أو شغّل الخادم مع ‎--site-url‎.
room-other-joined = انضم شخص آخر، لذلك أنت في وضع المشاهدة.
room-watching = أنت في وضع المشاهدة، فلا يمكنك اللعب في هذه الغرفة.
room-join-first = يلزم الضغط على «انضمام» أولًا.
room-not-your-turn = ليس دورك.
room-goes-on = لم تنتهِ هذه الجولة بعد.
room-seatless = هل هذه لعبتك؟ اختر «المتابعة على جهاز آخر» في المتصفح الذي انضممت منه، أو اطلب من خصمك «الانتقال إلى غرفة جديدة».
room-new = غرفة جديدة
room-carry-over = الانتقال إلى غرفة جديدة
room-ask-for-link = اطلب رابطها من اللاعب الآخر.
room-invitation = دعوة صديق
room-qr-code = رمز QR للرابط
room-resign-question = الانسحاب من هذه الجولة؟
room-resign-consequence = سيفوز بها اللاعب الآخر.
aside-said = { $player }: { aside-reaction }
aside-taken-back = تم التراجع عن الحركة.
aside-decline = لا، شكرًا
aside-agree =
    { $what ->
        [takeback] السماح بذلك
       *[draw] قبول التعادل
    }
aside-standing =
    { $state ->
        [takeback] طلب تراجع عن حركة من { $player }.
        [draw] عرض تعادل من { $player }.
        [waiting] في انتظار رد { $player }. اللعب مستمر.
       *[declined] رد { $player }: لنواصل اللعب.
    }
aside-propose =
    { $what ->
        [takeback] طلب التراجع
       *[draw] عرض التعادل
    }
aside-reaction =
    { $what ->
        [hello] مرحبًا!
        [nice] حركة جيدة!
        [oops] يا للهول!
       *[thanks] لعبة ممتعة!
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] انضم شخص آخر قبلك، لذلك أنت في وضع المشاهدة.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] هذه الحركة غير مسموح بها.
        [stale] كانت الجولة قد تقدّمت، فلم يُحسب ذلك.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] سُحب مكان هذا الجهاز في الغرفة، لذلك أنت في وضع المشاهدة.
        [already_played] فات أوان ذلك، فقد بدأ اللعب.
        [spent_key] { device-spent }
        [blank_name] هذا الاسم فارغ. يمكنك كتابة اسم، أو ترك الحقل بلا كتابة.
        [long_name] هذا الاسم طويل جدًا. أقصى عدد للحروف: { $most }.
        [no_such_room] هذه الغرفة غير موجودة. قد يكون الرابط خاطئًا أو ناقصًا، أو انتهت الغرفة بعد { in-days } بلا حركة.
        [database] قاعدة بيانات الخادم متوقفة أو ممتلئة. حاول بعد لحظة.
        [max_messages_per_minute] رسائل كثيرة جدًا في دقيقة واحدة. تمهّل قليلًا.
        [max_new_rooms_per_minute] غرف جديدة كثيرة جدًا من شبكتك. حاول بعد دقيقة.
        [max_rooms] بلغ هذا الخادم أقصى عدد من الغرف. حاول لاحقًا.
        [max_sockets_per_address] اتصالات كثيرة جدًا من شبكتك. أغلق بعض علامات التبويب.
        [max_sockets] بلغ هذا الخادم أقصى عدد من الاتصالات.
        [max_watchers] بلغت هذه الغرفة أقصى عدد من المشاهدين.
        [other_protocol] هذه الصفحة والخادم من إصدارين مختلفين. أعد التحميل لتحديثها.
        [newer_room] هذه الغرفة من إصدار أحدث من اللعبة. أعد التحميل للتحديث.
        [too_late] { room-too-late }
        [cannot_propose] لا يمكنك طلب ذلك الآن.
       *[unknown] { $message }
    }

invitation-title = لديك دعوة للعب إكس أو: { $game }
invitation-description = يكفي فتح الرابط والضغط على «انضمام». اللعبة مجانية، ولا تحتاج إلى حساب.

no-rooms-export = هذه نسخة ثابتة من الموقع، فليس لها خادم يحفظ غرف اللعب عبر الإنترنت.
no-rooms-no-scripts = بُني هذا الخادم من دون برامج اللعبة، وغرف اللعب عبر الإنترنت تحتاج إليها.
no-rooms-no-database = يعمل هذا الخادم بلا قاعدة بيانات، فليس فيه غرف للعب عبر الإنترنت.
