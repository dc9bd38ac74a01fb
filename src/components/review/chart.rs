//! Who was winning, move by move: as a picture, and in words.

use leptos::{ev::MouseEvent, html::Div};
use rules::{Mark, Place, Rules, Variant};

use super::coach::Coach;
use crate::{
    components::{
        effect::derived,
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::ReviewCommand,
        review::{analysis::Analysis, judgement::Grade, round_review::RoundReview},
    },
    text::{messages::t, review::searched as words, sides::side},
};

/// The picture's width, and the height of each side's half, in SVG units.
const WIDTH: usize = 1000;
const HALF: f32 = 100.0;

fn x_of(at: usize, review: &RoundReview<Place>) -> usize {
    at * WIDTH / review.views.len().saturating_sub(1).max(1)
}

/// The area between the middle and `mark`'s lead, which for X is upwards.
fn lead(review: &RoundReview<Place>, mark: Mark) -> String {
    let upwards = if mark == Mark::X { -HALF } else { HALF };
    let point =
        |at: usize| Some((x_of(at, review), (review.view(at)?.value_for(mark).max(0.0) * upwards) as i32));
    let points: Vec<_> = (0..review.views.len()).map(point).collect();
    let stretch = |known: &[Option<(usize, i32)>]| {
        let (left, _) = (*known.first()?)?;
        let outline: String = known.iter().flatten().map(|(x, y)| format!("L{x} {y}")).collect();
        Some(format!("M{left} 0{outline}V0Z"))
    };
    points.split(Option::is_none).filter_map(stretch).collect()
}

#[component]
pub fn Chart(coach: Coach<Variant>) -> impl IntoView {
    let (analysis, review, frame) = (coach.analysis, coach.review, NodeRef::<Div>::new());
    let path = |draw: fn(&RoundReview<Place>, usize) -> String| {
        derived(move || draw(&review.read(), analysis.get().shown().len()))
    };
    let end = move || analysis.get().round().position();
    let color = move |mark: Mark| derived(move || String::from(end().piece_of(mark).id()));
    let on_click = move |click: MouseEvent| {
        let Some(bounds) = frame.get_untracked().map(|frame| frame.get_bounding_client_rect()) else {
            return;
        };
        let share = (f64::from(click.client_x()) - bounds.left()) / bounds.width();
        coach.controller.run(ReviewCommand::GoTo(
            (share * analysis.get_untracked().round().len() as f64).round() as usize,
        ));
    };
    view! {
        <div class="chart" node_ref=frame on:click=on_click hidden=move || analysis.get().round().is_empty() || analysis.get().hides_values()>
            <svg viewBox="0 -104 1000 208" preserveAspectRatio="none" role="img" aria-label=derived(move || words::chart_name(&review.read(), end()))>
                <path class=color(Mark::X) d=path(|review, _| lead(review, Mark::X)) />
                <path class=color(Mark::O) d=path(|review, _| lead(review, Mark::O)) />
                <path class="even" d="M0 0H1000" />
                <path class="turning" d=path(|review, _| review.turning.map(|at| upright(at + 1, review)).unwrap_or_default()) />
                {[Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|grade| view! { <path class=grade.id() d=derived(move || dots(analysis.get(), &review.read(), grade)) /> }).collect_view()}
                <path class="shown" d=path(|review, shown| upright(shown, review)) />
            </svg>
            {Mark::BOTH.into_iter().map(|mark| view! { <span aria-hidden="true" inner_html=live(move || t!(chart_ahead, mark = side(words::throughout(end()), mark))) /> }).collect_view()}
            <progress
                aria-label=served(|| t!(chart_progress))
                hidden=move || review.read().is_complete()
                max=derived(move || (review.read().views.len() + 1).to_string())
                value=derived(move || review.read().views.iter().flatten().count().to_string())
            />
        </div>
    }
}

/// One for each move of that `grade`, where it left the round.
fn dots(analysis: Analysis<Variant>, review: &RoundReview<Place>, grade: Grade) -> String {
    let dot = |number: usize| {
        analysis.judgement(review, number).filter(|judgement| judgement.grade == grade)?;
        // Clear of the edges, which would cut it.
        let (x, y) = (
            x_of(number, review).min(WIDTH - 15),
            (review.view(number)?.value_for(Mark::O) * HALF * 0.75) as i32,
        );
        Some(format!("M{x} {y}h.1"))
    };
    (1..review.views.len()).filter_map(dot).collect()
}

fn upright(at: usize, review: &RoundReview<Place>) -> String {
    format!("M{} -104v208", x_of(at, review))
}

#[component]
pub fn Story(coach: Coach<Variant>) -> impl IntoView {
    let analysis = coach.analysis;
    view! {
        <details class="story" hidden=move || analysis.get().round().is_empty() || analysis.get().hides_values()>
            <summary inner_html=served_text(|| t!(chart_in_words)) />
            <p inner_html=live(move || words::story(&coach.review.read(), analysis.get().round().position())) />
        </details>
    }
}
