vanishing-name = Vanishing
vanishing-twist = Your fourth mark erases your first.
vanishing-out-of-moves = A hundred moves went by with no line.
vanishing-repeated = The same position came up three times.
vanishing-going = { $mark } on { square } is about to go.
vanishing-gone = { $mark } on { square } has gone.
vanishing-cell-going = about to go

## Its pages.

vanishing-sentence = Only three marks each: your fourth removes your oldest.
vanishing-title = Vanishing tic tac toe: only three marks each
vanishing-description = Tic tac toe in which your fourth mark removes your oldest, so the board never fills. Play the computer or a friend.
vanishing-analysis-title = Vanishing tic tac toe: review and analysis
vanishing-analysis-description = Go through a round of Vanishing tic tac toe: see who was winning, find the move that turned it, and try the computer’s choices.
vanishing-preview = Vanishing: only three marks each
vanishing-rule-three = You keep only three marks. Your oldest one fades.
vanishing-rule-fourth = When you play a fourth, the oldest vanishes.
vanishing-tip-opening = Open on an edge. With perfect play, that wins.
vanishing-tip-oldest = Don’t count on your oldest mark. The marked square looks like a line, but the top left X goes first.
