better =
    { $better-square ->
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
better-first = { better }
second =
    { $second-square ->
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
better-squares =
    { $choice ->
        [edges] 任意边格
        [corners] 任意角格
        [single] { better }
       *[pair] { better }或{ second }
    }
better-squares-first = { better-squares }

hint-wins = 下在{ square-first }就赢了：三子连成一线。
hint-blocks-and-forks = 下在{ square-first }能堵住{ $other }，还能双杀：同时有两处能赢。
hint-blocks = 下在{ square-first }能堵住{ $other }的连线。
hint-forks = 下在{ square-first }能双杀：同时有两处能赢。
hint-forces-win = 下在{ square-first }，不管{ $other }怎么应对，你都能赢。
hint-prevents-fork = 下在{ square-first }能防住{ $other }的双杀。
hint-holds-draw = 下在{ square }，你还能下成平局。
hint-lasts-longest = { $other }不失误的话你就会输，但下在{ square }能撑得最久。
hint-loses-to-fork = { $other }已经双杀，怎么下都会输：{ square }只能堵住一条线。
hint-loses-anyway = { $other }不失误的话，怎么下都会输，那就下在{ square }吧。

hint-estimate = 看起来下在{ place }最好。
hint-win =
    { $moves ->
        [1] 下在{ place }就赢了。
       *[other] 下在{ place }，不管{ other-name }怎么应对，{ $moves }步内都能赢。
    }
hint-draw = 下在{ place }，你还能下成平局。
hint-loss = { other-name }不失误的话，怎么下都会输，不过可以试试{ place }。

judged-missed-win = 第{ $number }步：{ player }下在{ square }，能赢却没赢。
judged-missed-block = 第{ $number }步：{ player }下在{ square }，该堵却没堵。
judged-allowed-fork = 第{ $number }步：{ player }下在{ square }，给了对方双杀的机会。
judged-allowed-forced-win = 第{ $number }步：{ player }下在{ square }，给了对方必胜的机会。
judged-missed-fork = 第{ $number }步：{ player }下在{ square }，错过了双杀。
judged-missed-forced-win = 第{ $number }步：{ player }下在{ square }，错过了必胜的机会。
judged-slower-win = 第{ $number }步：{ player }下在{ square }，比下在{ better-squares }赢得慢。
judged-best = 第{ $number }步：{ player }下在{ square }，没有更好的下法了。
judged-would-have-won = 要是下在{ better-squares-first }，就能赢。
judged-would-have-drawn = 要是下在{ better-squares-first }，就能打平。
judged-let-off = 电脑没抓住你的失误。
judged-flawless = 双方都没有失误，下得很完美。
slip-played = 第{ $number }步：{ player }下在{ place }。
slip-chose = 选颜色：{ player }选了{ place }。
flaw =
    { $flaw ->
        [missed-win] 这步能赢却没赢。
        [missed-block] 这步该堵却没堵。
        [made-a-line] 这步连成了线，所以输了。
        [left-open-three]
            { $line ->
                [4] 这步没有堵住{ other-name }两头都空着的二连。
               *[other] 这步没有堵住{ other-name }的活三（两头都空着的三连）。
            }
        [allowed-double-threat] 这步让{ other-name }有机会双杀。
        [missed-double-threat] 这步错过了双杀。
        [allowed-four]
            { $line ->
                [4] 这步让{ other-name }能做出三连，不堵不行。
               *[other] 这步让{ other-name }能冲四，不堵不行。
            }
        [allowed-open-three]
            { $line ->
                [4] 这步让{ other-name }能做出两头都空着的二连。
               *[other] 这步让{ other-name }能做出活三（两头都空着的三连）。
            }
        [sent-to-win] 这步让{ other-name }去了能赢下整局的棋盘。
        [sent-to-take] 这步让{ other-name }能赢下一个小棋盘。
        [gave-free-choice] 这步让{ other-name }可以任选棋盘。
       *[missed-board] 这步错过了赢下小棋盘的机会。
    }
slip-loses = 之后{ leader-name }能在{ $moves }步内获胜。
slip-draws = 这样只能打平。
slip-estimate = { mark-name }的胜算从{ $before }%降到了{ $after }%。
slip-better-wins = 要是下在{ place }，就能赢。
slip-better-draws = 要是下在{ place }，就能打平。
slip-better-estimate = 下在{ place }看起来更好。
lost-here = 这里怎么下都会输。
lost-since = 这里怎么下都会输：回头看看第{ $number }步。
lost-from-the-opening = 这里怎么下都会输：开局第一步就定了胜负。
turning-none = 这局的结果不是哪一步决定的。
reviewing-first = 复盘还没完成，请稍后再试。
reviewing = 正在复盘……

outlook-classic-draw = 双方都不失误，就是平局。
outlook-win = { leader-name }有{ $moves }步内必胜的下法。
outlook =
    { $stand ->
        [drawn] 都不失误则平局
        [won]
            { $moves ->
                [0] { leader-name }立即获胜
               *[other] { leader-name }在{ $moves }步内获胜
            }
       *[estimate] { mark-name }胜算{ $percent }%
    }
outlook-sentence =
    { $stand ->
        [drawn] 双方都不失误，就是平局。
        [won]
            { $moves ->
                [0] 下哪里都会连成线。
               *[other] { outlook-win }
            }
        [even] 看起来不相上下：{ leader-name }的胜算是{ $percent }%。
       *[ahead] { leader-name }似乎占上风，胜算是{ $percent }%。
    }

retry-mistake = 第{ $number }个失误，共{ $all }个。
retry-posed = 当时下在了{ place }。找一步更好的吧。
retry-checking = 正在检查……
retry-wrong = 不是这一步。
retry-better = 好一些，但不是最好的。
retry-skip = 按“前进”可以跳过。
retry-right = 真是一步好棋！
retry-next =
    { $by ->
        [keys] 按回车键，看下一个。
       *[touch] 点一下棋盘，看下一个。
    }
retry-back =
    { $by ->
        [keys] 按回车键返回。
       *[touch] 点一下棋盘返回。
    }
retry-last = 这是最后一个了。
retry-none = 这局没有需要重下的失误。

value-verdict =
    { $verdict ->
        [win] 胜
        [draw] 平
       *[loss] 负
    }
value-length = { $moves }步
value-remark = { value-length }{ value-verdict }
value-tag =
    { $tag ->
        [played] 实战
        [better] 更好
        [favored] 首选
       *[candidate] 备选
    }
moves-number = 第{ $number }步
moves-list = 落子列表
moves-grade =
    { $grade ->
        [inaccuracy] 小失误
        [blunder] 大失误
       *[mistake] 失误
    }
moves-turning-point = { $flag }，转折点
best-moves = 电脑推荐的下法

chart-name = 谁占上风。
chart-ahead = { mark-name }占上风
chart-progress = 复盘
chart-in-words = 图表的文字说明
chart-stand =
    { $stand ->
        [unknown] 还没复盘
        [drawn] 都不失误就是平局
        [won] { leader-name }有必胜的下法
        [even] 看起来不相上下
       *[ahead] { leader-name }似乎占上风
    }
chart-stretch =
    { $moves ->
        [1] 第{ $to }步：{ chart-stand }。
       *[other] 第{ $from }到{ $to }步：{ chart-stand }。
    }

analysis-no-earlier-move = 不能再后退了。
analysis-no-later-move = 不能再前进了。
analysis-cleared = 棋盘已清空。按“后退”可以找回你的对局。
analysis-brought-back = 对局已找回。
analysis-as-played = 已回到原来的对局。
analysis-empty = 空棋盘。
analysis-values-hidden = 答案已隐藏。
analysis-values-shown = 答案已显示。
analysis-line-ended = 后面没有可以演示的棋了。
analysis-opener-switch = 谁先下
analysis-opener = { $mark }先下
analysis-opener-caption = 从空棋盘开始
analysis-play-on = 从这里下
analysis-to-room = 返回房间
analysis-to-tournament = 返回锦标赛
analysis-chances-shown = 每步棋的胜算已标在棋盘上。
analysis-chances-hidden = 胜算已隐藏。
moves-tried = 试过的其他下法

deeper-stop = 停止
deeper-begun = 思考中……
deeper-thinking = 思考中，深度{ $depth }。
deeper-stopped = 已停止，深度{ $depth }。
deeper-finished = 已算完，深度{ $depth }。
deeper-failed = 搜索没能加载。请检查网络，再试一次。
deeper-best = 最佳：{ $name }，{ $outlook }。
