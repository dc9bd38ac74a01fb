vanishing-name = 消失井字棋
vanishing-twist = 下第四枚棋子，第一枚就消失。
vanishing-out-of-moves = 下了一百步，还是没人连成线。
vanishing-repeated = 同一个局面出现了三次。
vanishing-going = { square }的{ $mark }快要消失了。
vanishing-gone = { square }的{ $mark }消失了。
vanishing-cell-going = 快要消失

vanishing-sentence = 每人只留三枚棋子：下第四枚，最早的那枚就消失。
vanishing-title = 消失井字棋：每人只留三枚棋子
vanishing-description = 下第四枚棋子时，最早的那枚就会消失，所以棋盘永远下不满。挑战电脑，或者和朋友下。
vanishing-analysis-title = 消失井字棋：复盘与分析
vanishing-analysis-description = 复盘一局消失井字棋：看看谁占上风，找出扭转局面的一步，再试试电脑推荐的下法。
vanishing-rule-three = 你只能留三枚棋子，最早的那枚会变淡。
vanishing-rule-fourth = 你下第四枚时，最早的那枚就消失。
vanishing-tip-opening = 第一步下在边格。只要之后每步都下对，就能赢。
vanishing-tip-oldest = 别指望最早的那枚棋子。下在标出的格子看似能连成线，可左上格的X会先消失。
