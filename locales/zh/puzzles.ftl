puzzle-solved = 解开了！
puzzle-refuted = 不是这一步。
puzzle-keep-going = 好棋，继续。
puzzle-tap-for-next =
    { $by ->
        [keys] 按回车键，做下一题。
       *[touch] 点一下棋盘，做下一题。
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] 按回车键，再试一次。
       *[touch] 点一下棋盘，再试一次。
    }
puzzle-choose-next = 按“下一个”换一道题。
puzzle-solution = 这是解法。
puzzle-solution-moves = 你要下的是：{ $moves }。
puzzle-solution-ringed = 你要下的几步都画了圈。
puzzle-choose-retry = 请先按“重试”。

goal =
    { $goal ->
        [block] 堵住连线
        [win-in-two] 两步取胜
        [avoid-fork] 防住双杀
       *[win-in-three] 三步取胜
    }
goal-task =
    { $goal ->
        [block] 堵住对方的连线。
        [win-in-two] 在两步内取胜。
        [avoid-fork] 别让对方双杀。
       *[win-in-three] 在三步内取胜。
    }
goal-met =
    { $goal ->
        [block] 你堵住了{ $other }的连线。
        [avoid-fork] { $other }现在没法双杀了。
       *[win] { $other }没能挡住你。
    }
goal-switch = 谜题类型
goal-progress = { $all }题中{ $solved }题
puzzle-start = 第{ $number }题，共{ $all }题。你执{ $solver }。
puzzle-from-a-link = 链接里的下法不算数。按“重试”自己解一遍吧。
puzzle-all-solved = { $all }道谜题你全解开了。真棒！
puzzle-set-solved = 这一组完成了：“{ goal }”的{ $all }道题全部解开。
puzzle-other-wins = { $other }赢了。
puzzle-other-forks = { $other }形成了双杀：有两处能赢。
puzzle-other-forces = 现在{ $other }有必胜的下法了。
puzzle-too-slow = 这样也能赢，只是慢了些。要{ goal-task }
puzzle-other-draws = 现在{ $other }能下成平局了。
progress = 进度
progress-dot = 第{ $number }题
progress-dot-solved = 第{ $number }题，已解开
progress-all = { $all }道题你全解开了。真棒！
progress-with-this = 已解开{ $solved }题（含本题），共{ $all }题
progress-so-far = 已解开{ $solved }题，共{ $all }题
progress-reset-question = 要重置进度吗？
progress-reset-consequence = 所有谜题都会变回未解开。重置后无法撤销。
progress-reset = 进度已重置。

forced-task =
    { $moves ->
        [1] 这一步就取胜。
       *[other] 在{ $moves }步内取胜。
    }
forced-start = 你{ solver-held }。
forced-by-threats = 用冲四和活三连续进攻。
forced-other-wins = { other-name }这样应对就赢了。
forced-drawn = 这局下成了平局。
forced-no-win =
    { $moves ->
        [0] 这是你的最后一步，可惜没赢。
        [1] { other-name }这样应对后，你最后一步赢不了。
       *[other] { other-name }这样应对后，你剩下的{ $moves }步赢不了。
    }
forced-no-win-by-threats = { other-name }这样应对后，靠冲四和活三来不及赢了。

practice-number = 第{ $number }题
practice-counts = 你的谜题
practice-tried = 做过
practice-new = 没做过
practice-start-again = 你{ solver-held }。这题你做过，不计等级分。
practice-helped = 看了提示或解法，这题不会改变你的等级分。
practice-unrated = 第一次做，且不看提示或解法，才计等级分。
practice-first-try-counted = 已按你第一次的结果计分。
practice-loading = 正在加载谜题……
practice-failed = 谜题没能加载。请检查网络，再按“下一个”。
practice-more = 更多谜题

weekday =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
month = { $month }月
daily-date = { month }{ $day }日（{ weekday }）
daily-switch = 日期
daily-counts = 每日一题
daily-count-solved = 已解开
daily-warm-up = 先做道小题热热身。你执{ $solver }。
daily-warmed-up = 现在可以去做每日一题了。
daily-start-solved = 这题你已经解开过了。你执{ $solver }。
daily-start-skipped = 你执{ $solver }。你旅行时跳过了这一天，所以这题仍然算数。
daily-start-late = 你执{ $solver }。补做以前的题不计入连胜。
daily-come-back = 明天再来做下一题吧。
daily-today-to-play = 今天的题还没做呢。
daily-today-ready = 今天的题也准备好了。
daily-yesterday-waits = 这是今天的题。按“前一天”可以做完昨天的。
daily-helped = 看了提示或解法，这题不会计入连胜。
daily-solved-with-help = 你看了提示或解法，解开了。
daily-tries =
    { $tries ->
        [1] 你一次就解开了！
       *[other] 你试了{ $tries }次，解开了。
    }
daily-shared = 井字棋每日一题，{ $date }：{ $game }
daily-shared-tries =
    { $tries ->
        [1] 一次就解开！
       *[other] 试了{ $tries }次解开。
    }
daily-shared-with-help = 看了提示或解法后解开。
daily-shared-streak = 已连胜{ $days }天。
daily-copied = 成绩已复制。
daily-no-earlier = 这已经是最早的一题了。
daily-no-later = 下一题明天才有。
daily-wrong-clock = 每日一题从2026年12月21日开始，这台设备的日期比它还早。先来做第一题吧。
daily-date-malformed = 链接有误：“date”必须是2026-12-22这样的日期。这是今天的题。
daily-date-too-early = 第一题在2026年12月21日，再早就没有了。这是今天的题。
daily-date-too-late = 那一天还没到呢。这是今天的题。
