opponent =
    { $opponent ->
        [easy] 简单
        [casual] 休闲
        [rulebook] 教科书
        [sharp] 机灵
        [perfect] 完美
        [master] 大师
        [1] 萌新
        [3] 害羞
        [5] 聪明
        [7] 勇敢
        [8] 魔法师
       *[9] 国王
    }
opponent-describe =
    { $opponent ->
        [easy] 只想自己这一步。
        [casual] 也会想你怎么应对。
        [sharp] 能提前想三步。
       *[master] 从不失误。
    }
opponent-matched = 匹配我的水平
opponent-matched-describe = 你赢了就变难，输了就变简单。
opponent-strength = 第{ $rank }级，共{ $all }级。
opponent-button = 对手：{ opponent }。你{ mark-held }
opponent-levels = 从易到难
opponent-sides = 你的棋子
opponent-side = 执{ $mark }
offer-too-easy = 太简单？
offer-too-hard = 太难了？
offer-try = 试试“{ opponent }”
offer-only-draws = 总是平局？
offer-try-game = 试试“{ $game }”

turn =
    { $player ->
        [you] 轮到你了。
        [computer] 轮到电脑了。
       *[name] 轮到{ $player }了。
    }
result-win =
    { $player ->
        [you] 你赢了！
        [computer] 电脑赢了。
       *[name] { $player }赢了！
    }
result-draw = 平局。
play-you-against = 你{ mark-held }，对手是“{ opponent }”。
play-again =
    { $by ->
        [keys] 按回车键，再来一局。
       *[touch] 点一下棋盘，再来一局。
    }
play-off-the-record = 用了提示或悔棋，这局不计入战绩。
play-can-restore = 按“悔棋”可以找回没下完的那局。
play-retry-begun = 这是练习，比分不会变。
play-retry-ended = 刚才是练习，比分不变。
play-linked = 从链接打开的对局不计入战绩。
play-helped = 用了提示或悔棋，这局不计入战绩。
play-started = 新的一局。
play-undone =
    { $moves ->
        [1] 撤回了一步。
       *[other] 撤回了你和对方各一步。
    }
play-restored = 你的那局回来了。
play-hint = 提示。
play-seeking-hint = 正在找一步好棋……
play-tally = 比分：X赢{ $x }局，O赢{ $o }局，平{ $draws }局。
play-score-against = 对手{ opponent }：你赢{ $wins }局，输{ $losses }局，平{ $draws }局。
play-score-reset = 比分已重置。
play-praise = 下得真棒！
play-first-win = 第一次战胜“{ opponent }”，得到一枚印章！
play-first-draw = 没人能赢“{ opponent }”，所以这次平局就能得到一枚印章！
play-lapse = { mark-name }输在第{ $number }步（虚线圈）。试试实线圈。

refused-wait = 稍等一下。
refused-round-over = 这局已经结束了。
refused-nothing-to-undo = 没有棋可以悔。
refused-taken = { place-first }已经被{ $mark }占了。
refused-other-board = 上一步把{ $mark }送到了{ small-board }棋盘，请下在那里。
refused-closed = { small-board }棋盘已关闭，请选一个没关闭的。

mode-switch = 和谁下
mode-computer = 电脑
mode-two-players = 双人
mode-online = 在线
card-name =
    { $player ->
        [you] 你
        [computer] 电脑
        [X] 玩家X
        [O] 玩家O
       *[name] { $player }
    }
score = 比分
score-wins = { mark-name }胜
score-draws = 平局
score-won = 胜
score-lost = 负
score-drawn = 平
score-streak = 连胜
score-unbeaten = 连续不败
score-best = 最高纪录
score-opponent = 对手
record-title = 你对电脑的战绩
record-all-rounds = 全部对局
record-reset = 重置比分
record-reset-question = 要重置比分吗？
record-reset-consequence = 这个游戏的所有计数和连胜都会清零，等级分也从头算起。重置后无法撤销。

match-title = 比赛
match-wins = 胜局
match-length = 先赢{ $target }局
match-length-legend = 先赢几局算获胜
match-length-choice = { $target }局
match-name-field = { mark-name }的名字（可不填）
animal =
    { $face ->
        [bear] 小熊
        [cat] 小猫
        [dog] 小狗
        [fish] 小鱼
        [fox] 狐狸
        [frog] 青蛙
        [lion] 狮子
        [mouse] 小老鼠
        [panda] 熊猫
       *[rabbit] 兔子
    }
match-animal-field = { mark-name }的动物
match-no-animal = 不选动物
match-start = 开始比赛
match-save = 保存修改
match-start-again = 从0比0重新开始
afresh-question = 要从0比0重新开始吗？
afresh-consequence = 两张卡片都会归零。下过的对局仍在历史记录里。
afresh-button = 重新开始
match-end = 结束这场比赛
match-end-question = 要结束这场比赛吗？
match-end-consequence = 比赛不分胜负，比分也不再保留。下过的对局仍在历史记录里。
match-ended = 比赛已结束。
match-target-refused = { $name }已经赢了这么多局，所以比赛仍然是先赢{ $target }局者胜。
match-won = { $name }赢得了比赛！
match-rematch =
    { $by ->
        [keys] 按回车键，再比一场。
       *[touch] 点一下棋盘，再比一场。
    }
match-score = 先赢{ $target }局者胜：{ $x }赢{ $x-wins }局，{ $o }赢{ $o-wins }局。
