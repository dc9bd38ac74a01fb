### Hints, analysis and the review of a round, in words that a child can follow.

## The one or two squares that were better than the move played.

better =
    { $better-square ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
        [center] center
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
       *[bottom-right] bottom right
    }
better-first =
    { $better-square ->
        [top-left] Top left
        [top-middle] Top middle
        [top-right] Top right
        [middle-left] Middle left
        [center] Center
        [middle-right] Middle right
        [bottom-left] Bottom left
        [bottom-middle] Bottom middle
       *[bottom-right] Bottom right
    }
second =
    { $second-square ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
        [center] center
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
       *[bottom-right] bottom right
    }
better-squares =
    { $choice ->
        [edges] any edge
        [corners] any corner
        [single] { better }
       *[pair] { better } or { second }
    }
better-squares-first =
    { $choice ->
        [edges] Any edge
        [corners] Any corner
        [single] { better-first }
       *[pair] { better-first } or { second }
    }

## Hints in the classic game. $other is the other side's mark.

hint-wins = { square-first } wins: it makes three in a row.
hint-blocks-and-forks = { square-first } blocks { $other }’s line, and makes a fork: two ways to win at once.
hint-blocks = { square-first } blocks { $other }’s line.
hint-forks = { square-first } makes a fork: two ways to win at once.
hint-forces-win = { square-first } leads to a win, whatever { $other } does.
hint-prevents-fork = { square-first } stops { $other } from making a fork.
hint-holds-draw = Play { square } and you can still get a draw.
hint-lasts-longest = You lose if { $other } plays well, but { square } lasts longest.
hint-loses-to-fork = Every move loses to { $other }’s fork: { square } blocks only one line.
hint-loses-anyway = Every move loses if { $other } plays well, so { square } is as good as any.

## Hints in the other games.

hint-estimate = The best move looks to be { place }.
hint-win =
    { $moves ->
        [1] Play { place } to win.
       *[other] Play { place } to win in { $moves } moves, whatever { other-name } does.
    }
hint-draw = Play { place } and you can still get a draw.
hint-loss = Every move loses if { other-name } plays well, but try { place }.

## A move, judged.

judged-missed-win = Move { $number }: { player } played { square } and missed a win.
judged-missed-block = Move { $number }: { player } played { square } and missed a block.
judged-allowed-fork = Move { $number }: { player } played { square } and allowed a fork.
judged-allowed-forced-win = Move { $number }: { player } played { square } and allowed a sure win.
judged-missed-fork = Move { $number }: { player } played { square } and missed a fork.
judged-missed-forced-win = Move { $number }: { player } played { square } and let a win slip.
judged-slower-win = Move { $number }: { player } played { square }, a slower win than { better-squares }.
judged-best = Move { $number }: { player } played { square }, and no move is better.
judged-would-have-won = { better-squares-first } would have won.
judged-would-have-drawn = { better-squares-first } would have drawn.
judged-let-off = The computer let you off.
judged-flawless = Nobody went wrong. That was perfect play.
slip-played = Move { $number }: { player } played { place }.
slip-chose = The choice: { player } played { place }.
# $other is the other side's mark, and $line how many in a row win.
flaw =
    { $flaw ->
        [missed-win] That misses a win.
        [missed-block] That misses a block.
        [made-a-line] That makes a line, which loses.
        [left-open-three]
            { $line ->
                [4] That leaves { other-name } two in a row with both ends free.
               *[other] That leaves { other-name } three in a row with both ends free.
            }
        [allowed-double-threat] That lets { other-name } get two ways to win at once.
        [missed-double-threat] That misses getting two ways to win at once.
        [allowed-four]
            { $line ->
                [4] Now { other-name } can get three in a row and force a block.
               *[other] Now { other-name } can get four in a row and force a block.
            }
        [allowed-open-three]
            { $line ->
                [4] Now { other-name } can get two in a row with both ends free.
               *[other] Now { other-name } can get three in a row with both ends free.
            }
        [sent-to-win] That lets { other-name } play in a board that wins the round.
        [sent-to-take] That lets { other-name } win a small board.
        [gave-free-choice] That lets { other-name } play in any open board.
       *[missed-board] That misses winning a small board.
    }
slip-loses =
    { $moves ->
        [one] { leader-name } can then win in { $moves } move.
       *[other] { leader-name } can then win in { $moves } moves.
    }
slip-draws = It only draws.
slip-estimate = { mark-name }’s chances fall from { $before }% to { $after }%.
slip-better-wins = Playing { place } would have won.
slip-better-draws = Playing { place } would have drawn.
slip-better-estimate = Playing { place } looks better.
lost-here = Every move loses here.
lost-since = Every move loses here: look back at move { $number }.
lost-from-the-opening = Every move loses here: the opening move had already won.
turning-none = No one move decided this round.
reviewing-first = The review isn’t finished yet. Try again in a moment.
reviewing = Reviewing the round…

## How a position stands. Only what is proven is worded as certain.

outlook-classic-draw = Best play leads to a draw.
outlook-win =
    { $moves ->
        [one] { leader-name } can force a win in { $moves } move.
       *[other] { leader-name } can force a win in { $moves } moves.
    }
outlook =
    { $stand ->
        [drawn] a draw with best play
        [won]
            { $moves ->
                [0] { leader-name } wins at once
               *[other] { leader-name } wins in { $moves }
            }
       *[estimate] { $percent }% for { mark-name }
    }
outlook-sentence =
    { $stand ->
        [drawn] A draw with best play.
        [won]
            { $moves ->
                [0] Any move makes a line.
               *[other] { outlook-win }
            }
        [even] It looks even: { leader-name } has { $percent }%.
       *[ahead] { leader-name } seems ahead, with { $percent }%.
    }

## Retrying one's mistakes.

retry-mistake = Mistake { $number } of { $all }.
retry-posed = The move played here was { place }. Find a better move.
retry-checking = Checking…
retry-wrong = Not that one.
retry-better = Better, but not the best.
retry-skip = Press Forward to skip this one.
retry-right = That’s a good move!
retry-next =
    { $by ->
        [keys] Press Enter for the next.
       *[touch] Tap the board for the next.
    }
retry-back =
    { $by ->
        [keys] Press Enter to go back.
       *[touch] Tap the board to go back.
    }
retry-last = That was the last.
retry-none = There is no mistake to retry in this round.

## On the board, and in the list of moves.

value-verdict =
    { $verdict ->
        [win] win
        [draw] draw
       *[loss] loss
    }
value-length = in { $moves }
value-remark = { value-verdict } { value-length }
value-tag =
    { $tag ->
        [played] played
        [better] better
        [favored] favored
       *[candidate] candidate
    }
moves-number = move { $number }
moves-list = Moves
moves-grade =
    { $grade ->
        [inaccuracy] small mistake
        [blunder] big mistake
       *[mistake] mistake
    }
moves-turning-point = { $flag }, turning point
best-moves = The computer’s choices

## The chart.

chart-name = Who was winning.
chart-ahead = { mark-name } ahead
chart-progress = Review
chart-in-words = The chart in words
chart-stand =
    { $stand ->
        [unknown] not yet reviewed
        [drawn] best play draws
        [won] { leader-name } has a sure win
        [even] it looks even
       *[ahead] { leader-name } seems ahead
    }
chart-stretch =
    { $moves ->
        [1] Move { $to }: { chart-stand }.
       *[other] Moves { $from } to { $to }: { chart-stand }.
    }

## Stepping through.

analysis-no-earlier-move = No earlier move.
analysis-no-later-move = No later move.
analysis-cleared = The board is cleared. Press Back to get your round again.
analysis-brought-back = The round is back.
analysis-as-played = Back in the round as played.
analysis-empty = Empty board.
analysis-values-hidden = Answers hidden.
analysis-values-shown = Answers shown.
analysis-line-ended = There are no more moves to show.
analysis-opener-switch = Who opens
analysis-opener = { $mark } opens
analysis-opener-caption = from an empty board
analysis-play-on = Play from here
analysis-to-room = Back to room
analysis-to-tournament = Back to tournament
analysis-chances-shown = Each move’s chances are on the board.
analysis-chances-hidden = The chances are hidden.
moves-tried = Other moves tried

## Think deeper. Its depth counts both sides’ moves.

deeper-stop = Stop
deeper-begun = Thinking…
deeper-thinking = Thinking, at depth { $depth }.
deeper-stopped = Stopped at depth { $depth }.
deeper-finished = Finished at depth { $depth }.
deeper-failed = The search didn’t load. Check your connection, and try again.
deeper-best = Best: { $name }, { $outlook }.
