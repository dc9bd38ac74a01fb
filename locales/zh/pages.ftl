site-name = 井字棋
site-description = 和电脑或朋友下棋，学会永远不输。
site-preview-alt = 一个井字棋棋盘，旁边写着“{ site-name }”
site-skip = 跳到正文
site-navigation = 主导航
site-menu = 菜单
site-language = 语言
site-language-offline = 第一次打开这种语言需要联网。
site-waiting-turns = 正在等你：
door-games = 游戏
door-online = 在线
door-puzzles = 谜题
door-learn = 学习
more-games = 更多玩法
site-install = 安装游戏
site-promise = 免费玩。不用账号，没有广告，不会跟踪你。
site-wrong-base = 本站导出时指定的位置是 { $base }，所以在这里找不到它的文件。请把它移到那里，或者用这个参数重新导出：
update-ready = 新版本准备好了。
update-announcement = 新版本准备好了。“刷新”和“稍后”按钮在主导航后面。
update-now = 刷新
update-later = 稍后
fresh-install = 以前在Safari浏览器里玩过吗？这个应用单独记比分。请在Safari浏览器的历史记录页保存备份，再到这里恢复。
fresh-install-restore = 恢复备份
fresh-install-decline = 不用了

page-games = 全部游戏
page-games-title = 六种井字棋：经典、终极、大棋盘等
page-games-description = 经典井字棋、终极井字棋、五子棋、大棋盘、消失井字棋和反向井字棋。免费，不用账号，离线也能玩。

page-puzzles = 经典井字棋谜题
page-puzzles-title = 井字棋谜题：堵线、双杀和必胜下法
page-puzzles-description = 从易到难的井字棋谜题：堵住连线、两步取胜、防住双杀、三步取胜。免费，不用账号。

page-practice =
    { $game ->
        [ultimate] 终极井字棋谜题
        [big] 大棋盘谜题
        [gomoku] 五子棋谜题
       *[vanishing] 消失井字棋谜题
    }
page-practice-title = { page-practice }：难度适合你的水平 | 井字棋
page-practice-description = { page-practice }：一题接一题地找必胜下法，最多{ $longest }步取胜，有提示，还有等级分。免费，离线也能玩。

page-history = 历史记录
page-history-title = 你的井字棋历史记录、总战绩和备份
page-history-description = 复盘最近的对局，查看你对每个对手的胜、平、负，还能保存或恢复备份。所有内容都只留在你的浏览器里。
page-learn = 课程
page-learn-title = 边玩边学井字棋：给初学者的小课程
page-learn-description = 在棋盘上学的小课程，从连成一线到永远不输，再到终极井字棋和五子棋。每课都能得三颗星。免费，不用账号。

page-guide = 指南
page-guide-title = 井字棋怎么玩：规则、操作和计分
page-guide-description = 井字棋的规则、全部操作、计分方法、四种常见失误，以及从不输棋的人有哪些好习惯。

page-strategy = 攻略
page-strategy-title = 井字棋攻略：开局、双杀和完美下法
page-strategy-description = 每种开局的最佳应对，怎样做出和防住双杀，对角陷阱，以及极小化极大算法怎样下出完美的棋。

page-faq = 常见问题
page-faq-title = 井字棋常见问题：比分、离线游戏和隐私
page-faq-description = 比分保存在哪里，能不能赢电脑，怎样安装游戏，以及怎样用键盘或读屏软件来玩。

page-teachers = 教师专区
page-teachers-title = 给老师的井字棋：三份教案和练习纸
page-teachers-description = 每节20分钟的课堂教案：怎样永不输棋，电脑怎样下棋。每节都有带答案的练习纸。免费，无需账号。

page-about = 关于
page-about-title = 关于井字棋
page-about-description = 一个小巧、免费、开源的井字棋游戏，用Rust编写。不用账号，没有广告，不会跟踪你。

page-online = 在线对战
page-online-title = 在线玩井字棋：和朋友或新对手下
page-online-description = 寻找对手，或者把链接发给朋友，六种游戏任你选。可以计时，也可以不计时。不用账号，没有聊天。

page-tournament = 锦标赛
page-tournament-title = 为班级或社团举办井字棋锦标赛
page-tournament-description = 把邀请码投到大屏幕上，大家就能同时开赛。有实时排行榜和领奖台，最多500人参加。免费，不用账号。

page-daily = 每日一题
page-daily-title = 井字棋每日一题：找出必胜下法
page-daily-description = 每天一道终极井字棋、五子棋或消失井字棋谜题，从周一到周日越来越难。不用账号，也能保持连胜。
daily-sentence = 每天一道新题。你能找到赢的办法吗？

page-analysis = 分析

page-not-found-title = 找不到页面 | 井字棋
page-not-found-description = 这个网址没有对应的页面。

game-how-to-play = { $game }怎么玩
game-analysis-heading = { $game }分析
game-back = 返回{ $game }

embed-title = 来玩{ $game }
embed-new-tab = （在新标签页中打开）
embed-code = 放到你的网站上的HTML
