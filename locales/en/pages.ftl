### What every page shares, and each page's name in the menu, title and description.
### Only `scripts/artwork` reads a message whose id ends in "preview": it is the headline of a link's picture.

site-name = Tic Tac Toe
site-description = Play the computer or a friend, and learn never to lose.
site-preview-alt = A tic tac toe board beside the words “{ site-name }”
site-skip = Skip to content
site-navigation = Main
site-menu = Menu
site-language = Language
site-language-offline = You need a connection to open this language for the first time.
site-waiting-turns = Waiting for you:
door-games = Games
door-online = Online
door-puzzles = Puzzles
door-learn = Learn
more-games = More to play
site-install = Install the game
site-promise = Free to play. No account, no ads, no tracking.
site-wrong-base = This site was exported to be served at { $base }, so it can’t find its files here. Move it there, or export it again with
update-ready = A new version is ready.
update-announcement = A new version is ready. Reload and Later come after the main navigation.
update-now = Reload
update-later = Later
fresh-install = Played in Safari before? This app keeps its own score. Save a backup from History in Safari, and restore it here.
fresh-install-restore = Restore a backup
fresh-install-decline = No thanks

## Each page.

page-games = All games
page-games-title = Six tic tac toe games: classic, Ultimate, big boards and more
page-games-description = Classic tic tac toe, Ultimate, Gomoku, big boards, Vanishing and Reverse. Free, with no account, and offline too.
games-preview = Six games, from classic to Ultimate

page-puzzles = Classic puzzles
page-puzzles-title = Tic tac toe puzzles: blocks, forks and forced wins
page-puzzles-description = Tic tac toe puzzles from easy to hard: block a line, win in two, avoid a fork and win in three. Free, with no account.
puzzles-preview = Find the winning move

page-practice =
    { $game ->
        [ultimate] Ultimate puzzles
        [big] Five in a row puzzles
        [gomoku] Gomoku puzzles
       *[vanishing] Vanishing puzzles
    }
page-practice-title = { page-practice }: tic tac toe at your level
page-practice-description = { page-practice }: one forced win after another, from short ones to a win in { $longest }, with hints and a rating. Free, and offline too.

page-history = History
page-history-title = Your tic tac toe history, totals and backup
page-history-description = Review your latest rounds, see your wins, draws and losses against each opponent, and save or restore a backup. It all stays in your browser.
history-preview = Your rounds and your record

page-learn = Lessons
page-learn-title = Learn tic tac toe by playing: short lessons for beginners
page-learn-description = Short lessons on the board, from finishing a line to never losing, and then Ultimate and Gomoku. Earn three stars in each. Free, with no account.
learn-preview = Learn by playing

page-guide = Guide
page-guide-title = How to play tic tac toe: rules, controls and scoring
page-guide-description = The rules of tic tac toe, every control, how scores work, four common mistakes, and the habits of players who never lose.
guide-preview = How to play

page-strategy = Strategy
page-strategy-title = Tic tac toe strategy: openings, forks and perfect play
page-strategy-description = The best reply to every opening, how to make and stop forks, the opposite-corners trap, and how minimax plays perfectly.
strategy-preview = How never to lose

page-faq = FAQ
page-faq-title = Tic tac toe FAQ: scores, offline play and privacy
page-faq-description = Where your score is saved, whether the computer can be beaten, how to install the game, and how to play by keyboard or screen reader.
faq-preview = Questions and answers

page-teachers = Teachers
page-teachers-title = Tic tac toe for teachers: three lesson plans with worksheets
page-teachers-description = 20-minute lessons for a class, on how never to lose and how a computer plays. Each has a worksheet with answers. Free, with no account.
teachers-preview = Three lessons for your class

page-about = About
page-about-title = About Tic Tac Toe
page-about-description = A small, free, open-source tic tac toe game, built in Rust. It has no account, no ads and no tracking.
about-preview = A small game, made with care

page-online = Play online
page-online-title = Play tic tac toe online, with a friend or someone new
page-online-description = Find an opponent, or send a friend a link, in any of six games. With a clock or without. No account and no chat.
online-preview = Play a friend anywhere, by link

page-tournament = Tournament
page-tournament-title = Host a tic tac toe tournament for a class or a club
page-tournament-description = One code on the projector, and everyone plays at once. Live standings and a podium, for up to 500 players. Free, with no account.
tournament-preview = A tournament for the whole class

page-daily = Daily puzzle
page-daily-title = Daily tic tac toe puzzle: find the forced win
page-daily-description = One puzzle a day in Ultimate, five in a row or Vanishing, harder from Monday to Sunday. Keep a streak, with no account.
daily-sentence = A new one every day. Can you find the win?
daily-preview = One forced win a day

page-analysis = Analysis
analysis-preview = See what every move is worth

page-not-found-title = Page not found | Tic Tac Toe
page-not-found-description = There is no page at this address.

## A game's pages. $game is its name.

game-how-to-play = How to play { $game }
game-analysis-heading = { $game } analysis
game-back = Back to { $game }

## A game in a frame on another site.

embed-title = Play: { $game }
embed-new-tab = (opens in a new tab)
embed-code = HTML for your own site
