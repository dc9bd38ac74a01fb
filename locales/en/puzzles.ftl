### Puzzles of every kind. $solver and $other are marks.

puzzle-solved = Solved!
puzzle-refuted = Not that one.
puzzle-keep-going = Good. Keep going.
puzzle-tap-for-next =
    { $by ->
        [keys] Press Enter for the next puzzle.
       *[touch] Tap the board for the next puzzle.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] Press Enter to try again.
       *[touch] Tap the board to try again.
    }
puzzle-choose-next = Choose Next for another puzzle.
puzzle-solution = The solution.
puzzle-solution-moves = Your moves: { $moves }.
puzzle-solution-ringed = Your moves have rings around them.
puzzle-choose-retry = Choose Retry first.

## The classic puzzles.

goal =
    { $goal ->
        [block] Block
        [win-in-two] Win in 2
        [avoid-fork] Avoid fork
       *[win-in-three] Win in 3
    }
goal-task =
    { $goal ->
        [block] Block the line.
        [win-in-two] Win in two moves.
        [avoid-fork] Avoid the fork.
       *[win-in-three] Win in three moves.
    }
goal-met =
    { $goal ->
        [block] You stopped { $other }’s line.
        [avoid-fork] { $other } has no fork now.
       *[win] { $other } could not stop you.
    }
goal-switch = Kind of puzzle
goal-progress = { $solved } of { $all }
puzzle-start = Puzzle { $number } of { $all }. You are { $solver }.
puzzle-from-a-link = Moves from a link don’t count. Retry to solve it yourself.
puzzle-all-solved = You have solved all { $all } puzzles. Well played!
puzzle-set-solved = You have finished the set: all { $all } of “{ goal }”.
puzzle-other-wins = { $other } wins.
puzzle-other-forks = { $other } makes a fork: two ways to win.
puzzle-other-forces = { $other } can now force a win.
puzzle-too-slow = That still wins, but more slowly. { goal-task }
puzzle-other-draws = Now { $other } can get a draw.
progress = Progress
progress-dot = Puzzle { $number }
progress-dot-solved = Puzzle { $number }, solved
progress-all = You have solved all { $all }. Well played!
progress-with-this = { $solved } of { $all } solved, this one too
progress-so-far = { $solved } of { $all } solved
progress-reset-question = Reset your progress?
progress-reset-consequence = Every puzzle counts as unsolved again. This can’t be undone.
progress-reset = Progress reset.

## A forced win, daily or endless.

forced-task =
    { $moves ->
        [1] Win with this move.
       *[other] Win in { $moves } moves.
    }
forced-start = You are { solver-name }.
forced-by-threats = Attack with fours and open threes.
forced-other-wins = { other-name } wins with that answer.
forced-drawn = The round ends in a draw.
forced-no-win =
    { $moves ->
        [0] That was your last move, and it didn’t win.
        [1] After { other-name }’s answer, your last move can’t win.
       *[other] After { other-name }’s answer, you can’t win in the { $moves } moves you have left.
    }
forced-no-win-by-threats = After { other-name }’s answer, fours and open threes can’t win in time.

## A game's endless puzzles.

practice-number = Puzzle { $number }
practice-counts = Your puzzles
practice-tried = Tried
practice-new = Still new
practice-start-again = You are { solver-name }. You have tried this one, so it isn’t rated.
practice-helped = With help, this one won’t change your rating.
practice-unrated = Only a first try without help is rated.
practice-first-try-counted = Your first try counted.
practice-loading = Fetching a puzzle…
practice-failed = The puzzle didn’t load. Check your connection, and press Next.
practice-more = More puzzles

## The daily puzzle.

weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
daily-date = { weekday } { $day } { month }
daily-switch = Day
daily-counts = Daily puzzles
daily-count-solved = Solved
daily-warm-up = A quick one to warm up. You are { $solver }.
daily-warmed-up = Now you are ready for the daily puzzle.
daily-start-solved = You have solved this one. You are { $solver }.
daily-start-skipped = You are { $solver }. You missed this day while traveling, so it still counts.
daily-start-late = You are { $solver }. An earlier day doesn’t add to your streak.
daily-come-back = Come back tomorrow for the next one.
daily-today-to-play = Today’s puzzle is still to play.
daily-today-ready = Today’s puzzle is ready too.
daily-yesterday-waits = This is today’s puzzle. Press Earlier to finish yesterday’s.
daily-helped = With help, this one won’t add to your streak.
daily-solved-with-help = You got it with help.
daily-tries =
    { $tries ->
        [1] You got it on the first try!
       *[other] You got it in { $tries } tries.
    }
daily-shared = Tic Tac Toe daily, { $date }: { $game }
daily-shared-tries =
    { $tries ->
        [1] Solved on the first try!
       *[other] Solved in { $tries } tries.
    }
daily-shared-with-help = Solved with help.
daily-shared-streak =
    { $days ->
        [one] { $days } day in a row.
       *[other] { $days } days in a row.
    }
daily-copied = Result copied.
daily-no-earlier = This is the first daily puzzle.
daily-no-later = The next puzzle comes tomorrow.
daily-wrong-clock = This device’s date is before the first daily puzzle, on 21 December 2026. Here is that one.
daily-date-malformed = That link doesn’t work: “date” must be a date such as 2026-12-22. Here is today’s puzzle.
daily-date-too-early = There is no puzzle before the first, on 21 December 2026. Here is today’s.
daily-date-too-late = That day hasn’t come yet. Here is today’s puzzle.
