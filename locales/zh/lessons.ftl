lessons-heading = 边玩边学
lessons-lead = 每课只要一两分钟。一步都不下错，就能得三颗星。
lessons-then-puzzles = 试试你学到的本领。

lesson-title =
    { $lesson ->
        [finish] 连成一线
        [block] 堵住对方
        [opening] 第一步
        [fork] 做出双杀
        [stop-fork] 防住双杀
        [draw] 永远不输
        [send] 把对方送到哪里
        [free-moves] 任选棋盘
        [giving-up] 让出一个棋盘
        [fours] 冲四和活三
        [two-threats] 一子两用
        [run] 连续冲四
        [defend] 防守
       *[winning-line] 获胜的连线
    }
lesson-idea =
    { $lesson ->
        [finish] X有两枚棋子在一条线上。
        [block] O有两枚棋子在一条线上。
        [opening] X先下，O接着下。
        [fork] X只下一步，就有两处能赢。
        [stop-fork] O想双杀，X就逼O去堵。
        [draw] 两个人都细心，就总是平局。
        [send] X下在右上格。看看O得去哪里下。
        [free-moves] X把O送到已经有人赢下的棋盘。
        [giving-up] X把O送到一个棋盘，O在那里已有两子在一条线上。
        [fours] 黑方有三子连成一线，两头都空着。
        [two-threats] 黑方一子做出两个活三。
        [run] 白方有活三，但黑方不断冲四，让白方只能去堵。
        [defend] 白方有一个活三。
       *[winning-line] X赢下了一条线上的两个小棋盘。
    }
lesson-rule =
    { $lesson ->
        [finish] 你有两子在一条线上时，下第三格就赢了。
        [block] 对方有两子在一条线上，就堵住第三格。不过，自己能赢就先赢。
        [opening] 中心格空着就下中心格，不然就下角格。
        [fork] 同时有两处能赢，就叫双杀。对方只能堵住一处。
        [stop-fork] 别留下双杀的机会，或者逼对方来堵。要看清对方一堵会不会正好双杀。
        [draw] 每一步都问问自己：能赢吗？要堵吗？能双杀吗？要防双杀吗？
        [send] 你下在哪一格，对方就必须去对应的小棋盘下。
        [free-moves] 被送到已赢下或已下满的棋盘，就可以去别处下。这叫任选棋盘。
        [giving-up] 先看清再送。非让出棋盘不可，就让一个不会让对方赢下整局的。
        [fours] 这就是活三。它能变成活四，对方只能堵住一头。
        [two-threats] 找你的两条线相交的点。对方只能堵住一条。
        [run] 冲四必须马上堵。所以每冲一次四，你就多一子来做下一个四。
        [defend] 对方的冲四和活三要马上堵，除非你能先赢。
       *[winning-line] 三个小棋盘连成一线，就赢下这一局。
    }

lesson-task =
    { $kind ->
        [finish] 赢下这一局。
        [block] 堵住O的连线。
        [win-first] 先赢还是先堵？
        [center] 你先下。
        [reply] 应对O的这一步。
        [fork] 用双杀取胜。
        [stop-fork] 别让O双杀。
        [draw] 下成平局。
        [send] 把O送到指定棋盘。
        [take] 赢下一个小棋盘。
        [no-free-move] 别让O任选棋盘。
        [keep] 别让O拿下棋盘。
        [give-up] 选对要让的棋盘。
        [save] 别让O赢。
        [win-round] 赢下这一局。
        [five] 连成五子。
        [not-six] 要五子，不要六子。
        [open-four] 两步取胜。
        [two-threes] 三步取胜。
        [two-fours] 两步取胜。
        [four-three] 三步取胜。
        [run] 连续冲四取胜。
        [block-four] 别让白方连五。
        [block-three] 别让白方做活四。
        [stop-two] 别让白方一子两用。
        [race] 先赢还是先堵？
       *[win-in-two] 在两步内取胜。
    }
lesson-tip =
    { $kind ->
        [finish] 把三枚X连成一线。
        [block] O有两枚棋子在一条线上。
        [win-first] 你们都有两枚棋子在一条线上。
        [center] 哪一格经过的线最多，就下哪一格。
        [reply] 中心格还空着吗？
        [fork] 找一个格子，下了以后有两处能赢。
        [stop-fork] O下在哪一格，就会有两处能赢？
        [draw] O从不失误。下完整局，不要输。
        [take] 现在你可以任选棋盘，没关闭的都能下。
        [no-free-move] 别把O送到已经有人赢下的棋盘。
        [keep] O在哪个棋盘有两子在一条线上，就别把O送过去。
        [give-up] 棋盘没法全都保住。只要别让O赢下整局就行。
        [save] O只差一个小棋盘了。
        [win-round] 赢下能连成一线的第三个小棋盘。
        [five] 你执黑，一条线上已经有四子了。
        [not-six] 正好五子才算赢。下之前先数一数。
        [open-four] 连成两头都空着的四子。
        [two-threes] 先做两个活三，再做活四。
        [two-fours] 一子做出两个四。
        [four-three] 一子同时做出冲四和活三。
        [run] 白方有活三，所以你每一步都要冲四。
        [block-four] 白方一条线上有四子了。
        [block-three] 活三中间也可能空一格。
        [stop-two] 白方下在哪里会同时有两个活三？
        [race] 你们都有一个活三。
       *[win-in-two] 把O送到一个怎么下都挡不住你的棋盘。
    }
lesson-send-to = 让O去{ small-board }棋盘下。
lesson-wrong =
    { $kind ->
        [finish] 你本来能赢，现在被O堵住了。
        [win-first] 你本来能赢。取胜比堵对方更要紧。
        [center] O占了中心格。它在四条线上，比别的格子都多。
        [fork] 这步没有形成双杀，O就来得及挡住你了。
        [send] 这步把O送到了别的棋盘。格子在哪个位置，棋盘就在哪个位置。
        [take] 这步没赢下小棋盘。找找在一条线上的两枚X。
        [no-free-move] 这步把O送到了已赢下的棋盘，O就能任选棋盘了。
        [keep] 这步让O赢下了一个小棋盘。
        [win-round] 这步没让三个小棋盘连成一线。
        [five] 刚才能赢，现在被白方堵住了。
        [not-six] 这不是正好五子，白方还堵住了你的另一条线。
        [open-four] 这不是活四，白方来得及堵。
        [two-threes] 白方来得及防守。要先做两个活三，再做活四。
        [two-fours] 这不是两个四，白方来得及堵。
        [four-three] 白方来得及防守。要先做冲四加活三，再做活四。
        [run] 冲四断了。每个四都要为下一个四做准备。
        [block-three] 白方现在有活四了，你只能堵住一头。
        [stop-two] 白方现在有两个活三，你只能堵住一个。
        [race] 你本来可以先做活四取胜。
       *[win-in-two] O这样应对后，你下一步赢不了。
    }
lesson-missed-finish = 你只差一步就赢了。再看看！
lesson-lost = O把三子连成一线，赢了。
lesson-lost-stones = 白方连成五子，赢了。
lesson-lost-ultimate = 这样O就赢下了连成一线的第三个小棋盘，也就赢了这一局。
lesson-forked = 现在O有两处能赢，你只能堵住一处。

lesson-named = { $title }。
lesson-watch = 先看一看。
lesson-now-you = 你来试试！
lesson-right = 真棒！
lesson-done = 这一课学完了！
lesson-see-why = 看看接下来会怎样。
lesson-hint = 试试{ place }。
lesson-step =
    { $number ->
        [0] 讲解
       *[other] 第{ $number }题，共{ $all }题
    }
lesson-stars = 得到{ $stars }颗星，共{ $all }颗。
lesson-go-on =
    { $by ->
        [keys] 按回车键继续。
       *[touch] 点一下棋盘继续。
    }
lesson-to-next =
    { $by ->
        [keys] 按回车键，学下一课。
       *[touch] 点一下棋盘，学下一课。
    }
lesson-to-puzzles =
    { $by ->
        [keys] 按回车键，去做谜题。
       *[touch] 点一下棋盘，去做谜题。
    }
