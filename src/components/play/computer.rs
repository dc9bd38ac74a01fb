//! Where a game's computer thinks: in the page for the classic game, and in the worker for the rest.

use std::time::Duration;

use engine::{
    Candidate, Opponent,
    classic::{Hint, Mistake, Plan, Review},
};
use leptos::task::spawn_local;
use rules::{Classic, Move, Place, Round, Variant};

use crate::{
    browser::{
        clock,
        thinker::{self, Asker, MASTERS_MS, Question},
    },
    components::frame::thinking::THINKING_TIME,
    state::{
        conventions::Conventions,
        links::table_links,
        play::{lapse::Lapse, table::Table},
    },
    text::review::advice,
};

/// Before a search that takes a while by itself.
const SHORT_PAUSE: Duration = Duration::from_millis(200);
/// For each move of a lost round that is traced back.
const TRACING_MS: f64 = 80.0;

/// That for a move or a hint is never called once the computer has been stopped.
type Reply<T> = Box<dyn FnOnce(T)>;

/// A best move, and why it is one.
type Advice<G> = (Move<G>, String);

pub trait Computer: Conventions {
    fn choose(round: Round<Self>, opponent: Opponent, reply: Reply<Move<Self>>);
    fn advise(round: Round<Self>, reply: Reply<Advice<Self>>);
    /// The loser's last move from a position that was not yet lost, if it can find that.
    fn trace_loss(round: Round<Self>, reply: Reply<Lapse<Move<Self>>>);

    /// Drops whatever it has been asked.
    fn stop() {}

    /// Makes the move that a link leaves it owing, if it can do so at once, on the server too.
    fn answer_link(_: &mut Table<Self>) {}

    /// How long it waits before it starts to think.
    fn pause(self, opponent: Opponent) -> Duration {
        if self.is_long() && opponent == Opponent::Master { SHORT_PAUSE } else { THINKING_TIME }
    }
}

impl Computer for Classic {
    fn choose(round: Round<Self>, opponent: Opponent, reply: Reply<Move<Self>>) {
        _ = Plan::of(opponent, round.position()).choose(&mut clock::fresh_dice()).map(reply);
    }

    fn advise(round: Round<Self>, reply: Reply<Advice<Self>>) {
        if let Some(hint) = Hint::for_position(round.position()) {
            reply((hint.square, advice::hint(hint, round.position())));
        }
    }

    fn trace_loss(round: Round<Self>, reply: Reply<Lapse<Move<Self>>>) {
        if let Some(Review::Decided(Mistake { number, square, better, .. })) = Review::of(round, None) {
            reply(Lapse { number, played: square, better: better.into_iter().collect() });
        }
    }

    fn answer_link(table: &mut Table<Self>) {
        table_links::answer_at_once(table);
    }
}

impl Computer for Variant {
    fn choose(round: Round<Self>, opponent: Opponent, reply: Reply<Place>) {
        ask(round, opponent, Box::new(|best| reply(best.place)));
    }

    fn advise(round: Round<Self>, reply: Reply<Advice<Self>>) {
        let position = round.position();
        let advice = move |Candidate { place, worth }| (place, advice::searched_hint(position, place, worth));
        ask(round, Opponent::Master, Box::new(move |best| reply(advice(best))));
    }

    fn trace_loss(round: Round<Self>, reply: Reply<Lapse<Place>>) {
        spawn_local(async move { _ = Lapse::traced(round, best_for).await.map(reply) });
    }

    fn stop() {
        thinker::stop();
    }
}

fn ask(round: Round<Variant>, opponent: Opponent, reply: Reply<Candidate<Place>>) {
    spawn_local(async move {
        let question = Question { round, opponent: Some(opponent), ms: MASTERS_MS, asker: Asker::Table };
        _ = thinker::think(question).await.and_then(|thought| thought.candidates.first().copied()).map(reply);
    });
}

/// It asks as a script does, so that a worker in trouble costs a finished round nothing.
async fn best_for(round: Round<Variant>) -> Option<Candidate<Place>> {
    let question = Question { round, opponent: Some(Opponent::Master), ms: TRACING_MS, asker: Asker::Script };
    thinker::think(question).await?.candidates.first().copied()
}
