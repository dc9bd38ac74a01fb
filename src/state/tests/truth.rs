//! Long random histories of two browsers, after each step of which every number is counted again from the rounds.

use std::collections::BTreeSet;

use engine::{Dice, Verdict, dice, rating::Rating};
use rand::{RngExt, seq::IndexedRandom};
use rules::{Classic, Mark, Outcome, Round, Variant};

use super::{
    shelf::Area,
    tab::{Tab, now},
};
use crate::state::{
    conventions::Conventions,
    history::{
        rounds::{ONLINE_RIVAL, Past, Rival},
        totals::totals,
    },
    play::{
        matches::Match,
        players::Seating,
        score::Standing,
        scorebook::count_online,
        screen::Screen,
        sitting::{Effect, Input, Order},
        table::Action,
    },
    saved::{merge::Side, shelf::Shelf},
};

/// A round as someone who watched it would note it.
#[derive(Clone, Copy)]
struct Seen {
    rival: Rival,
    /// X, between two players.
    you: Mark,
    winner: Option<Mark>,
    had_help: bool,
    level_rating: u16,
    /// Whether it was played before the cards counted helped rounds.
    is_early: bool,
}

impl Seen {
    fn column(self) -> usize {
        self.winner.map_or(1, |winner| if winner == self.you { 0 } else { 2 })
    }

    fn is_of_two(self) -> bool {
        self.rival == Rival::TwoPlayers
    }

    fn is_rated(self) -> bool {
        matches!(self.rival, Rival::Computer(_)) && !self.had_help
    }
}

/// What one browser should know. Rounds go by their place among all that were seen.
#[derive(Clone, Default)]
struct Known {
    rounds: BTreeSet<usize>,
    /// Those that its streaks follow, and the longest streak of any browser that it has heard of.
    own_line: Vec<usize>,
    best_streak: u32,
    /// Which start from 0–0 two players are at, and the rounds that it knows to have been played after each.
    start: Option<u32>,
    since_a_start: BTreeSet<(u32, usize)>,
    of_the_match: Vec<usize>,
    match_target: u32,
}

struct Browser<G: Conventions> {
    area: Area,
    tabs: Vec<Tab<G>>,
    known: Known,
}

struct World<G: Conventions> {
    game: G,
    /// What chooses its board in a link, and four moves on that.
    links: [&'static str; 2],
    dice: Dice,
    seen: Vec<Seen>,
    browsers: [Browser<G>; 2],
    backups: Vec<(String, Known, Match)>,
    is_early: bool,
    happened: BTreeSet<&'static str>,
}

fn count<'a>(
    seen: &[Seen],
    rounds: impl IntoIterator<Item = &'a usize>,
    is_meant: impl Fn(Seen) -> bool,
) -> [u32; 3] {
    let mut counts = [0; 3];
    rounds
        .into_iter()
        .map(|&round| seen[round])
        .filter(|&round| is_meant(round))
        .for_each(|round| counts[round.column()] += 1);
    counts
}

impl Known {
    fn streak(&self, seen: &[Seen]) -> u32 {
        self.own_line.iter().rev().take_while(|&&round| seen[round].column() == 0).count() as u32
    }

    fn match_wins(&self, seen: &[Seen]) -> [u32; 2] {
        let [x, _, o] = count(seen, &self.of_the_match, |_| true);
        [x, o]
    }

    fn is_match_won(&self, seen: &[Seen]) -> bool {
        self.match_wins(seen).contains(&self.match_target)
    }

    fn check<G: Conventions>(&self, seen: &[Seen], screen: &Screen<G>) {
        let (players, wins) = (screen.table.players(), Mark::BOTH.map(|mark| screen.cards.wins(mark)));
        let by_mark = |mark| {
            self.rounds
                .iter()
                .filter(|&&round| seen[round].rival != Rival::Online && seen[round].winner == mark)
                .count() as u32
        };
        assert_eq!(screen.score.tally(), [Some(Mark::X), None, Some(Mark::O)].map(by_mark), "the tally");
        assert_eq!(screen.score.record.counts(), count(seen, &self.rounds, Seen::is_rated), "the record");
        if screen.contest.is_some() {
            let shows_rematch = self.is_match_won(seen) && (!screen.table.is_over() || wins == [0, 0]);
            assert_eq!(wins, if shows_rematch { [0, 0] } else { self.match_wins(seen) }, "the match");
        } else if let Some(computer) = players.computer() {
            let is_meant = |round: Seen| {
                round.rival == Rival::Computer(players.opponent) && !(round.is_early && round.had_help)
            };
            let shown =
                [screen.cards.wins(!computer), screen.cards.draws.unwrap(), screen.cards.wins(computer)];
            assert_eq!(shown, count(seen, &self.rounds, is_meant), "the cards");
        } else {
            let is_on_cards = |&&round: &&usize| {
                self.start.is_none_or(|start| self.since_a_start.contains(&(start, round)))
            };
            let expected = count(seen, self.rounds.iter().filter(is_on_cards), Seen::is_of_two);
            assert_eq!([wins[0], screen.cards.draws.unwrap(), wins[1]], expected, "two players' cards");
        }
        if !screen.run.is_unbeaten {
            assert_eq!(
                [screen.run.length, screen.run.best],
                [self.streak(seen), self.best_streak],
                "the streak"
            );
        }
        let mut rating = Rating::default();
        for round in self.rounds.iter().map(|&round| seen[round]).filter(|round| round.is_rated()) {
            rating.add(0, round.level_rating, [Verdict::Win, Verdict::Draw, Verdict::Loss][round.column()]);
        }
        assert!(screen.rating.is_none_or(|shown| shown == rating.value()), "the rating");
        assert!(screen.rating_change.is_none_or(|change| Some(change) == rating.change(0)), "its change");
    }
}

impl<G: Conventions> World<G> {
    fn new(game: G, links: [&'static str; 2], seed: u64) -> Self {
        let browser = |()| {
            let area = Area::new();
            Browser {
                area,
                tabs: vec![Tab::open(area, game, links[0]), Tab::open(area, game, links[0])],
                known: Known::default(),
            }
        };
        let (seen, backups, happened) = Default::default();
        Self {
            game,
            links,
            dice: dice(seed),
            seen,
            browsers: [(); 2].map(browser),
            backups,
            is_early: false,
            happened,
        }
    }

    fn variant(&self) -> Variant {
        Variant::from_setup(self.game.id()).unwrap()
    }

    fn step(&mut self) {
        let (own, tab, chance) =
            (self.dice.random_range(0..2), self.dice.random_range(0..2), self.dice.random_range(0..100));
        match chance {
            0..45 => (0..self.dice.random_range(1..12)).for_each(|_| self.make_a_move(own, tab)),
            45..66 => self.use_a_control(own, tab),
            66..74 => self.order(own, tab),
            74..84 => self.navigate(own, tab),
            84..86 => self.play_online(),
            86..91 => self.save_a_backup(own),
            91..98 if !self.is_early => self.restore(own),
            98 => {
                let browser = &mut self.browsers[own];
                browser.tabs[tab].send(Input::Reset);
                browser.known = Known { match_target: browser.known.match_target, ..Known::default() };
                self.happened.insert("a reset");
            }
            _ => {}
        }
        if self.is_early {
            self.browsers.iter().for_each(|browser| browser.area.make_version_1());
        }
        let variant = self.variant();
        let Browser { area, tabs, known } = &mut self.browsers[own];
        tabs.iter_mut().for_each(|tab| known.check(&self.seen, &tab.screen()));
        if chance >= 84 {
            let rows = totals(variant, &area.data().of(variant));
            let expected = |rival| {
                count(&self.seen, &known.rounds, |round| {
                    round.rival == rival && (round.is_rated() || !matches!(rival, Rival::Computer(_)))
                })
            };
            assert!(
                rows.iter().all(|&(rival, counts)| counts == expected(rival)),
                "History's totals: {rows:?}"
            );
            assert_eq!(rows.iter().any(|row| row.0 == Rival::Online), expected(Rival::Online) != [0; 3]);
        }
    }

    fn make_a_move(&mut self, own: usize, tab: usize) {
        let Browser { tabs, known, .. } = &mut self.browsers[own];
        let Screen { table, contest, .. } = tabs[tab].screen();
        let legal: Vec<_> = table.position().legal_moves().collect();
        let Some(&place) = legal.choose(&mut self.dice) else {
            return drop(tabs[tab].send(Input::Act(Action::Restart)));
        };
        tabs[tab].play_at(place);
        let Some(outcome) =
            table.position().after(place).outcome().filter(|_| table.standing() != Standing::Retry)
        else {
            return;
        };
        let (players, index) = (table.players(), self.seen.len());
        let round = Seen {
            rival: players.computer().map_or(Rival::TwoPlayers, |_| Rival::Computer(players.opponent)),
            you: !players.computer().unwrap_or(Mark::O),
            winner: if let Outcome::Win(mark) = outcome { Some(mark) } else { None },
            had_help: table.standing() != Standing::Ranked,
            level_rating: table.position().ladder().rating(players.opponent),
            is_early: self.is_early,
        };
        self.seen.push(round);
        known.rounds.insert(index);
        known.since_a_start.extend(known.start.map(|start| (start, index)));
        known.own_line.extend(round.is_rated().then_some(index));
        known.best_streak = known.best_streak.max(known.streak(&self.seen));
        if contest.is_some() {
            if known.is_match_won(&self.seen) {
                known.of_the_match.clear();
            }
            known.of_the_match.push(index);
            assert_eq!(tabs[tab].wins(), known.match_wins(&self.seen));
            self.happened.extend(known.is_match_won(&self.seen).then_some("a match won"));
        }
        self.happened.extend((round.had_help && players.computer().is_some()).then_some("a helped round"));
    }

    fn use_a_control(&mut self, own: usize, tab: usize) {
        let level = *self.game.ladder().levels[..3].choose(&mut self.dice).unwrap();
        let side = *Mark::BOTH.choose(&mut self.dice).unwrap();
        let tab = &mut self.browsers[own].tabs[tab];
        tab.screen();
        tab.send(match self.dice.random_range(0..9) {
            0 => Input::Act(Action::Hint),
            1 | 2 => Input::Act(Action::Undo),
            3 => Input::Act(Action::Restart),
            4 => Input::Seat(Seating::Side(side)),
            5 if self.game.ladder().can_match() => Input::Seat(Seating::Matched),
            5 | 6 => Input::Seat(Seating::Against(level)),
            7 => Input::Seat(Seating::Computer),
            _ => Input::Seat(Seating::TwoPlayers),
        });
    }

    fn order(&mut self, own: usize, tab: usize) {
        let Browser { tabs, known, .. } = &mut self.browsers[own];
        let (screen, target) = (tabs[tab].screen(), *[0, 2, 2, 3].choose(&mut self.dice).unwrap());
        let order = match self.dice.random_range(0..5) {
            _ if screen.table.players().computer().is_some() => return,
            0 if !self.is_early => Order::Afresh,
            1 | 2 => Order::Start(Match::new(target, Default::default())),
            _ => Order::Save(Match::new(target.max(2), Default::default())),
        };
        if let [Effect::Ask(_)] = tabs[tab].send(Input::Order(order.clone()))[..] {
            if self.dice.random() {
                return;
            }
            tabs[tab].send(Input::Confirm);
        }
        let is_amended = matches!(order, Order::Save(_)) && known.match_target > 0;
        match order {
            Order::Afresh if screen.contest.is_none() => known.start = Some(self.dice.random()),
            Order::Save(new) if is_amended && !known.is_match_won(&self.seen) => {
                if known.match_wins(&self.seen).iter().all(|&wins| wins < new.target) {
                    known.match_target = new.target;
                }
            }
            Order::Save(new) | Order::Start(new) => {
                (known.match_target, known.of_the_match) = (new.target, Vec::new())
            }
            Order::Afresh => known.of_the_match.clear(),
        }
    }

    fn navigate(&mut self, own: usize, tab: usize) {
        let [board, moves] = self.links;
        let keys = *["", "", "", "vs=human", "vs=easy&you=o", "vs=easy&practice=1", moves]
            .choose(&mut self.dice)
            .unwrap();
        let (browser, query) = (&mut self.browsers[own], [board, keys].join("&"));
        if self.dice.random() {
            browser.tabs[tab] = Tab::open(browser.area, self.game, &query);
        } else {
            browser.tabs[tab].go_to(&query);
        }
    }

    /// On one device, or on both.
    fn play_online(&mut self) {
        let (you, loser) =
            (*Mark::BOTH.choose(&mut self.dice).unwrap(), *Mark::BOTH.choose(&mut self.dice).unwrap());
        let mut past = Past::new(Round::of(self.variant(), Mark::X), ONLINE_RIVAL, Some(you), now().seconds);
        (past.resigned, past.id) = (Some(loser), Some(self.dice.random()));
        for browser in self.browsers.iter_mut().filter(|_| self.dice.random()) {
            let storage = browser.area.new_tab();
            count_online(storage, storage.shared(None), past.clone());
            browser.known.rounds.insert(self.seen.len());
        }
        self.seen.push(Seen {
            rival: Rival::Online,
            you,
            winner: Some(!loser),
            had_help: false,
            level_rating: 0,
            is_early: false,
        });
    }

    fn save_a_backup(&mut self, own: usize) {
        let Browser { area, known, .. } = &self.browsers[own];
        let file = if self.is_early { area.backup_version_1() } else { area.backup() };
        self.backups.push((file, known.clone(), area.data().of(self.variant()).contest));
    }

    fn restore(&mut self, own: usize) {
        let variant = self.variant();
        let Some((file, theirs, their_match)) = self.backups.choose(&mut self.dice) else { return };
        let Browser { area, known, .. } = &mut self.browsers[own];
        let (side, own_match) =
            (*[Side::Here, Side::Incoming].choose(&mut self.dice).unwrap(), area.data().of(variant).contest);
        if area.restore_choosing(file, side) && self.dice.random_ratio(1, 4) {
            self.happened.insert("an undo");
            return area.undo_restore();
        }
        if own_match != *their_match && area.data().of(variant).contest == *their_match {
            (known.of_the_match, known.match_target) = (theirs.of_the_match.clone(), theirs.match_target);
        }
        if count(&self.seen, &known.rounds, Seen::is_rated) == [0; 3] {
            known.own_line.clone_from(&theirs.own_line);
        }
        let leaves_nothing_out = |&start: &u32| {
            known
                .rounds
                .iter()
                .all(|&round| !self.seen[round].is_of_two() || known.since_a_start.contains(&(start, round)))
        };
        known.start = known.start.or(theirs.start.filter(leaves_nothing_out));
        known.since_a_start.extend(&theirs.since_a_start);
        known.best_streak = known.best_streak.max(theirs.best_streak);
        self.happened.extend((!known.rounds.is_superset(&theirs.rounds)).then_some("a restore that adds"));
        known.rounds.extend(&theirs.rounds);
    }
}

/// Odd seeds begin under version 1 of the formats.
fn check_histories(game: impl Conventions, links: [&'static str; 2]) {
    let (mut happened, mut rounds) = (BTreeSet::new(), 0);
    for seed in 0..4 {
        println!("seed {seed}");
        let mut world = World::new(game, links, seed);
        if seed % 2 == 1 {
            world.is_early = true;
            (0..120).for_each(|_| world.step());
            world.is_early = false;
        }
        (0..350).for_each(|_| world.step());
        happened.append(&mut world.happened);
        rounds += world.seen.len();
    }
    assert_eq!(
        Vec::from_iter(happened),
        ["a helped round", "a match won", "a reset", "a restore that adds", "an undo"]
    );
    assert!(rounds > 150, "only {rounds} rounds");
}

#[test]
fn every_number_is_true_in_the_classic_game() {
    check_histories(Classic::default(), ["", "moves=1425"]);
}

#[test]
fn every_number_is_true_in_a_game_whose_round_outlasts_its_tab() {
    check_histories(Variant::from_setup("reverse").unwrap(), ["", "moves=1-4-2-5"]);
}

#[test]
fn every_number_is_true_in_a_game_whose_round_tabs_share() {
    check_histories(Variant::from_setup("big").unwrap(), ["size=4", "moves=a1-a2-b1-b2"]);
}
