gomoku-name = 五子棋
gomoku-name-with-swap = 五子棋（Swap2）
gomoku-twist = 正好连成五子就赢。
gomoku-six = 六子或更长的连线不算赢。
stones-cell =
    { $stone ->
        [black] { $name }，黑子
       *[white] { $name }，白子
    }
stones-of =
    { $stone ->
        [black] 黑子：{ $places }。
       *[white] 白子：{ $places }。
    }
stones-placed =
    { $stone ->
        [black] 黑子摆在{ $name }。
       *[white] 白子摆在{ $name }。
    }
stones-taken =
    { $stone ->
        [black] { $name }已经有黑子了。
       *[white] { $name }已经有白子了。
    }
stones-tally = 比分：玩家1赢{ $x }局，玩家2赢{ $o }局，平{ $draws }局。
stones-totals = 全部对局：玩家1赢{ $x }局，玩家2赢{ $o }局，平{ $draws }局。
number-the-stones = 显示手数
opponent-seat =
    { $mark ->
        [X] 我先下
       *[O] 对手先下
    }
opening-label = 开局规则
opening-name =
    { $opening ->
        [free] 自由
       *[swap2] Swap2
    }
swap-always = 这里的五子棋用Swap2开局，对双方都公平。每一步都有说明。
swap-aim = Swap2：一方先摆三子，另一方选颜色。
swap-offer =
    { $number ->
        [2] 三子中的第2子是白子。
       *[other] 第3子是黑子。接下来要选颜色，所以局面越均衡越好。
    }
swap-answer =
    { $player ->
        [you] 选一种颜色，下一步是白方下。也可以再摆两子，让对方选。
       *[name] { player }可以选颜色，或再摆两子。下一步是白方下。
    }
swap-counter = 第5子是黑子。然后由开局的一方选颜色。
swap-last-word =
    { $player ->
        [you] 选一种颜色。下一步是白方下。
       *[name] { player }来选颜色。下一步是白方下。
    }
stones-take =
    { $stone ->
        [black] 选黑方
       *[white] 选白方
    }
stones-choice = “{ $take }”
stones-chosen = 颜色选好了。
swap-has =
    { $stone ->
        [black] 黑方：{ player }。
       *[white] 白方：{ player }。
    }
refused-must-choose = 请先选黑方或白方。
refused-no-choice = 现在不能选颜色。
link-bad-choice = 这个链接打不开：第{ $number }步{ $name }：只有Swap2开局能选颜色，要在三子之后选，否则就在五子之后选。
paste-bad-choice = 第{ $number }步{ $name }不符合Swap2：颜色要在三子之后选，否则就在五子之后选。
pasted-open-in-gomoku = 按五子棋打开
gomoku-sentence = 在15×15的棋盘上正好连成五子。Swap2开局让双方更公平。
gomoku-title = 在线五子棋：支持Swap2开局
gomoku-description = 在15×15的棋盘上下五子棋，正好连成五子就赢。十个级别的电脑，也能和朋友下，支持Swap2开局。免费，离线也能玩。
gomoku-analysis-title = 五子棋：复盘和分析
gomoku-analysis-description = 粘贴或摆出一局五子棋：看看谁占上风，找出决定胜负的一步，再试试电脑的选择。
gomoku-rule-turns = 双方轮流把棋子下在交叉点上。黑方先下。
gomoku-rule-swap = 开局方先摆三子。另一方选颜色，或再摆两子让开局方选。
gomoku-rule-five = 横、竖、斜连成五子就赢。
gomoku-rule-six = 可以连成六子或更长，但不算赢。
gomoku-tip-open-four = 两头都空着的四子挡不住。黑方下在任一标出的点都能做到。
gomoku-tip-open-three = 所以活三要马上堵。白方如果在这里做自己的三，黑方就快一步。
gomoku-tip-four-three = 一子同时做出冲四和活三。白方必须先堵四，之后就来不及了。
