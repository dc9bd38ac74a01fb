rating = التصنيف
rating-up = التصنيف { $rating }، بزيادة { $change }.
rating-down = التصنيف { $rating }، بنقص { $change }.
rating-same = التصنيف { $rating }.

rating-kind =
    { $kind ->
        [four] تصنيف «أربعة في صف»
        [five] تصنيف «خمسة في صف»
        [puzzles] تصنيف الألغاز
       *[rounds] التصنيف
    }
count-results =
    { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
rating-chart =
    { $count ->
        [1] نتيجة واحدة، بتاريخ { $last }. بدأ التصنيف من { $start }.
       *[other] { count-results }، من { $first } إلى { $last }. بدأ التصنيف من { $start }، وأعلى ما بلغه { $best }.
    }
rating-own = تأتي التصنيفات من اللعب ضد الحاسوب في هذا المتصفح. لا يمكن مقارنتها بتصنيفات أي مكان آخر.
