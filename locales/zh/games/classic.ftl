classic-name = 经典井字棋
classic-heading = 经典井字棋
classic-twist = 三子连成一线就赢。
classic-describe =
    { $opponent ->
        [easy] 差不多是随便下，常常忘了堵。
        [casual] 下得不错，但有时忘了堵。
        [rulebook] 该堵一定堵，但防不住双杀。
        [sharp] 偶尔失误，但能赢就赢，该堵就堵。
       *[perfect] 从来不输。你能下成平局吗？
    }

classic-sentence = 在九宫格里把三子连成一线。来学学怎样永远不输。
classic-title = 井字棋：挑战电脑，或者和朋友下
classic-description = 和电脑或朋友下井字棋。免费，不用账号，没有广告，离线也能玩。
classic-analysis-title = 井字棋分析棋盘：看清每一步的结果
classic-analysis-description = 自己下双方的棋，看看每一步会赢、会平还是会输。一步步回看对局，找出失误，还能分享任何局面。
