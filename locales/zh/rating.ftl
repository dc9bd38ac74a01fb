rating = 等级分
rating-up = 等级分{ $rating }，涨了{ $change }分。
rating-down = 等级分{ $rating }，降了{ $change }分。
rating-same = 等级分{ $rating }。

rating-kind =
    { $kind ->
        [four] 四子棋等级分
        [five] 五子棋等级分
        [puzzles] 谜题等级分
       *[rounds] 等级分
    }
rating-chart =
    { $count ->
        [1] { $count }次成绩，日期是{ $last }。起始为{ $start }分。
       *[other] { $count }次成绩，从{ $first }到{ $last }。起始为{ $start }分，最高{ $best }分。
    }
rating-own = 等级分来自你在这个浏览器里和电脑下的棋，不能和别处的等级分比较。
