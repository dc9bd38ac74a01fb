site-name = إكس أو
site-description = العب ضد الحاسوب أو مع صديق، وتعلّم ألا تخسر أبدًا.
site-preview-alt = لوحة «إكس أو» بجانب عبارة «{ site-name }»
site-skip = الانتقال إلى المحتوى
site-navigation = الرئيسية
site-menu = قائمة
site-language = اللغة
site-language-offline = يلزم اتصال بالإنترنت لفتح هذه اللغة أول مرة.
site-waiting-turns = في انتظارك:
door-games = الألعاب
door-online = عبر الإنترنت
door-puzzles = الألغاز
door-learn = تعلّم
more-games = ألعاب أخرى
site-install = تثبيت اللعبة
site-promise = اللعب مجاني. بلا حساب ولا إعلانات ولا تتبّع.
site-wrong-base = صُدّر هذا الموقع ليعمل على المسار ‎{ $base }‎، فلا يجد ملفاته هنا. انقله إلى هناك، أو صدّره من جديد مع
update-ready = إصدار جديد جاهز.
update-announcement = إصدار جديد جاهز. تجد «إعادة التحميل» و«لاحقًا» بعد قائمة التنقل الرئيسية.
update-now = إعادة التحميل
update-later = لاحقًا
fresh-install = هل لعبت في Safari من قبل؟ يحفظ هذا التطبيق نتيجة خاصة به. احفظ نسخة احتياطية من السجل في Safari، ثم استعدها هنا.
fresh-install-restore = استعادة نسخة احتياطية
fresh-install-decline = لا، شكرًا

page-games = كل الألعاب
page-games-title = ست ألعاب إكس أو: الكلاسيكية والخارقة واللوحات الكبيرة وغيرها
page-games-description = إكس أو الكلاسيكية، والخارقة، وغوموكو، واللوحات الكبيرة، والمتلاشية، والمعكوسة. مجانًا، بلا حساب، ودون إنترنت أيضًا.

page-puzzles = الألغاز الكلاسيكية
page-puzzles-title = ألغاز إكس أو: الصدّ والشوكة والفوز المضمون
page-puzzles-description = ألغاز «إكس أو» من السهل إلى الصعب: صدّ خط، وفوز في حركتين، ومنع شوكة، وفوز في ثلاث حركات. مجانًا وبلا حساب.

page-practice =
    { $game ->
        [ultimate] ألغاز «الخارقة»
        [big] ألغاز «خمسة في صف»
        [gomoku] ألغاز «غوموكو»
       *[vanishing] ألغاز «المتلاشية»
    }
page-practice-title = { page-practice }: «إكس أو» حسب مستواك
page-practice-description = { page-practice }: فوز مضمون بعد آخر، في { $longest } حركات على الأكثر، مع تلميحات وتصنيف. مجانًا، ودون إنترنت أيضًا.

page-history = السجل
page-history-title = سجلك في «إكس أو» ومجموع نتائجك ونسختك الاحتياطية
page-history-description = راجع أحدث جولاتك، واعرف مرات فوزك وتعادلك وخسارتك ضد كل خصم، واحفظ نسخة احتياطية أو استعدها. كل ذلك يبقى في متصفحك.
page-learn = الدروس
page-learn-title = تعلّم إكس أو باللعب: دروس قصيرة للمبتدئين
page-learn-description = دروس قصيرة على اللوحة، من إكمال خط إلى اللعب بلا خسارة، ثم «الخارقة» و«غوموكو». في كل درس ثلاث نجوم. مجانًا وبلا حساب.

page-guide = الدليل
page-guide-title = كيف تلعب إكس أو: القواعد والتحكم وحساب النتيجة
page-guide-description = قواعد إكس أو، وكل أزرارها، وكيف تُحسب النتيجة، وأربعة أخطاء شائعة، وعادات اللاعبين الذين لا يخسرون أبدًا.

page-strategy = الاستراتيجية
page-strategy-title = استراتيجية إكس أو: البدايات والشوكات واللعب المثالي
page-strategy-description = أفضل رد على كل بداية، وكيف تصنع الشوكة وتمنعها، وفخ الزاويتين المتقابلتين، وكيف تلعب خوارزمية «ميني ماكس» بلا خطأ.

page-faq = الأسئلة الشائعة
page-faq-title = أسئلة شائعة عن إكس أو: النتائج واللعب دون إنترنت والخصوصية
page-faq-description = أين تُحفظ نتيجتك، وهل يمكن هزيمة الحاسوب، وكيف تثبّت اللعبة، وكيف تلعب بلوحة المفاتيح أو بقارئ الشاشة.

page-teachers = للمعلّمين
page-teachers-title = إكس أو للمعلّمين: ثلاثة دروس مع أوراق عمل
page-teachers-description = دروس مدة كل منها 20 دقيقة عن اللعب بلا خسارة وكيف يلعب الحاسوب. لكل درس ورقة مع الإجابات. مجانًا وبلا حساب.

page-about = عن اللعبة
page-about-title = عن لعبة إكس أو
page-about-description = لعبة «إكس أو» صغيرة ومجانية ومفتوحة المصدر، مبنية بلغة Rust. بلا حساب ولا إعلانات ولا تتبّع.

page-online = اللعب عبر الإنترنت
page-online-title = العب «إكس أو» عبر الإنترنت، مع صديق أو شخص جديد
page-online-description = ابحث عن خصم، أو أرسل رابطًا إلى صديق، في أي من الألعاب الست. بمؤقّت أو من دونه. بلا حساب ولا دردشة.

page-tournament = البطولة
page-tournament-title = نظّم بطولة «إكس أو» لفصل دراسي أو نادٍ
page-tournament-description = رمز واحد على الشاشة الكبيرة، ويلعب الجميع معًا. ترتيب مباشر ومنصة تتويج، لما يصل إلى 500 لاعب. مجانًا وبلا حساب.

page-daily = اللغز اليومي
page-daily-title = لغز إكس أو اليومي: اكتشف الفوز المضمون
page-daily-description = لغز كل يوم في «الخارقة» أو «خمسة في صف» أو «المتلاشية»، يزداد صعوبة من الاثنين إلى الأحد. حافظ على سلسلتك، بلا حساب.
daily-sentence = لغز جديد كل يوم. هل يمكنك اكتشاف الفوز؟

page-analysis = التحليل

page-not-found-title = الصفحة غير موجودة | إكس أو
page-not-found-description = لا توجد صفحة على هذا العنوان.

game-how-to-play = طريقة لعب «{ $game }»
game-analysis-heading = تحليل «{ $game }»
game-back = العودة إلى «{ $game }»

embed-title = العب: { $game }
embed-new-tab = (يُفتح في علامة تبويب جديدة)
embed-code = شفرة HTML لموقعك
