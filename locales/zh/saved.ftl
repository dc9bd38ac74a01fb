stored-data =
    { $data ->
        [score] 比分
        [match] 比赛
        [settings] 设置
        [history] 历史记录
        [streak] 每日一题连胜
        [undo] 撤销记录
        [progress] 谜题进度
        [round] 对局
        [attempt] 解题过程
       *[seats] 在线房间座位
    }
storage-not-saving =
    { $data ->
        [seats] 存储被禁用或已满，所以只有开着这个标签页，你才能在这个房间下棋。
       *[other] 存储被禁用或已满，你的{ stored-data }不会保存。
    }
storage-newer = 这个页面的版本旧了，没法保存你的{ stored-data }。请刷新页面。
storage-history-dropped = 存储已满。为了保存你的{ stored-data }，对局的历史记录已被删除。
storage-set-aside = 你的{ stored-data }数据损坏了，已另外存放，现在从头开始。

backup-title = 备份
backup-lead = 这些内容都只保存在这个浏览器里。备份是一个文件，里面有你的比分、等级分、历史记录、课程进度、谜题、连胜和设置，但不包括在线房间。恢复备份时，会把它的内容加到现有数据里。
backup-save = 保存备份
backup-choose = 选择备份文件
backup-saved = 备份已保存到下载文件夹。
backup-saved-in-part = 备份已保存到下载文件夹。有些数据这个版本读不了，没有包含在内。
backup-blocked = 存储被禁用了，所以这个浏览器不会保存历史记录。
backup-no-room = 存储被禁用或已满。
backup-newer-in-the-way = 这个浏览器里有些数据是由较新的版本保存的。请刷新页面来更新。
backup-unchanged = 没有做任何改动。
backup-too-large = 文件太大了：备份最大只有2 MB。
backup-unopened = 浏览器打不开这个文件。
backup-empty = 这个文件是空的。
backup-foreign = 这个文件不是井字棋的备份。
backup-not-unicode = 这个文件是用Windows-1252之类的旧编码保存的，有些字会变成乱码。请另存为UTF-8，或者选择原来的文件。
backup-damaged = 这个备份已损坏或不完整。
backup-newer = 这个备份来自较新的游戏版本。请刷新页面来更新游戏。

restore-question = 要恢复这个备份吗？
restore-button = 恢复
restore-saved-on = 保存于{ $date }。
restore-adds = 将会添加：
restore-adds-settings = 只会添加设置。
restore-adds-nothing = 没有可添加的内容。
restore-rounds = { $count }局历史记录。
restore-counted = { $count }局计入比分。
restore-rated = { $count }次计入等级分的成绩。
restore-practice = { $count }道你做过的谜题。
restore-puzzles = { $count }道已解开的谜题。
restore-stars = 课程里得到的{ $count }颗星。
restore-dailies = { $count }道已解开的每日一题。
restore-overfull = 历史记录只保留最近{ $most }局。
restore-choose = 两边都有没下完的内容，请选择继续哪一份。如果选了备份里的，这个浏览器里的那份在{ $days }天内还能找回。
restore-rounds-left-out = 有{ $count }局无法读取，不会恢复。
restore-games-left-out = 有{ $count }个游戏在这个版本里没有，不会恢复。
restore-part =
    { $part ->
        [round] { $game }：没下完的一局
       *[match] { $game }：一场比赛
    }
restore-part-sentence = { restore-part }。
restore-keep-own = 保留这个浏览器里的
restore-take-incoming = 使用备份里的
restore-round = 下到第{ $moves }步。
restore-round-dated = 下到第{ $moves }步，上次下棋是在{ $date }。
restore-done = 已恢复。
restore-undo = 撤销上次恢复
restore-undone = 已撤销恢复。
displaced-list = 暂存的内容
displaced-lead = 暂存于{ $date }，保留到{ $until }。
displaced-rounds = 历史记录中的{ $count }局。
displaced-counted = 比分里的{ $count }局。
displaced-bring-back = 找回
displaced-brought-back = 已找回。

erase-everything = 清除全部数据
erase-question = 要清除全部数据吗？
erase-consequence = 你的比分、等级分、历史记录、课程进度、谜题、连胜和设置都会被清除，恢复备份时暂存的内容也一样。你的在线房间以后只能观战，不能再下棋。清除后无法撤销。
erase-button = 清除
erase-done = 已清除全部数据。
