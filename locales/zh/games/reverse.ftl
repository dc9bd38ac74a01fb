reverse-name = 反向井字棋
reverse-twist = 三子连成一线就输。
reverse-lost = { player-first }把三子连成了一线，所以输了。

reverse-sentence = 规则反过来了：谁把三子连成一线，谁就输。
reverse-title = 反向井字棋：三子连成一线就输
reverse-description = 谁连成线谁就输的井字棋。挑战电脑，或者和朋友下。
reverse-analysis-title = 反向井字棋：复盘与分析
reverse-analysis-description = 复盘一局反向井字棋：看看谁占上风，找出扭转局面的一步，再试试电脑推荐的下法。
reverse-rule-loses = 谁把三子连成一线，谁就输。这里X输了。
reverse-tip-opening = 第一步下在中心格，下别的格子都会输。
reverse-tip-mirror = 之后对方下哪一格，你就下它正对面的那一格。
