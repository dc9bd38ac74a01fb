### Lessons. The learner is always X. Write for a child, and show a word such as "fork" before using it.

lessons-heading = Learn by playing
lessons-lead = Each lesson takes a minute or two. Make no mistake to get three stars.
lessons-then-puzzles = Try what you have learned.

## By lesson.

lesson-title =
    { $lesson ->
        [finish] Finish your line
        [block] Block their line
        [opening] The first move
        [fork] Make a fork
        [stop-fork] Stop a fork
        [draw] Never lose
        [send] Where a move sends
        [free-moves] Free moves
        [giving-up] Giving up a board
        [fours] Fours and open threes
        [two-threats] Two threats at once
        [run] A run of fours
        [defend] Defending
       *[winning-line] The winning line
    }
# While the computer shows the idea.
lesson-idea =
    { $lesson ->
        [finish] X has two in a line.
        [block] O has two in a line.
        [opening] X goes first, and O answers.
        [fork] X gets two ways to win with one move.
        [stop-fork] O wants a fork, so X makes O block.
        [draw] Two careful players always draw.
        [send] X plays a top right square. See where O must go.
        [free-moves] X sends O to a board that is already won.
        [giving-up] X sends O to a board where O has two in a line.
        [fours] Black has three in a row, with room at both ends.
        [two-threats] Black makes two open threes with one stone.
        [run] White has an open three, but Black keeps White busy blocking fours.
        [defend] White has an open three.
       *[winning-line] X has won two small boards in a line.
    }
# After that, and again at the lesson's end. A test plays by the classic ones, to the letter.
lesson-rule =
    { $lesson ->
        [finish] When you have two in a line, play the third square and win.
        [block] When they have two in a line, take the third square. But if you can win, win first.
        [opening] Take the center if it is free. If not, take a corner.
        [fork] Two ways to win at once is called a fork. They can block only one.
        [stop-fork] Stop their fork, or keep them busy blocking you. Check that their block won’t give them a fork.
        [draw] Each turn, ask: can I win? Must I block? Can I fork? Must I stop a fork?
        [send] The square that you play picks the small board where they must play.
        [free-moves] Whoever is sent to a won or full board may play anywhere. That is a free move.
        [giving-up] Look before you send them. If you must give up a board, give one that can’t win them the round.
        [fours] That was an open three. It grew into an open four, and they can block only one end.
        [two-threats] Look for a point where two of your lines cross. They can block only one.
        [run] A four must be blocked at once. So each four gives you another stone, to build the next.
        [defend] Block a four or an open three at once, unless you can win first.
       *[winning-line] Three small boards in a line win the round.
    }

## By kind of task.

# A headline: one line of a phone.
lesson-task =
    { $kind ->
        [finish] Win the round.
        [block] Stop O’s line.
        [win-first] Win or block?
        [center] You go first.
        [reply] Answer O’s move.
        [fork] Make a fork, and win.
        [stop-fork] Don’t let O fork.
        [draw] Get a draw.
        [send] Send O to a board.
        [take] Win a small board.
        [no-free-move] Give O no free move.
        [keep] Give O no board.
        [give-up] Give up the right board.
        [save] Don’t let O win.
        [win-round] Win the round.
        [five] Make five.
        [not-six] Five, not six.
        [open-four] Win in two moves.
        [two-threes] Win in three moves.
        [two-fours] Win in two moves.
        [four-three] Win in three moves.
        [run] Win with fours.
        [block-four] Stop White’s five.
        [block-three] Stop an open four.
        [stop-two] Stop two threats.
        [race] Win or block?
       *[win-in-two] Win in two moves.
    }
lesson-tip =
    { $kind ->
        [finish] Make three X in a line.
        [block] O has two in a line.
        [win-first] You both have two in a line.
        [center] Take the square that is on the most lines.
        [reply] Is the center free?
        [fork] Find a square that gives you two ways to win.
        [stop-fork] Which square would give O two ways to win?
        [draw] O never makes a mistake. Play the whole round without losing.
        [take] You have a free move, so you may play in any open board.
        [no-free-move] Don’t send O to a board that is won.
        [keep] Don’t send O to a board where O has two in a line.
        [give-up] You can’t save every board. Make sure that O can’t win the round.
        [save] O needs only one more small board.
        [win-round] Win the small board that makes three in a line.
        [five] You are Black, and you have four in a line.
        [not-six] Only exactly five wins. Count before you play.
        [open-four] Make four in a row with both ends free.
        [two-threes] Make two open threes, and then an open four.
        [two-fours] Make two fours with one stone.
        [four-three] Make a four and an open three with one stone.
        [run] White has an open three, so make a four with every move.
        [block-four] White has four in a line.
        [block-three] An open three may have a gap in it.
        [stop-two] Where would White get two open threes at once?
        [race] You both have an open three.
       *[win-in-two] Send O to a board where nothing can stop you.
    }
lesson-send-to = Make O play in the { small-board } board.
# After a wrong move and its answer, unless O has won or has a fork.
lesson-wrong =
    { $kind ->
        [finish] You had a win, and now O has blocked it.
        [win-first] You could have won. A win comes before a block.
        [center] O took the center. It is on four lines, more than any other square.
        [fork] That gave you no fork, so O had time to stop you.
        [send] That sent O to another board. Your square’s place picks the board’s place.
        [take] That won no small board. Look for two X in a line.
        [no-free-move] That sent O to a won board, so O could play anywhere.
        [keep] That let O win a small board.
        [win-round] That didn’t make three small boards in a line.
        [five] You had a win, and now White has blocked it.
        [not-six] That wasn’t exactly five, and White has blocked your other line.
        [open-four] That made no open four, so White had time to block.
        [two-threes] White had time to defend. Two open threes come first, and then an open four.
        [two-fours] That wasn’t two fours, so White had time to block.
        [four-three] White had time to defend. A four and an open three come first, and then an open four.
        [run] That broke the run. Each four must help to build the next.
        [block-three] Now White has an open four, and you can block only one end.
        [stop-two] Now White has two open threes, and you can block only one.
        [race] You could have made an open four first, and won.
       *[win-in-two] After O’s answer, you can’t win with your next move.
    }
lesson-missed-finish = You were one move from winning. Look again!
lesson-lost = O made three in a line, and wins.
lesson-lost-stones = White made five in a row, and wins.
lesson-lost-ultimate = That let O win a third small board in a line, and the round.
lesson-forked = Now O has two ways to win, and you can block only one.

## Any lesson.

lesson-named = { $title }.
lesson-watch = Watch.
lesson-now-you = Now you try!
lesson-right = Well done!
lesson-done = Lesson done!
lesson-see-why = Watch what happens next.
lesson-hint = Try { place }.
lesson-step =
    { $number ->
        [0] The idea
       *[other] Task { $number } of { $all }
    }
lesson-stars = Stars: { $stars } of { $all }.
lesson-go-on =
    { $by ->
        [keys] Press Enter to go on.
       *[touch] Tap the board to go on.
    }
lesson-to-next =
    { $by ->
        [keys] Press Enter for the next lesson.
       *[touch] Tap the board for the next lesson.
    }
lesson-to-puzzles =
    { $by ->
        [keys] Press Enter for the puzzles.
       *[touch] Tap the board for the puzzles.
    }
