### The worksheets on the page for teachers. Its plans are in `articles/teachers.md`.

sheet-print = Print this sheet
sheet-answers = Answers: fold under or cut off

sheet-never-lose = Never lose
sheet-never-lose-lead = Draw a ring in every square that does what is asked. There may be more than one.
sheet-task =
    { $aim ->
        [win] { $mark } to move. Win at once.
        [fork] { $mark } to move. Make a fork.
       *[safe] { $mark } to move. Don’t lose.
    }

sheet-minimax = Think like a computer
sheet-minimax-lead = X is to move. Imagine X in each empty square, and then the best play by both sides. Write +1 there if X wins, 0 for a draw, and −1 if O wins. Draw a ring round the highest score.

sheet-tournament = My tournament
sheet-tournament-lead = Fill in a line after each round. A win is worth 2 points, and a draw 1. With equal points, whoever has more wins is ahead.
sheet-question =
    { $sum ->
        [points] You win 4 rounds, draw 3 and lose 2. How many points do you have?
        [tie] Fox has 3 wins. Bear has 2 wins and 2 draws. Who is ahead?
       *[ways] You have 6 points after 4 rounds. What were your results? Find both ways.
    }
sheet-answer =
    { $sum ->
        [points] 11 points.
        [tie] Fox. Both have 6 points, and Fox has more wins.
       *[ways] 3 wins and a loss, or 2 wins and 2 draws.
    }
