reverse-name = Reverse
reverse-twist = Three in a row loses.
reverse-lost = { player-first } made three in a row, and that loses.

## Its pages.

reverse-sentence = Everything upside down: whoever makes three in a row loses.
reverse-title = Reverse tic tac toe: three in a row loses
reverse-description = Tic tac toe in which whoever makes a line loses. Play the computer or a friend.
reverse-analysis-title = Reverse tic tac toe: review and analysis
reverse-analysis-description = Go through a round of Reverse tic tac toe: see who was winning, find the move that turned it, and try the computer’s choices.
reverse-preview = Reverse: three in a row loses
reverse-rule-loses = Whoever makes three in a row loses. Here X has lost.
reverse-tip-opening = Open in the center. Every other square loses.
reverse-tip-mirror = Then answer each mark with the square opposite.
