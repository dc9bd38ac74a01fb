//! `/strategy`: how never to lose.

use leptos::prelude::*;
use rules::{Board, Line, Mark, SquareKind, Squares};

use super::{
    article::{Article, Link},
    diagram::{Diagram, Figures},
    figures::{
        AFTER_CENTER, AFTER_CORNER, AFTER_EDGE, CORNER_TAKEN, FORCED_INTO_FORK, FORK_AVAILABLE, FORK_COMING,
        FORK_MADE, OPPOSITE_CORNERS, TRAP_SPRUNG,
    },
};
use crate::text::{
    board::{square_name, square_names},
    sentence::all_of,
};

pub fn content() -> String {
    view! {
        <Article
            heading="Strategy"
            lead="Nobody can force a win from the empty board. So there are two things to learn: how to make no mistake, and how to punish one."
        >
            <Openings />
            <Forks />
            <PerfectPlay />
        </Article>
    }
    .to_html()
}

#[component]
fn Openings() -> impl IntoView {
    let reach = |(kind, name): (SquareKind, &str)| {
        let square = kind.squares().lowest()?;
        let lines: Vec<_> =
            Line::ALL.iter().map(|line| line.squares()).filter(|line| line.contains(square)).collect();
        let marked = lines.iter().fold(Squares::NONE, |all, &line| all | line) - square.into();
        let label = format!(
            "X has {}, and shares a line with {}.",
            square_name(square),
            all_of(&square_names(marked))
        );
        Some(view! {
            <figure>
                <Diagram board=Board::default().with(square, Mark::X) marked label />
                <figcaption>{format!("{name}: {} lines.", lines.len())}</figcaption>
            </figure>
        })
    };
    let kinds = SquareKind::STRONGEST_FIRST.into_iter().zip(["The center", "A corner", "An edge"]);
    view! {
        <h2 id="squares">"Center, corner and edge"</h2>
        <p>
            "The center lies on four of the eight lines, a corner on three and an edge on two. The more lines a mark is on, the more wins it can be part of, and the more of the other player’s lines it spoils."
        </p>
        <div class="figures">{kinds.map(reach).collect_view()}</div>

        <h2 id="openings">"The best reply to each opening"</h2>
        <p>
            "All nine openings draw with best play, even an edge. A corner sets the hardest test: seven of the eight replies lose, against four after the center or an edge. In each diagram, the marked squares hold the draw and all the others lose. Tap a square to try it and see the answer, or use the arrows to step through best play."
        </p>
        <Figures of=&[AFTER_CENTER, AFTER_CORNER, AFTER_EDGE] takes_moves=true />
    }
}

#[component]
fn Forks() -> impl IntoView {
    view! {
        <h2 id="forks">"Making a fork"</h2>
        <p>
            "A careful player blocks any single threat, so you need two at once. That is a fork. Find two lines that each hold one of your marks and none of theirs. If those lines cross on an empty square, play there."
        </p>
        <Figures of=&[FORK_AVAILABLE, FORK_MADE] takes_moves=true />

        <h2 id="stopping-forks">"Stopping a fork"</h2>
        <p>
            "You can take the fork square yourself, or you can make a threat of your own, so that they must block and have no time to fork. Check where that block will land. Below, O at middle left sends X to middle right, which is harmless. O at top right sends X straight to the fork."
        </p>
        <Figures of=&[FORK_COMING, FORCED_INTO_FORK] takes_moves=true />

        <h2 id="opposite-corners">"The opposite-corners trap"</h2>
        <p>
            "X takes a corner, O takes the center, and X takes the opposite corner. A corner now looks natural for O, and it loses. Any edge draws, because it makes a threat that X must answer on the edge opposite."
        </p>
        <Figures of=&[OPPOSITE_CORNERS, CORNER_TAKEN] takes_moves=true />
    }
}

#[component]
fn PerfectPlay() -> impl IntoView {
    view! {
        <h2 id="perfect-play">"Why perfect play draws"</h2>
        <p>
            "There are only 255,168 ways for a round to go, and a computer can try them all. Whatever the opener does, the second player has a reply that stops every line and every fork. The opener is just as safe. So every loss comes from a mistake."
        </p>

        <h2 id="minimax">"How minimax works"</h2>
        <p>"Minimax is how the Perfect opponent thinks. It starts from the endings and works back:"</p>
        <ol>
            <li>"Imagine each move, each reply to it, and so on until the round ends."</li>
            <li>"Score every result: high for a win, low for a loss, zero for a draw. A quicker win scores higher still, and a slower loss less low."</li>
            <li>"Step back one move at a time. On its own turns it takes the maximum score. On your turns it expects the minimum, the worst that you could do to it."</li>
            <li>"Play the move that comes out best."</li>
        </ol>

        <h2 id="rulebook">"The fork that beats Rulebook"</h2>
        <p>
            "Rulebook never looks that far. It wins if it can, blocks if it must, and otherwise takes the center, a corner or an edge, in that order. So it falls for the opposite corners every time. Open top left, play bottom right, and then block its threat: that block is your fork. "
            <Link to="/?vs=rulebook">"Try it against Rulebook"</Link>
            ", or go over the basics in the "
            <Link to="/guide">"Guide"</Link>
            "."
        </p>
        <Figures of=&[TRAP_SPRUNG] takes_moves=true />
    }
}
