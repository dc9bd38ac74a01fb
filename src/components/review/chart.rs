//! Who was winning, move by move: as a picture, and in words.

use leptos::{ev::MouseEvent, html::Div, prelude::*};
use rules::Mark;

use super::worker_coach::Surveyor;
use crate::{
    components::{effect::derived, text::live},
    state::{commands::Command, review::turning_point::Survey},
    text::review::turning_point as words,
};

/// The picture's width, and the height of each side's half, in SVG units.
const WIDTH: usize = 1000;
const HALF: f32 = 100.0;

fn x_of(at: usize, survey: &Survey) -> usize {
    at * WIDTH / survey.views.len().saturating_sub(1).max(1)
}

/// The area between the middle and `mark`'s lead, which for X is upwards.
fn lead(survey: &Survey, mark: Mark) -> String {
    let upwards = if mark == Mark::X { -HALF } else { HALF };
    let point =
        |at: usize| Some((x_of(at, survey), (survey.view(at)?.value_for(mark).max(0.0) * upwards) as i32));
    let points: Vec<_> = (0..survey.views.len()).map(point).collect();
    let stretch = |known: &[Option<(usize, i32)>]| {
        let (left, _) = (*known.first()?)?;
        let outline: String = known.iter().flatten().map(|(x, y)| format!("L{x} {y}")).collect();
        Some(format!("M{left} 0{outline}V0Z"))
    };
    points.split(Option::is_none).filter_map(stretch).collect()
}

#[component]
pub fn Chart(surveyor: Surveyor) -> impl IntoView {
    let (analysis, survey, frame) = (surveyor.analysis, surveyor.survey, NodeRef::<Div>::new());
    let path = |draw: fn(&Survey, usize) -> String| {
        derived(move || draw(&survey.read(), analysis.get().shown().len()))
    };
    let on_click = move |click: MouseEvent| {
        let Some(bounds) = frame.get_untracked().map(|frame| frame.get_bounding_client_rect()) else {
            return;
        };
        let share = (f64::from(click.client_x()) - bounds.left()) / bounds.width();
        surveyor
            .controller
            .run(Command::GoTo((share * analysis.get_untracked().round().len() as f64).round() as usize));
    };
    view! {
        <div class="chart" node_ref=frame on:click=on_click hidden=move || analysis.get().round().is_empty() || analysis.get().hides_values()>
            <svg viewBox="0 -104 1000 208" preserveAspectRatio="none" role="img" aria-label=derived(move || words::chart_name(&survey.read()))>
                <path class="x" d=path(|survey, _| lead(survey, Mark::X)) />
                <path class="o" d=path(|survey, _| lead(survey, Mark::O)) />
                <path class="even" d="M0 0H1000" />
                <path class="turning" d=path(|survey, _| survey.turning().map(|turning| upright(turning.at + 1, survey)).unwrap_or_default()) />
                <path class="shown" d=path(|survey, shown| upright(shown, survey)) />
            </svg>
            <span aria-hidden="true">"X ahead"</span>
            <span aria-hidden="true">"O ahead"</span>
            <progress
                aria-label="Review"
                hidden=move || survey.read().is_complete()
                max=derived(move || (survey.read().views.len() + 1).to_string())
                value=derived(move || survey.read().views.iter().flatten().count().to_string())
            />
        </div>
    }
}

fn upright(at: usize, survey: &Survey) -> String {
    format!("M{} -104v208", x_of(at, survey))
}

#[component]
pub fn Story(surveyor: Surveyor) -> impl IntoView {
    let analysis = surveyor.analysis;
    view! {
        <details class="story" hidden=move || analysis.get().round().is_empty() || analysis.get().hides_values()>
            <summary>"The chart in words"</summary>
            <p inner_html=live(move || words::story(&surveyor.survey.read())) />
        </details>
    }
}
