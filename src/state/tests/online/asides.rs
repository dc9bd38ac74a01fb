//! Takebacks, draws by agreement and reactions, between two pages.

use protocol::{
    Proposed::{Draw, Takeback},
    Reaction::{Hello, Nice},
};
use rules::Outcome;

use super::world::World;
use crate::{
    state::{
        commands::{
            OnlineCommand::{Create, Seek},
            RoomCommand::{Answer, Join, Propose, React},
            Via,
        },
        online::{
            client::{Input, Page},
            effect::Effect,
            page::Online,
            room_view::{News, Room},
        },
        saved::shelf::Kept,
        tests::shelf::Storage,
    },
    text::online::room::{note, question},
};

type Friends = World<Online<Storage>>;

const X: usize = 0;
const O: usize = 1;

impl Friends {
    fn playing(game: &str, moves: &str) -> Self {
        let mut world = Self::new();
        world.visit(&format!("game={game}"));
        world.press(X, Create);
        world.visit(&world.tabs[X].address.clone());
        world.press(O, Join);
        world.play([X, O], moves);
        world
    }

    fn seen_by(&self, tab: usize) -> &Room {
        self.tabs[tab].page.client.room().unwrap()
    }

    fn moves(&self) -> [String; 2] {
        [X, O].map(|tab| self.seen_by(tab).view.moves.concat())
    }
}

#[test]
fn a_takeback_removes_the_askers_last_move_with_any_reply() {
    for (asker, left) in [(X, "15"), (O, "1")] {
        let mut world = Friends::playing("classic", "159");
        world.press(asker, Propose(Takeback));
        assert!(question(world.seen_by(1 - asker)).ends_with("asks to take back a move."));
        world.press(1 - asker, Answer(true));
        world.run(1 - asker, Answer(true));
        assert_eq!(world.moves(), [left; 2]);
        assert!(world.tabs[asker].effects.contains(&Effect::News(News::TakenBack, false)));
    }
}

#[test]
fn a_move_that_was_sent_before_a_takeback_never_lands_after_it() {
    let mut world = Friends::playing("classic", "15");
    world.send(X, Input::Choose(8, Via::Name));
    let sent = world.tabs[X].sent[0].clone();
    world.settle();
    world.press(X, Propose(Takeback));
    world.press(O, Answer(true));
    world.tabs[X].sent.push_back(sent);
    world.settle();
    assert_eq!(world.moves(), ["15"; 2]);
}

#[test]
fn a_proposal_blocks_no_move_lapses_with_one_and_is_not_made_twice_after_a_no() {
    let mut world = Friends::playing("classic", "1");
    assert!(!world.tabs[O].page.layout().can_press(Propose(Takeback)));
    assert!(!world.tabs[X].page.layout().shows(Propose(Draw)));
    world.press(X, Propose(Takeback));
    world.press(O, Answer(false));
    assert!(note(world.seen_by(X)).ends_with("would rather play on."));
    assert!(!world.tabs[X].page.layout().can_press(Propose(Takeback)));
    world.play([X, O], "5");
    world.press(X, Propose(Takeback));
    world.send(O, Input::Command(Answer(true).into()));
    world.send(X, Input::Choose(8, Via::Name));
    world.settle();
    assert_eq!((world.moves(), world.seen_by(O).view.proposal), (["159"; 2].map(String::from), None));
}

#[test]
fn of_two_who_ask_at_once_the_second_hears_the_question_and_no_refusal() {
    let mut world = Friends::playing("classic", "15");
    [X, O].into_iter().for_each(|tab| world.send(tab, Input::Command(Propose(Takeback).into())));
    world.settle();
    assert!(world.tabs[O].page.layout().can_press(Answer(true)));
    let is_told = |effect: &&Effect| matches!(effect, Effect::News(News::Asked, _) | Effect::Notify(_));
    assert!(world.tabs[O].effects.iter().rfind(is_told) == Some(&Effect::News(News::Asked, false)));
}

#[test]
fn an_agreed_draw_counts_once_in_the_room_and_in_each_history() {
    let mut world = Friends::playing("ultimate", "1");
    world.press(O, Propose(Draw));
    world.press(X, Answer(true));
    world.reload(X);
    world.settle();
    for tab in [X, O] {
        let rounds = world.tabs[tab].page.client.history.load().rounds;
        let outcomes: Vec<_> = rounds.iter().map(|past| past.replayed().unwrap().1).collect();
        assert_eq!((world.seen_by(tab).view.score.draws, outcomes), (1, vec![Outcome::Draw]));
    }
}

#[test]
fn strangers_can_react_but_not_often_and_not_to_someone_who_has_turned_that_off() {
    let mut world = Friends::new();
    for _ in [X, O] {
        let tab = world.visit("");
        world.press(tab, Seek);
    }
    let shown = |world: &Friends| world.tabs[O].page.client.shown_reaction().map(|reacted| reacted.what);
    assert!(!world.tabs[X].page.layout().shows(Propose(Takeback)));
    world.press(X, React(Hello));
    world.tabs[X].sent.push_back(r#"{"type":"react","what":"oops"}"#.into());
    world.settle();
    assert_eq!(shown(&world), Some(Hello));
    assert!(!world.tabs[X].page.layout().can_press(React(Nice)));
    world.wait(5000);
    assert_eq!(shown(&world), None);

    world.tabs[O].page.client.reactions.are_off = true;
    world.tabs[O].effects.clear();
    world.press(X, React(Nice));
    assert!(shown(&world).is_none() && !world.tabs[O].effects.contains(&Effect::News(News::Reacted, false)));
}
