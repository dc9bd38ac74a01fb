article-contents = 目录
article-back = 返回棋盘
article-free = 游戏免费，不用账号。

diagram-marked =
    { $claim ->
        [win] 标出的获胜位置：{ $places }。
        [block] 标出的要堵的位置：{ $places }。
        [draw] 标出的安全位置：{ $places }。
        [fork] 标出的双杀位置：{ $places }。
        [threats] 标出的威胁：{ $places }。
        [loss] 标出的会输的位置：{ $places }。
       *[other] 标出的位置：{ $places }。
    }
diagram-analyze = 分析：{ $caption }
diagram-line = { line }：三枚X。
diagram-reach = X占了{ square }，能与它连线的有{ $places }。
diagram-reach-caption =
    { $kind ->
        [center] 中心格：{ $lines }条线。
        [corner] 角格：{ $lines }条线。
       *[edge] 边格：{ $lines }条线。
    }

diagram-try = 试走一步
diagram-back = 后退一步
diagram-reset = 重置棋图
diagram-forward = 前进一步
diagram-tried =
    { $verdict ->
        [win] 下在{ square-first }会赢。
        [draw] 下在{ square-first }会是平局。
       *[loss] 下在{ square-first }会输。
    }
diagram-answer = { $mark }接着下在{ square }。

tree-root = 轮到X了。
tree-move = { $mark }下在{ square }。
tree-won = { $mark }赢了。
tree-drawn = 平局。
tree-score = 分数：
tree-no-score = 还没有分数。
tree-choice =
    { $choice ->
        [highest] X选最高的分数：
        [lowest] O选最低的分数：
       *[only] 只有一种下法，它的分数直接往上传：
    }

caption-cats-game = 平局：棋盘下满了，谁也没连成线。
caption-win-before-block = O眼看就要赢了，可X抢先了一步。
caption-must-block = O必须下在右上格。
caption-center-given-up = O没有占中心格，现在X有必胜的下法。
caption-early-edge = X占了中心格，O却下在边格。现在X有必胜的下法。
caption-after-center = 对方先下中心格，你就任选一个角格。
caption-after-corner = 对方先下角格，只有中心格是安全的。
caption-after-edge = 对方先下边格，你可以下中心格、它旁边的角格，或者对面的边格。
caption-fork-available = X下在任意一个标出的格子，都能双杀。
caption-fork-made = X有两处能赢，O只能堵住一处。
caption-fork-coming = X想占左下格。这四种下法都是安全的。
caption-forced-into-fork = 威胁选错了地方：X一堵，正好形成O最怕的双杀。
caption-opposite-corners = O必须下在边格。
caption-corner-taken = O下在了角格。X这一堵，同时形成双杀。
caption-trap-sprung = 同时出现两个威胁，“教科书”输定了。
