### What surrounds any board.

table-rules = Rules
rules-turns = Take turns to put your mark on an empty square.
rules-three-wins = Three in a row wins: across, down or corner to corner.
rules-full = If the board fills up with no line, it’s a draw.
rules-more = Read more
more = More
sound-on = Sound on.
sound-off = Sound off.
link-copied = Link copied.
copy-title = Copy this
copy-by-hand = The browser wouldn’t copy it, so it is selected for you to copy.
full-screen = Full screen
settings-title = Settings
settings-keys-only = Keys only on the board
settings-keys-only-more = Shortcuts work only while you are on a square.
settings-sound = Sound and buzz
settings-reactions = Show reactions
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
number-the-squares = Number the squares
loading = Loading the game…
computer-stalled = Your computer opponent has stopped loading. Check your connection, and try again.
computer-failed = Your computer opponent didn’t load. Check your connection, and try again.
computer-too-old = This browser is too old for this game’s computer. Update it, or play the classic game or a friend.
computer-retry = Try again

## Without the wasm.

no-script = The game’s script isn’t running.
no-script-export = Without it, this page can’t be played.
no-script-play = Without it, you can play, but there is no score or sound.
no-script-game = Without it, this game can’t be played.
no-script-analysis = Without it, moves go through the server, and Hide answers and Copy link are off.
no-script-review = Without it, no move can be tried or judged.
no-script-puzzles = Without it, you can solve puzzles, but your progress is not kept.
no-script-practice = Without it, no puzzle can be shown.
no-script-daily = Without it, the day’s puzzle can’t be shown.
no-script-lessons = Without it, no lesson can be played.
no-script-online = Without it, a room can’t be made or played in.
no-script-history = Without it, your history can’t be shown.
