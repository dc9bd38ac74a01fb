square =
    { $place-square ->
        [top-left] 左上格
        [top-middle] 中上格
        [top-right] 右上格
        [middle-left] 左中格
        [center] 中心格
        [middle-right] 右中格
        [bottom-left] 左下格
        [bottom-middle] 中下格
       *[bottom-right] 右下格
    }
square-first = { square }
small-board =
    { $place-board ->
        [top-left] 左上
        [top-middle] 中上
        [top-right] 右上
        [middle-left] 左中
        [center] 中心
        [middle-right] 右中
        [bottom-left] 左下
        [bottom-middle] 中下
       *[bottom-right] 右下
    }
small-board-first = { small-board }
place =
    { $place-board ->
        [none] { square }
        [named] { $place-name }
       *[other] { small-board }棋盘的{ square }
    }
place-first = { place }
player =
    { $player ->
        [you] 你
        [computer] 电脑
       *[mark] { $player }
    }
player-first = { player }
occupant =
    { $mark ->
        [empty] 空
       *[mark] { $mark }
    }
line =
    { $line ->
        [top-row] 上面一行
        [middle-row] 中间一行
        [bottom-row] 下面一行
        [left-column] 左边一列
        [middle-column] 中间一列
        [right-column] 右边一列
        [falling] 左上到右下的斜线
       *[rising] 右上到左下的斜线
    }

sentences = { $first }{ $second }
list-comma = { $others }、{ $next }
list-and = { $others }和{ $last }
list-or = { $others }或{ $last }

board-name = 棋盘
board-played = { mark-name }下在{ place }。
board-marks = { $mark }占了{ $places }。
board-full = 棋盘下满了，谁也没连成线。
cell-remark = { $cell }，{ $remark }
cell-hint = 提示
cell-threat = 威胁
cell-last-move = 上一步
cell-sending = 正在发送

small-cell = { $name }，{ square }，{ occupant }
small-row = { $left }、{ $middle }、{ $right }
small-reading = 上面一行：{ $top }。中间一行：{ $middle }。下面一行：{ $bottom }。
small-completed = { $mark }下在{ square }，连成了{ $lines }。

nested-cell = { $name }，{ small-board }棋盘，{ square }，{ occupant }
nested-heading = { small-board-first }棋盘。
nested-none-won = 还没有人赢下小棋盘。
nested-won = { $mark }赢下了{ small-board }棋盘。
nested-drawn = { small-board }棋盘下成了平局。
nested-square-next = 再按格子的数字。

sending-start = 你选哪一格，下一步就在对应的棋盘里下。
sending-sent = 下在{ small-board }格，就把{ player }送到了{ small-board }棋盘。

big-cell = { $name }，{ occupant }
big-size = { $size }×{ $size }
big-empty = 空棋盘，{ $size }行{ $size }列。
big-in-play = { $size }行{ $size }列。
big-row-empty = 第{ $row }行是空的。
big-row = 第{ $row }行。
big-selected = 再点一次{ $name }就落子。
big-place = 下在{ $name }
big-size-label = 棋盘大小
big-type-label = 输入一步棋
big-type-prompt = 请输入列和行，从a1到{ $last }。
big-no-such-square = 没有“{ $typed }”这一格。格子从a1到{ $last }。

scene-3d = 3D
scene-loading = 正在加载3D棋盘……
scene-unsupported = 3D需要WebGL2，这个浏览器不支持。你可以继续用平面棋盘下。
scene-not-loaded = 3D棋盘没能加载。你可以继续用平面棋盘下。
scene-lost = 3D用不了了。你可以继续用平面棋盘下。
