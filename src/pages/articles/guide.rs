//! `/guide`: how to play.

use engine::Opponent;
use leptos::prelude::*;
use rules::{Board, Classic, Line, Mark};

use super::{
    article::{Article, Link},
    diagram::{Diagram, Figures},
    figures::{CATS_GAME, CENTER_GIVEN_UP, EARLY_EDGE, FORK_MADE, MUST_BLOCK, WIN_BEFORE_BLOCK},
};
use crate::{
    pages::shell::{key_list::KeyList, site::Site},
    state::{board_kind::BoardKind, commands::Activity, keymap::Keymap},
    text::{board::line_name, play::table::opponent_name, sentence::fill, words::Words},
};

/// A question to ask on each turn, and what to do if the answer is yes. The tests play by these very words.
pub const HABITS: [(&str, &str); 6] = [
    (
        "Is this the second move of the round?",
        "Answer the center with a corner, and anything else with the center.",
    ),
    ("Can I win now?", "Do it. A win comes before a block."),
    ("Can they win next?", "Block."),
    ("Can I fork?", "Make two threats at once."),
    (
        "Could they fork next?",
        "Leave them no fork, or make a threat that must be blocked. Rule out any threat whose block would be a fork.",
    ),
    ("Is there still a choice?", "Take the center if you can, then a corner, then an edge."),
];

pub fn content() -> String {
    view! {
        <Article heading="How to play" lead="The rules take a minute. Never losing takes about ten.">
            <Rules />
            <Controls />
            <ModesAndScore />
            <Mistakes />
            <Habits />
            <Learning />
            <h2 id="games">"Four more games"</h2>
            <p>
                "Once you never lose, try the "<Link to="/games">"games that don’t always draw"</Link>
                ": Ultimate, big boards, Vanishing and Reverse. Each has its rules and tips under its board, four opponents from Easy to Master, and a score of its own. After a round, Review draws a chart of who was winning, and stops just before the move that turned it."
            </p>
            {Site::current().has_rooms.then(|| view! {
                <h2 id="online">"A friend by link"</h2>
                <p>
                    <Link to="/online">"Play a friend"</Link>
                    " makes a room for any game, with you as X. Send its link; your friend presses Join, and anyone after that watches. The bar above the board says who is here and whether you are connected. A move made without a connection shows faintly, and is sent when you are back. There are no hints or undo, but you can resign, review the round, and play again once you both ask to."
                </p>
            })}
            <h2 id="returning">"The daily puzzle and your history"</h2>
            <p>
                "The "<Link to="/daily">"daily puzzle"</Link>" is one forced win a day, with a streak to keep. "
                <Link to="/history">"History"</Link>
                " lists your latest 200 rounds, each a link to its review. It also has your totals against each opponent, a ladder of those you have beaten, your most common mistake, and a backup to save or restore."
            </p>
            <h2 id="devices">"Phones, desktops and where scores live"</h2>
            <p>
                "It is the same game on every screen, upright or sideways. Your score and settings stay in the browser you play in and are never sent anywhere, so each device keeps its own. A round in progress waits in its tab while you reload or read another page. A match, and a round of any game but the classic one, even outlasts the browser. In Ultimate and on big boards every tab shows the same round. The "
                <Link to="/faq#install">"FAQ"</Link>
                " shows how to install the game and play offline."
            </p>
        </Article>
    }
    .to_html()
}

#[component]
fn Rules() -> impl IntoView {
    let diagram = |line: &Line| {
        let board =
            line.squares().into_iter().fold(Board::default(), |board, square| board.with(square, Mark::X));
        view! { <Diagram board label=fill("{line}: three X marks.", &[("line", line_name(*line))]) /> }
    };
    view! {
        <h2 id="objective">"The objective"</h2>
        <p>
            "One player is X and the other is O. Get three of your marks in a straight line before the other player does. There are eight lines: three rows, three columns and two diagonals."
        </p>
        <div class="lines">{Line::ALL.iter().map(diagram).collect_view()}</div>

        <h2 id="round">"How a round goes"</h2>
        <p>
            "Take turns to put one mark on an empty square. You can’t pass, and a mark never moves. There is no clock, so think for as long as you like."
        </p>
        <p>
            "X opens the first round. After that the opener alternates: O opens the second round, X the third, and so on, because going first is an advantage. Changing the mode, your side or the opponent starts again with X, but choosing an opponent leaves a two-player round alone."
        </p>

        <h2 id="winning">"Winning and the draw"</h2>
        <p>
            "A line wins at once, even on the very last square. If the board fills up and nobody has one, the round is a draw, also called a “cat’s game”."
        </p>
        <Figures of=&[CATS_GAME] />
    }
}

#[component]
fn Controls() -> impl IntoView {
    view! {
        <h2 id="controls">"Controls"</h2>
        <ul>
            <li><b>"Tap or click"</b>" a square to play it. Once a round is over, tap the board to start the next."</li>
            <li><b>"Restart"</b>" starts the next round at any time, and the other side opens it. After a result it is called Play again."</li>
            <li><b>"Undo"</b>" takes back your last move, and the computer’s reply with it, even after it has won. Straight after Restart, a change of players or a link, it brings back the round that you were playing."</li>
            <li><b>"Hint"</b>" marks a best square and tells you why it is good."</li>
            <li><b>"Mute"</b>" turns the sounds off and on."</li>
            <li><b>"Flat / 3D"</b>" shows the same round on paper or on a 3D board."</li>
            <li><b>"Read board"</b>" puts all nine squares into words, for a screen reader too, and "<b>"Keys"</b>" shows the list below."</li>
            <li><b>"Full screen"</b>" gives the board the whole display, for a class to watch."</li>
            <li><b>"Settings"</b>" has the opponents, the theme, numbers for the flat board’s squares, the keyboard option and Reset score."</li>
        </ul>
        <h3 id="keys">"Keys"</h3>
        <KeyList keymap=Keymap { activity: Activity::Play, board: BoardKind::Small } />
        <p>
            "Analysis, Puzzles, Ultimate and big boards have a few keys of their own, which ? lists there. On a number pad, go by the digit and not by its place: 7 plays square 7, at the bottom left. If the shortcuts get in your way, turn on “Keys only on the board” in Settings."
        </p>
    }
}

#[component]
fn ModesAndScore() -> impl IntoView {
    let opponent = |&opponent: &Opponent| view! { <li><b>{opponent_name(opponent)}"."</b>" "{Classic::default().describe(opponent)}</li> };
    view! {
        <h2 id="modes">"Modes and opponents"</h2>
        <p>
            "The switch at the top chooses who plays: you as X or O against the computer, or two people sharing one device. The computer starts out as Sharp, and offers you another opponent after three wins or three losses in a row. The Opponent button has all five:"
        </p>
        <ul>{Opponent::CLASSIC.iter().map(opponent).collect_view()}</ul>

        <p>
            "Two players have a Match button there instead. A match is the first to 2, 3 or 5 wins from 0–0, with your names if you like. Draws don’t count in it, and its rounds add to the tally as ever."
        </p>
        <h2 id="scoring">"Scoring"</h2>
        <p>
            "Every finished round adds one to X wins, O wins or draws. A round that you abandon scores nothing."
        </p>
        <p>
            "Against the computer you also have a record: rounds won, lost and drawn, your streak of wins, and your best streak. A draw or a loss ends a streak. Against Perfect, which can’t be beaten, the streak is of rounds without a loss. A round in which you took a hint or an undo leaves your record alone. So does one that you pick up from a link, with more than one move already made. If you undo a loss to try again, the loss stays counted and the new try counts nowhere."
        </p>
    }
}

#[component]
fn Mistakes() -> impl IntoView {
    view! {
        <h2 id="mistakes">"Four common mistakes"</h2>
        <h3>"1. Giving up the center"</h3>
        <p>"When the other player opens in a corner, the center is your only safe reply. All seven other squares lose."</p>
        <Figures of=&[CENTER_GIVEN_UP] />
        <h3>"2. Missing a block"</h3>
        <p>"It is easy to get lost in your own plan. Before each move, look for two of their marks in a line whose third square is empty."</p>
        <Figures of=&[MUST_BLOCK] />
        <h3>"3. An early edge"</h3>
        <p>"Answering the center with an edge loses. Edges aren’t always bad, though: opening on one still draws, and sometimes only an edge will save you."</p>
        <Figures of=&[EARLY_EDGE] />
        <h3>"4. Walking into a fork"</h3>
        <p>"A fork is two threats at once. By the time you see both it is too late, so look one move further ahead."</p>
        <Figures of=&[FORK_MADE] />
    }
}

#[component]
fn Habits() -> impl IntoView {
    let habit = |(question, answer)| view! { <li><b>{question}</b>" "{answer}</li> };
    view! {
        <h2 id="habits">"Habits for never losing"</h2>
        <p>"Ask these on every turn, in this order:"</p>
        <ol>{HABITS.map(habit).collect_view()}</ol>
        <Figures of=&[WIN_BEFORE_BLOCK] />
        <p><Link to="/strategy">"Strategy"</Link>" explains the openings and forks in full."</p>
    }
}

#[component]
fn Learning() -> impl IntoView {
    view! {
        <h2 id="learning">"Review, Analysis and Puzzles"</h2>
        <p>
            "When a round ends, the line under the result names the move that decided it, whose it was, and what would have been better. "
            <b>"Review"</b>
            " opens the round just before that move, and marks the square that was played and the better ones."
        </p>
        <p>
            "In "
            <Link to="/analysis">"Analysis"</Link>
            " you play both sides. Each empty square says whether it leads to a win, a draw or a loss for the side to move, and in how many of that side’s moves. Step back and forward with the buttons, with P and N, or with the left and right arrows while nothing has focus. Play a different square at any point to try another idea; in a review, “Return to the round as played” brings the real moves back, and after Clear so does Back. Hide values lets you test yourself. The address always holds the position, so you can share it."
        </p>
        <p>
            <Link to="/puzzles">"Puzzles"</Link>
            " go from easy to hard: block a line, win in two, avoid a fork, win in three. Any move that meets the goal counts. After a wrong one you see the computer’s answer, and can retry or take a hint. The dots lead to any puzzle of the set. A puzzle waits in its tab while you reload or read another page. Moves that come in a link earn no progress."
        </p>
    }
}
