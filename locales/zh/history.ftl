history-lead = 你的对局和战绩，都保存在这个浏览器里。
history-empty = 这里还是空的。你下完的每一局都会出现在这里，带有棋图和复盘链接，还能看到你对每个对手的总战绩。
history-play = 去玩一局

totals-rival =
    { $rival ->
        [unknown] 较早的对局
        [online] 在线玩家
        [two-seats] 双人（按玩家1算）
       *[two-players] 双人（按X方算）
    }
totals-counts = { $wins }胜{ $draws }平{ $losses }负
totals-tally = 全部对局：X赢{ $x }局，O赢{ $o }局，平{ $draws }局。
totals-streak =
    { $streak ->
        [1] 你赢了上一局。
       *[other] 你已经连胜{ $streak }局。
    }
totals-best-streak = 你的连胜纪录是{ $best }局。
totals-chart = 对每个对手的胜、平、负局数。下面的表格里有同样的数字。
totals-table = 查看表格
ladder = 天梯
ladder-rung =
    { $rung ->
        [beaten] 已战胜
        [held] 已战平
        [next] 下一个
       *[open] 待挑战
    }
ladder-beat = 下个目标：战胜“{ opponent }”
ladder-hold = 下个目标：战平“{ opponent }”
ladder-topped = 你已经登顶了！
ladder-daily-done = 今天的已完成。
ladder-daily-waits = 今天的还没做。
ladder-daily-streak = 已连续{ $streak }天。

rounds-title = 最近的对局
rounds-rival =
    { $opponent ->
        [online] 在线玩家
        [unknown] 电脑
       *[level] “{ opponent }”
    }
rounds-result =
    { $verdict ->
        [win] 战胜{ rounds-rival }
        [draw] 战平{ rounds-rival }
       *[loss] 输给{ rounds-rival }
    }
rounds-two-players-drew = 双人：平局
rounds-two-players-won = 双人：{ mark-name }赢了
rounds-named-drew = { $x }和{ $o }战平
rounds-named-won = { $winner }战胜{ $loser }
rounds-match-won = { $winner }以{ $wins }比{ $losses }战胜{ $loser }，赢下比赛
rounds-earlier = 更早的对局
rounds-late = 有一方超时
rounds-resigned = 有一方认输
rounds-agreed = 双方同意和棋
rounds-off-the-record = 不计入战绩

habit-title = 还要多练
habit =
    { $fault ->
        [missed-win] 你最常见的失误是能赢却没赢。
        [missed-block] 你最常见的失误是该堵却没堵。
        [allowed-fork] 你最常见的失误是给了对方双杀的机会。
        [allowed-forced-win] 你最常见的失误是给了对方必胜的机会。
        [missed-fork] 你最常见的失误是错过双杀。
       *[missed-forced-win] 你最常见的失误是错过必胜的机会。
    }
habit-count = 在你最近的经典井字棋对局中，它出现了{ $count }次。
habit-practice = 用“{ goal }”谜题练一练
