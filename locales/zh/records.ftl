paste-title = 粘贴棋谱
paste-text = 链接、落子列表或SGF
paste-file = 或者选择文件
paste-open = 打开
paste-loading = 正在加载……
paste-not-loaded = 没能加载。请检查网络，再试一次。
paste-two-ways = 这份棋谱有两种读法，你的是哪一种？
paste-by-board = 棋盘和格子
paste-by-row = 行和列
paste-first-move = { $mark }第一步下在{ place }。

paste-too-large = 太大了：棋谱最大只能有100 KB。
paste-no-moves = 里面一步棋也没有。请粘贴对局链接，或者h8 i9 j10这样的落子列表。
paste-only-a-position = 这个链接里只有局面，没有落子过程。请复制带有“actions”的链接。
paste-other-game = 这个SGF文件是围棋之类的其他棋。
paste-damaged = 这个文件已损坏或不完整。
paste-set-up-midway = 第{ $number }步之后，这个文件添加或拿走了棋子。这里的一局只能一步一步地下。
paste-uneven-setup = 这个文件摆出的局面，轮流落子是下不出来的。
paste-too-many-variations = 这个SGF文件的变化分支太多了。请只保存主线。
paste-no-such-board = 这里没有{ $board }的棋盘。我们的棋盘是正方形的，从4×4到15×15。
paste-out-of-turn = 第{ $number }步跳过没下，或者顺序不对。这里双方必须轮流下。
paste-not-a-move = 第{ $number }步“{ $name }”不是这个棋盘上的格子（{ $game }，{ $size }×{ $size }）。
paste-taken = 第{ $number }步（{ $name }）下在了已经有棋子的格子里。
paste-round-over = 下第{ $number }步（{ $name }）时，这局已经结束了。
paste-other-board = 第{ $number }步（{ $name }）：{ $mark }必须下在{ small-board }棋盘。
paste-closed = 第{ $number }步（{ $name }）：{ small-board }棋盘已关闭。

pasted-differs =
    { $recorded ->
        [side] 棋谱上写着{ mark-name }赢了，但按我们的规则，{ mark-name }在这里没有赢。
        [win] 棋谱上有赢家，但按我们的规则，这里谁也没赢。
        [draw] 棋谱上写着平局，但按我们的规则，这不是平局。
       *[longer] 棋谱还没完，但按我们的规则，连得更长也算赢，所以这局到此结束。
    }
pasted-rows = 这里的第1行在最上面，连珠网站的在最下面，所以棋盘和那边是上下颠倒的。
pasted-first-game = 里面有好几局，这是第一局。
pasted-other-rules = 这局用的规则和这里的不同。

export-title = 导出
export-tried = 导出正在试下的棋，而不是原来的对局
export-link = 链接
export-list = 落子列表
export-sgf = SGF
export-copy = 复制
export-save = 保存
export-copied = 已复制。
