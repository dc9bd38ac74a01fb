sheet-print = 打印这张练习纸
sheet-answers = 答案：请折起或剪下

sheet-never-lose = 永不输棋
sheet-never-lose-lead = 把符合要求的格子都圈出来。可能不止一个。
sheet-task =
    { $aim ->
        [win] 轮到{ $mark }。马上获胜。
        [fork] 轮到{ $mark }。做出双杀。
       *[safe] 轮到{ $mark }。不要输。
    }

sheet-minimax = 像电脑一样思考
sheet-minimax-lead = 轮到X了。想象X下在每个空格里，之后双方都走最好的棋。X赢就在格子里写+1，平局写0，O赢写−1。圈出最高的分数。

sheet-tournament = 我的锦标赛
sheet-tournament-lead = 每下完一局填一行。赢一局得2分，平局得1分。积分相同时，赢的局数多的人领先。
sheet-question =
    { $sum ->
        [points] 你赢了4局，平了3局，输了2局。你有多少积分？
        [tie] 狐狸赢了3局。小熊赢了2局，平了2局。谁领先？
       *[ways] 下完4局，你有6分。你的成绩是怎样的？找出两种情况。
    }
sheet-answer =
    { $sum ->
        [points] 11分。
        [tie] 狐狸。两人都是6分，但狐狸赢的局数更多。
       *[ways] 3胜1负，或者2胜2平。
    }
