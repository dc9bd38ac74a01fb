//! `/teachers`: the worksheet of each plan, whose answers come from the game itself.

use rules::{Rules, Square, Variant};

use super::{
    article,
    diagram::{self, Diagram},
    figures, tree,
};
use crate::{
    games::figure::{Claim, Figure, Position},
    prelude::*,
    text::{board::BoardWords, messages::t, play::table::reading},
};

/// By their names in `figures.rs`, where the tests check what each one claims.
const NEVER_LOSE: [&str; 6] =
    ["win-before-block", "must-block", "fork-available", "after-center", "after-corner", "opposite-corners"];
/// X is to move, three squares are left, and none of them wins at once.
const MINIMAX: [&str; 6] = ["473512", "896312", "863412", "693712", "746312", "672413"];
const ROUNDS_ON_A_CARD: usize = 8;

pub fn content() -> Html {
    let slots =
        [("sheet-never-lose", never_lose()), ("sheet-minimax", minimax()), ("sheet-tournament", scorecard())];
    article::page("teachers", &slots)
}

/// The answers come last, to be folded under.
fn worksheet([title, lead]: [String; 2], tasks: Html, answers: Html) -> Html {
    let button = view! { <button class="button" type="button" data-prints>{t!(sheet_print)}<span class="spoken">" "{title.clone()}</span></button> };
    markup!(
        r#"<div class="worksheet">{}<h3>{}</h3><p class="pupil">{}</p><p>{}</p>{}<div class="solutions"><h4>{}</h4>{}</div></div>"#,
        button.rendered(),
        html(title),
        html(t!(standings_name)),
        html(lead),
        tasks,
        html(t!(sheet_answers)),
        answers
    )
}

fn numbered(class: &str, items: impl IntoIterator<Item = Html>) -> Html {
    markup!(
        r#"<ol class="{}">{}</ol>"#,
        class,
        items.into_iter().map(|item| markup!("<li>{}</li>", item)).collect::<Html>()
    )
}

fn unmarked(position: Variant) -> Html {
    view! { <Diagram position label=reading(position) /> }.rendered()
}

fn never_lose() -> Html {
    let chosen = NEVER_LOSE.map(figures::named);
    let task = |figure: &Figure| {
        let position = figure.position.round().position();
        let aim = match figure.claim {
            Claim::WinsAtOnce => "win",
            Claim::Forks => "fork",
            _ => "safe",
        };
        unmarked(position) + html(t!(sheet_task, aim, mark = position.turn()))
    };
    let answer = |figure: &Figure| {
        view! { <Diagram position=figure.position.round().position() marked=figure.marked() label=diagram::label(figure) /> }.rendered()
    };
    let words = [t!(sheet_never_lose), t!(sheet_never_lose_lead)];
    worksheet(words, numbered("grids", chosen.iter().map(task)), numbered("grids", chosen.iter().map(answer)))
}

fn minimax() -> Html {
    let positions = MINIMAX.map(|moves| Position { setup: "classic", moves }.round().position());
    let answer = |position: Variant| {
        let Variant::Classic(game) = position else { return Html::default() };
        let line = |square: Square| {
            let score = tree::written(tree::score(game.after(square)));
            markup!(r#"<div><bdi dir="ltr">{}</bdi> {}</div>"#, score, html(game.board().place_name(square)))
        };
        game.legal_moves().map(line).collect()
    };
    let words = [t!(sheet_minimax), t!(sheet_minimax_lead)];
    worksheet(words, numbered("grids", positions.map(unmarked)), numbered("scores", positions.map(answer)))
}

fn scorecard() -> Html {
    let heads = [t!(score_opponent), t!(score_won), t!(score_drawn), t!(score_lost), t!(standings_points)];
    let row = markup!("<tr>{}</tr>", heads.iter().map(|_| markup!("<td></td>")).collect::<Html>());
    let card = markup!(
        "<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>",
        heads.into_iter().map(|head| markup!(r#"<th scope="col">{}</th>"#, html(head))).collect::<Html>(),
        std::iter::repeat_n(row, ROUNDS_ON_A_CARD).collect::<Html>()
    );
    let sums = ["points", "tie", "ways"];
    let questions = numbered("sums", sums.map(|sum| html(t!(sheet_question, sum))));
    let answers = numbered("sums", sums.map(|sum| html(t!(sheet_answer, sum))));
    worksheet([t!(sheet_tournament), t!(sheet_tournament_lead)], card + questions, answers)
}
