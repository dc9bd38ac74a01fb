### Playing the computer, or a friend on one device.

opponent =
    { $opponent ->
        [easy] Easy
        [casual] Casual
        [rulebook] Rulebook
        [sharp] Sharp
        [perfect] Perfect
       *[master] Master
    }
opponent-describe =
    { $opponent ->
        [easy] Sees only its own move.
        [casual] Sees your reply too.
        [sharp] Sees three moves ahead for each side.
       *[master] Plays perfectly.
    }

## The status line.

turn =
    { $player ->
        [you] Your turn.
        [computer] Computer’s turn.
        [friend] Your friend’s turn.
       *[name] { $player }’s turn.
    }
result-win =
    { $player ->
        [you] You win!
        [computer] Computer wins.
        [friend] Your friend wins.
       *[name] { $player } wins!
    }
result-draw = It’s a draw.
play-you-against = You are { $mark }, against { opponent }.
play-again = Tap the board to play again.
play-off-the-record = Hint or Undo takes this round off your record.
play-can-restore = Undo brings back your unfinished round.
play-retry-begun = Another try. The loss stays counted.
play-retry-ended = A retry: score unchanged.
play-linked = From a link: record unchanged.
play-helped = With help: record unchanged.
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
play-score-reset = Score reset.
play-offer-harder = Try a harder opponent: { opponent }
play-offer-easier = Try an easier opponent: { opponent }

## Why a move or a button did nothing.

refused-wait = Wait a moment.
refused-round-over = The round is over.
refused-nothing-to-undo = Nothing to undo.
refused-taken = { place-first } is taken by { $mark }.
refused-other-board = The last move sent { $mark } to the { small-board } board. Play there.
refused-closed = The { small-board } board is closed. Choose an open one.

## Who plays, and the score.

mode-switch = Who is playing
mode-side = Play { $mark }
mode-side-caption = vs computer
mode-two-players = Two players
mode-two-players-caption = one device
mode-online = Play a friend
mode-online-caption = by link
score = Score
score-wins = { $mark } wins
score-draws = Draws
score-won = Won
score-lost = Lost
score-drawn = Drawn
score-streak = Streak
score-unbeaten = Unbeaten
score-best = Best
score-opponent = Opponent

## Settings.

settings-title = Settings
settings-opponents = Computer opponent
settings-keys-only = Keys only on the board
settings-keys-only-more = Shortcuts work only while a square has focus.
settings-reset-question = Reset the score?
settings-reset-consequence = Every count and streak of this game goes back to zero. This can’t be undone.

## A match.

match-title = Match
match-start-one = Start one
match-length = First to { $target }
match-length-legend = First to
match-length-choice =
    { $target ->
        [one] { $target } win
       *[other] { $target } wins
    }
match-name-field = { $mark }’s name (optional)
match-start = Start match
match-save = Save changes
match-start-again = Start again from 0–0
match-end = End this match
match-ended = The match is off.
match-won = { $name } wins the match!
match-rematch = Tap the board for a rematch.
match-score = First to { $target }: { $x } { $x-wins }, { $o } { $o-wins }.
