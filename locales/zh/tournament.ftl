tournament-host = 举办锦标赛
tournament-find = 查找锦标赛
tournament-lead = 人人一直有棋下，没有人会被淘汰。有邀请码就能参加。
tournament-minutes = 时长（分钟）
tournament-typed-names = 让玩家自己输入名字
tournament-typed-names-more = 否则每人会得到一个动物昵称，比如“狐狸27号”。
tournament-create = 创建锦标赛
tournament-yours = 你的锦标赛
tournament-name = { $game }锦标赛
tournament-mistyped = 这不是锦标赛的邀请码。邀请码共六位，由字母和数字组成。请对照主持人的屏幕检查一下。

tournament-door =
    { $role ->
        [removed] 主持人已把你移出这场锦标赛。
        [invited] 也要在这里主持这场锦标赛吗？需要另一台设备同意才行。
        [claiming] 请确认另一台设备上显示的是{ $number }，再在那边按“允许”。
        [over] 这场锦标赛已经结束了。
        [closed] 主持人已停止报名，不能再加入了。
        [knocking] 把你的名字和这个号码告诉主持人：{ $number }。主持人可以把你连同积分转到这里。
       *[visitor] { room-clock }赢一局得2分，平局得1分。
    }
tournament-knock = 我之前在另一台设备上下棋

tournament-joined = { $player }，你已加入。
tournament-before =
    { $phase ->
        [waiting] 主持人很快就会开始。你的棋盘会出现在这里。
        [paused] 主持人暂停了锦标赛。
        [closing] 不再开始新的对局。最后几局快下完了。
        [resting] 按“我回来了”，迎接下一个对手。
       *[running] 你的下一局马上开始。
    }
tournament-ready = 我回来了
tournament-rest = 休息一下
tournament-rests-next = 这局下完后开始休息。
tournament-over = 锦标赛结束了。
tournament-rank = 你得了{ $points }分，在{ $players }人中排第{ $rank }名。
tournament-unranked = 你一局也没下，所以没有名次。
tournament-bar = 锦标赛
tournament-place = 第{ $rank }名，共{ $players }人
tournament-points = { $points }分
tournament-ends-in = 还剩{ $time }
tournament-last-rounds = 最后几局

standings-title = 排行榜
standings-rank = 名次
standings-name = 名字
standings-points = 积分
standings-played = 局数
standings-you = { $player }（你）
standings-away = { $player }（不在线）
standings-podium = 领奖台
standings-empty = 还没有人加入。
standings-separator = ,

host-join-at = 打开 { $address } 并输入邀请码
host-time = 锦标赛剩余时间
host-state =
    { $phase ->
        [paused] 已暂停。
        [closing] 不再开始新的对局。最后几局快下完了。
        [over] 锦标赛结束了。
        [running] 正在进行。
       *[waiting] 等待开始。
    }
host-players = 玩家：{ $players }人
host-doors-closed = 已停止报名。
host-boards = 实时对局
host-start = 开始
host-pause = 暂停
host-resume = 继续
host-extend = 延长五分钟
host-end = 立即结束
host-end-question = 现在就结束锦标赛吗？
host-end-consequence = 不会再开始新的对局。正在下的对局可以再给两分钟，也可以立刻停止。没下完的算平局。
host-let-finish = 让对局下完
host-stop = 立刻停止
host-close = 停止报名
host-open = 开放报名
host-download = 下载成绩
host-again = 再办一次
host-again-question = 让同一批玩家再赛一次吗？
host-again-consequence = 所有人的积分都回到0，等你开始。想保留成绩的话，请先下载。
host-top-five = 只显示前五名
host-everyone = 显示所有人
host-enlarge = 放大一局
host-no-round = 这位玩家还没有对局。
host-latest-round = 看最新的一局
host-review = 在新标签页中复盘
host-manage = 管理玩家
host-player = 玩家
host-rename = 替换这个名字
host-restore = 恢复这个名字
host-rename-all = 替换所有名字
host-rename-question = 要替换全部{ $players }位玩家的名字吗？
host-rename-consequence = 每个人都会得到一个动物昵称。之后可以恢复名字。
host-restore-all = 恢复所有名字
host-remove = 移出这位玩家
host-remove-question = 要移出{ $name }吗？
host-remove-consequence = 正在下的对局会判负。之后可以让这位玩家带着积分回来。
host-removed = { $name }（已移出）
host-readmit = 让其回来
host-move-field = 新设备上的号码
host-move = 转移
host-manage-more = 名字会被替换成动物昵称。在新设备上按“我之前在另一台设备上下棋”，就会显示号码。
host-delete = 删除
host-delete-question = 要删除这场锦标赛吗？
host-delete-consequence = 其中的名字、对局和成绩都会删除，谁也看不到了。删除后无法撤销。
host-device-how = 在你的另一台设备上打开这个链接。你在这里同意后，它才能主持，所以链接可以放心地显示在投影上。
host-claim-title = 允许另一台设备主持吗？
host-claim = 只有你自己的设备上显示{ $number }时，才按“允许”。
host-allow = 允许
host-deny = 拒绝

tournament-refusal =
    { $code ->
        [name_taken] 这里已经有人用这个名字了。给你的名字加个字或数字吧。
        [name_fixed] 你的名字现在不能改了。
        [no_names_here] 这里大家都用动物昵称。
        [doors_closed] 主持人已停止报名，不能再加入了。
        [tournament_full] 这场锦标赛满员了，最多{ $most }人。
        [tournament_over] { tournament-over }
        [too_few_players] 锦标赛至少要有两位玩家。
        [removed] 主持人已把你移出这场锦标赛。
        [host_or_player] 同一个浏览器不能既主持又参赛。请换一台设备。
        [too_many_minutes] 锦标赛不能再延长了。
        [no_such_tournament] 没有这个邀请码对应的锦标赛。请对照主持人的屏幕检查一下。也可能是主持人把它删除了。
        [max_tournaments] 这台服务器的锦标赛数量已到上限。请稍后再试。
        [no_such_device] 没有设备显示这个号码。请核对后再试。
        [max_new_tournaments_per_day] 你的网络今天创建的锦标赛太多了。请用已有的，或明天再试。
       *[unknown] { $other }
    }
