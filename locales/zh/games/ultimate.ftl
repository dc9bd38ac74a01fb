ultimate-name = 终极井字棋
ultimate-twist = 你下哪一格，对方就去哪个棋盘。
ultimate-aim = 赢下三个连成一线的棋盘。
ultimate-won = 三个棋盘连成了{ $lines }。
ultimate-drawn = 所有棋盘都关闭了，谁也没连成线。
ultimate-must-play = { player-first }必须下在{ small-board }棋盘。
ultimate-free-choice = { player-first }可以任选一个没关闭的棋盘。
ultimate-threatens = { $mark }在{ $boards }棋盘再下一步就能赢。
ultimate-cell-won = 这个棋盘已被{ $mark }赢下
ultimate-cell-drawn = 这个棋盘是平局
ultimate-describe =
    { $opponent ->
        [1] 能拿下棋盘时也很少发现。
        [easy] 不管会把你送到哪里。
        [3] 看得出你下哪步会赢，但没什么计划。
        [casual] 分得清好棋和坏棋。
        [5] 会稍微往后想一想。
        [sharp] 能提前想两三步。
        [7] 能提前想好几步。
        [8] 能想得很远。
        [9] 很少看漏。
       *[master] 每步大约想一秒。
    }

ultimate-sentence = 九个棋盘合成一个，每一步都决定对方要下在哪里。
ultimate-title = 终极井字棋：九个棋盘合成一个
ultimate-description = 来玩终极井字棋：每一步都会把对方送到九个小棋盘中的一个。挑战十个级别的电脑，或者和朋友下。
ultimate-analysis-title = 终极井字棋：复盘与分析
ultimate-analysis-description = 复盘一局终极井字棋：看看谁占上风，找出扭转局面的一步，再试试电脑推荐的下法。
ultimate-rule-sends = 你下哪一格，对方就去哪个棋盘：你下右上格，对方就去右上棋盘。
ultimate-rule-board = 三子连成一线就赢下小棋盘。被送到已赢下或已下满的棋盘时，可以任选棋盘。
ultimate-rule-round = 三个小棋盘连成一线，就赢下这一局。
ultimate-tip-free-choice = 让对方任选棋盘之前，先想一想。标出的格子对应一个已关闭的棋盘，下在那里，O就可以随便选了。
ultimate-tip-sending = 看清你会把对方送到哪里。下在标出的格子，X就能拿下那个棋盘，连成一线。
ultimate-tip-lining-up = 去争能连成线的棋盘。X在中间一行已经有两个，下在标出的格子就能拿下第三个。
