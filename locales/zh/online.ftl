person-generated =
    { $face ->
        [bear] 小熊{ $number }号
        [cat] 小猫{ $number }号
        [dog] 小狗{ $number }号
        [fish] 小鱼{ $number }号
        [fox] 狐狸{ $number }号
        [frog] 青蛙{ $number }号
        [lion] 狮子{ $number }号
        [mouse] 小老鼠{ $number }号
        [panda] 熊猫{ $number }号
        [rabbit] 兔子{ $number }号
       *[other] 玩家{ $number }号
    }
person-with-mark = { $name }（{ mark-name }）
person-field = 你的名字

lobby-title = 在线对战
lobby-game = 游戏
lobby-seek = 寻找对手
lobby-seek-more = 和不认识的人下。每步限时{ $seconds }秒。对方只能看到你的动物昵称。
lobby-stranger = 和新对手下
lobby-create = 创建链接
lobby-create-more = 发给朋友，对方一打开就能开始。
lobby-clock = 计时
lobby-no-clock = 不计时
lobby-seconds = 每步{ $seconds }秒
lobby-code = 邀请码或链接
lobby-open = 打开
lobby-not-a-code = 这不是邀请码，也不是房间或锦标赛的链接。看看是不是漏了或输错了字母。
lobby-awaited = 正在等你
lobby-rooms = 你的房间
lobby-remembered = 这里显示的是你的房间上次的状态。
lobby-card = 对手是{ $player }。{ $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = 移除
lobby-removed = 房间已移除，你不能再在里面下棋了。
lobby-mistyped = 这不是房间的邀请码。链接可能输错了或不完整。另外，{ $days }天没人落子，房间就会过期。
lobby-unjoined = 还没有人加入。
lobby-moved-on = 这盘棋已经搬到新房间了。

search-headline = 正在寻找对手……
search-goes-on = 还在寻找对手。
search-crowd = 正在下棋：{ $playing }人。正在等待（包括你）：{ $waiting }人。
search-elsewhere = 有人在等着下{ $game }。
search-switch = 去对战
search-other-left = 那位玩家刚好离开了。你已回到原来的排队位置。

device-title = 在另一台设备上继续
device-how = 在那台设备上打开这个链接。它只能用一次，{ $minutes }分钟内有效。谁打开它，谁就能替你下棋，所以别给别人。
device-invited = 要以{ $player }的身份继续吗？
device-invited-more = 之后两台设备都能替这一方下棋。
device-added = 现在另一台设备也能替你下棋了。
device-undo = 撤销
device-undone = 另一台设备不能再替你下棋了。
device-spent = 这个链接已经用过，或者超过了{ $minutes }分钟。请在你的另一台设备上重新生成一个。

connection-opening = 正在连接……
connection-live = 已连接
connection-lost = 正在重连……
connection-none = 未连接
connection-needed = 这需要联网，连上后再试吧。
connection-back = 已重新连接。
connection-unreachable = 连不上服务器。正在重连……
connection-blocked = 这个网络不让在线对战。请换个网络，或者请网络管理员允许WebSocket。
connection-absent = 这台服务器目前不提供在线房间。
connection-unrecognized = 服务器不认识本站的地址。管理员需要让代理转发Host请求头，或者设置 --site-url。
connection-too-new = 这个房间需要较新的游戏版本。请刷新页面来更新。

room-bar = 房间
room-title = { $standing }{ $game } | 井字棋
room-role =
    { $role ->
        [watching] 你正在观战
        [invited] 你收到了邀请
       *[mark] 你{ role-held }
    }
room-role-sentence = { room-role }。
room-company =
    { $company ->
        [unjoined] 正在等朋友
        [here] { $player }在房间里
        [away] { $player }暂时不在
        [both] 双方都在
       *[nobody] 双方都不在
    }
room-company-sentence = { $company }。
room-paired = 你{ mark-held }，对手是{ $player }。
room-resigned =
    { $player ->
        [you] 你认输了。
       *[name] { $player }认输了。
    }
room-ran-out =
    { $player ->
        [you] 你超时了。
       *[name] { $player }超时了。
    }
room-called-off = 这局取消了。
room-agreed = 双方都同意了。
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] 你没有按时下第一步，这局不分胜负。
               *[name] { $player }没有按时下第一步，这局不分胜负。
            }
        [tournament_over] 锦标赛已经结束。
        [agreement] { room-agreed }
       *[cancelled] 有一方在开局前离开了。
    }
room-clock = 每步限时{ $seconds }秒。
room-time-left = 还剩{ $seconds }秒。
room-paused = 主持人暂停了计时。
room-untimed = 这一步不计时。
room-invited = { $player }邀请你来玩“{ $game }”。
room-press-join = 按“加入”，{ mark-held }来下。
room-send-the-link = 把链接发给朋友吧，房间会等着对方。
room-asked-again = 正在等{ $player }同意再来一局。
room-friend-asks-again = { $player }想再来一局。
room-friend-joined = { $player }加入了。
room-place-free = { mark-name }的座位又空出来了。
room-place-gone = 你在这个房间的座位被收回了。
room-too-late = 你这一步送到时，时间已经用完了。
room-remembered = 这里显示的是房间上次的状态。
room-unsent =
    { $wish ->
        [move] 你的这步棋正在等待发送。
        [resign] 你的认输正在等待发送。
        [again] 连上以后，就会请对方再来一局。
        [name] 你的新名字正在等待发送。
       *[join] 连上以后，你就会加入。
    }
room-only-here = 这个链接只有这台电脑能打开。请用网络地址访问本站，或者在启动服务器时加上 --site-url。
room-other-joined = 已经有别人加入，所以你在观战。
room-watching = 你正在观战，不能在这个房间下棋。
room-join-first = 请先按“加入”。
room-not-your-turn = 还没轮到你。
room-goes-on = 这局还没结束。
room-seatless = 这是你的对局吗？请在加入时用的浏览器里选择“在另一台设备上继续”，或请对方选择“搬到新房间”。
room-new = 新房间
room-carry-over = 搬到新房间
room-ask-for-link = 请向对方要链接。
room-invitation = 邀请朋友
room-qr-code = 链接的二维码
room-resign-question = 这局要认输吗？
room-resign-consequence = 这局将算对方赢。
aside-said = { $player }：{ aside-reaction }
aside-taken-back = 已悔棋。
aside-decline = 不了，谢谢
aside-agree =
    { $what ->
        [takeback] 同意悔棋
       *[draw] 同意和棋
    }
aside-standing =
    { $state ->
        [takeback] { $player }请求悔棋。
        [draw] { $player }提议和棋。
        [waiting] 等待{ $player }回答。可以继续下。
       *[declined] { $player }想继续下。
    }
aside-propose =
    { $what ->
        [takeback] 请求悔棋
       *[draw] 提议和棋
    }
aside-reaction =
    { $what ->
        [hello] 你好！
        [nice] 好棋！
        [oops] 哎呀！
       *[thanks] 下得真好！
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] 别人先加入了，所以你在观战。
        [not_your_turn] { room-not-your-turn }
        [illegal_move] 这一步不能这样下。
        [stale] 局面已经变了，刚才的操作不算。
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] 这台设备在房间里的座位被收回了，所以你在观战。
        [already_played] 已经开始下棋，来不及了。
        [spent_key] { device-spent }
        [blank_name] 这个名字是空白的。请输入一个名字，或者不填。
        [long_name] 名字太长了，最多{ $most }个字符。
        [no_such_room] 没有这个房间。链接可能输错了或不完整，也可能因为{ $days }天没人落子，房间已经过期。
        [database] 服务器的数据库出了故障或已满。请稍后再试。
        [max_messages_per_minute] 一分钟内的消息太多了，请慢一点。
        [max_new_rooms_per_minute] 你所在的网络新建了太多房间。请过一分钟再试。
        [max_rooms] 这台服务器的房间数已到上限。请稍后再试。
        [max_sockets_per_address] 你所在的网络连接太多了。请关掉几个标签页。
        [max_sockets] 这台服务器的连接数已到上限。
        [max_watchers] 这个房间的观战人数已到上限。
        [other_protocol] 这个页面和服务器的版本不一样。请刷新页面来更新。
        [newer_room] 这个房间来自较新的游戏版本。请刷新页面来更新。
        [too_late] { room-too-late }
        [cannot_propose] 现在不能提出这个请求。
       *[unknown] { $message }
    }

invitation-title = 邀请你来玩{ $game }
invitation-description = 打开链接，按“加入”就行。免费，不用账号。

no-rooms-export = 这是本站的静态副本，没有服务器来保存在线房间。
no-rooms-no-scripts = 这台服务器构建时没有包含游戏脚本，而在线房间需要这些脚本。
no-rooms-no-database = 这台服务器没有使用数据库，所以没有在线房间。
