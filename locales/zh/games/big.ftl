big-name = 大棋盘
big-name-with-board =
    { $line ->
        [4] 四子棋（{ $size }×{ $size }）
       *[5] 五子棋（{ $size }×{ $size }）
    }
big-twist =
    { $line ->
        [4] 四子连成一线就赢。
       *[5] 五子连成一线就赢。
    }
big-won = 从{ $from }到{ $to }连成了一线。
big-threatens = { mark-name }再下{ $places }就能赢。
big-describe =
    { $opponent ->
        [1] 只顾自己连线，很少看你的。
        [easy] 常常没注意到你的连线。
        [3] 会堵四连，但不会往后想。
        [casual] 能赢就赢，该堵就堵，从不漏掉。
        [5] 也会想你怎么应对。
        [sharp] 能看出你要双杀，自己也会双杀。
        [7] 能提前算好几次进攻。
        [8] 能提前算好一长串进攻。
        [9] 很少看漏。
       *[master] 每步大约想一秒。
    }

big-sentence = 四子棋或五子棋，棋盘从4×4到15×15。
big-title = 大棋盘井字棋：四子棋和五子棋，从4×4到15×15
big-description = 在4×4、5×5或6×6棋盘上玩四子棋，在10×10或15×15棋盘上玩五子棋。挑战十个级别的电脑，或者和朋友下。
big-analysis-title = 大棋盘井字棋：复盘与分析
big-analysis-description = 复盘一局大棋盘井字棋：看看谁占上风，找出扭转局面的一步，再试试电脑推荐的下法。
big-rule-line =
    { $line ->
        [4] 横着或竖着四子连成一线就赢，连得更长也算。
       *[5] 横着或竖着五子连成一线就赢，连得更长也算。
    }
big-rule-diagonal = 斜着连也算赢。
big-tip-open-four = 两头都空着的四连叫活四，堵也堵不住。X下在任意一个标出的格子，就能做出活四。
big-tip-open-three = 所以看到活三（两头都空着的三连）要马上堵。O这时如果只顾自己连三，X就会快一步。
big-tip-two-threes = 用一枚棋子同时做出两个活三，O只能堵住其中一个。
