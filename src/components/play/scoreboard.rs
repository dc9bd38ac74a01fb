//! Who you face, and how it stands: the tally, and the record against the computer or the match.

use engine::Opponent;
use leptos::prelude::*;
use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    components::{
        effect::derived,
        frame::tally::{Tally, counter},
        served::served,
        text::live,
    },
    state::{commands::Command, play::score::Score},
    text::messages::{argument::isolated, t},
};

#[component]
pub fn Scoreboard<G: Game>(
    playing: Playing<G>,
    /// What goes beside the opponent.
    beside: impl IntoView,
) -> impl IntoView {
    let (records, players) = (playing.records, move || playing.table.get().players());
    let counts = move || {
        let Score { x, o, draws, .. } = records.score.get();
        [x, draws, o]
    };
    let record = move || {
        let record = records.score.get().record;
        // Nobody wins a round against Perfect.
        let (run, best) = match records.results.get().against(Opponent::Perfect.id()) {
            perfect if players().opponent == Opponent::Perfect => {
                ((t!(score_unbeaten), perfect.unbeaten), perfect.best_unbeaten)
            }
            _ => ((t!(score_streak), record.streak), record.best_streak),
        };
        [
            (t!(score_won), record.wins),
            (t!(score_lost), record.losses),
            (t!(score_drawn), record.draws),
            run,
            (t!(score_best), best),
        ]
    };
    let of_record = move |index: usize| counter(move || record()[index].0.clone(), move || record()[index].1);
    let of_match = move |mark| {
        let contest = records.contest;
        counter(move || isolated(contest.get().name(mark)), move || contest.get().wins(mark))
    };
    // The CSS class, and the button's caption and label.
    let rival = move || match (players().computer(), records.match_of(players())) {
        (Some(_), _) => ("bar", t!(score_opponent), t!(opponent, opponent = players().opponent)),
        (None, Some(contest)) if contest.is_undecided() => {
            ("bar friends in-match undecided", t!(match_title), t!(match_length, target = contest.target))
        }
        (None, Some(contest)) => {
            ("bar friends in-match", t!(match_title), t!(match_length, target = contest.target))
        }
        (None, None) => ("bar friends", t!(match_title), t!(match_start_one)),
    };
    view! {
        <div class=derived(move || String::from(rival().0))>
            <button class="button rival" type="button" aria-haspopup="dialog" on:click=playing.controller.on_click(Command::ChooseRival)>
                <small inner_html=live(move || rival().1 + " ") />
                <b inner_html=live(move || rival().2) />
            </button>
            {beside}
            <section class="score" aria-label=served(|| t!(score))>
                <dl class="match">{Mark::BOTH.into_iter().map(of_match).collect_view()}</dl>
                <Tally counts />
                <dl class="record">{(0..5).map(of_record).collect_view()}</dl>
            </section>
        </div>
    }
}
