### Playing the computer, or a friend on one device.

opponent =
    { $opponent ->
        [easy] Easy
        [casual] Casual
        [rulebook] Rulebook
        [sharp] Sharp
        [perfect] Perfect
        [master] Master
        [1] Tiny
        [3] Shy
        [5] Clever
        [7] Bold
        [8] Wizard
       *[9] King
    }
opponent-describe =
    { $opponent ->
        [easy] Only thinks about its own move.
        [casual] Thinks about your answer too.
        [sharp] Thinks three moves ahead.
       *[master] Never makes a mistake.
    }
opponent-matched = Match my level
opponent-matched-describe = Gets harder as you win, and easier as you lose.
opponent-strength = Level { $rank } of { $all }.
opponent-button = Opponent { opponent }. You play { mark-name }
opponent-levels = From easiest to hardest
opponent-sides = Your side
opponent-side = Play { $mark }
offer-too-easy = Too easy?
offer-too-hard = Too hard?
offer-try = Try { opponent }
offer-only-draws = Only draws?
offer-try-game = Try { $game }

## The status line.

turn =
    { $player ->
        [you] Your turn.
        [computer] Computer’s turn.
       *[name] { $player }’s turn.
    }
result-win =
    { $player ->
        [you] You win!
        [computer] Computer wins.
       *[name] { $player } wins!
    }
result-draw = It’s a draw.
play-you-against = You are { mark-name }, against { opponent }.
play-again =
    { $by ->
        [keys] Press Enter to play again.
       *[touch] Tap the board to play again.
    }
play-off-the-record = With help, this round won’t go on your record.
play-can-restore = Undo brings back your unfinished round.
play-retry-begun = This is practice. The score stays as it is.
play-retry-ended = That was practice, so the score stays the same.
play-linked = Rounds from a link don’t go on your record.
play-helped = You had help, so it’s not on your record.
play-started = New round.
play-undone =
    { $moves ->
        [one] Took back one move.
       *[other] Took back your move and the reply.
    }
play-restored = Your round is back.
play-hint = Hint.
play-seeking-hint = Looking for a good move…
play-tally = Score: X { $x }, O { $o }, draws { $draws }.
play-score-against = Against { opponent }: won { $wins }, lost { $losses }, drawn { $draws }.
play-score-reset = Score reset.
play-praise = Well played!
play-first-win = Your first win against { opponent } earns a stamp!
play-first-draw = Nobody can beat { opponent }, so this draw earns a stamp!
play-lapse = { mark-name } lost at move { $number } (dotted ring). Try the solid ring.

## Why a move or a button did nothing.

refused-wait = Wait a moment.
refused-round-over = The round is over.
refused-nothing-to-undo = Nothing to undo.
refused-taken = { place-first } is taken by { $mark }.
refused-other-board = The last move sent { $mark } to the { small-board } board. Play there.
refused-closed = The { small-board } board is closed. Choose an open one.

## Who plays, and the score.

mode-switch = Who is playing
mode-computer = Computer
mode-two-players = Two players
mode-online = Online
card-name =
    { $player ->
        [you] You
        [computer] Computer
        [X] Player X
        [O] Player O
       *[name] { $player }
    }
score = Score
score-wins = { mark-name } wins
score-draws = Draws
score-won = Won
score-lost = Lost
score-drawn = Drawn
score-streak = Streak
score-unbeaten = Unbeaten
score-best = Best
score-opponent = Opponent
record-title = You against the computer
record-all-rounds = All rounds
record-reset = Reset score
record-reset-question = Reset the score?
record-reset-consequence = Every count and streak in this game goes back to zero, and its rating starts again. You can’t undo this.

## A match.

match-title = Match
match-wins = Wins
match-length = First to { $target }
match-length-legend = First to
match-length-choice =
    { $target ->
        [one] { $target } win
       *[other] { $target } wins
    }
match-name-field = { mark-name }’s name (optional)
animal =
    { $face ->
        [bear] Bear
        [cat] Cat
        [dog] Dog
        [fish] Fish
        [fox] Fox
        [frog] Frog
        [lion] Lion
        [mouse] Mouse
        [panda] Panda
       *[rabbit] Rabbit
    }
match-animal-field = { mark-name }’s animal
match-no-animal = No animal
match-start = Start match
match-save = Save changes
match-start-again = Start again from 0–0
afresh-question = Start again from 0–0?
afresh-consequence = Both cards go back to zero. Your rounds stay in History.
afresh-button = Start again
match-end = End this match
match-end-question = End this match?
match-end-consequence = Nobody wins it, and its score is lost. Its rounds stay in History.
match-ended = The match has ended.
match-target-refused = { $name } already has that many wins, so the match stays first to { $target }.
match-won = { $name } wins the match!
match-rematch =
    { $by ->
        [keys] Press Enter for a rematch.
       *[touch] Tap the board for a rematch.
    }
match-score = First to { $target }: { $x } { $x-wins }, { $o } { $o-wins }.
