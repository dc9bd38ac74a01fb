//! The lines that a person has tried on an analysis board, so that none is lost when they try another.

use rules::Round;

use super::analysis::Analysis;
use crate::state::{
    conventions::Conventions,
    links::{
        fields::{Field, to_query},
        query::{BadLink, Query, play_moves},
    },
};

/// Beyond that, the one that was tried longest ago gives way.
pub const MOST_VARIATIONS: usize = 40;
/// Characters in a link's value. It leaves the address short enough for any server.
const LONGEST_VALUE: usize = 4_000;
const KEY: &str = "tried";

/// Whole rounds, the latest last. None is the beginning of another.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations<G: Conventions>(Vec<Round<G>>);

impl<G: Conventions> Default for Variations<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Conventions> Variations<G> {
    /// Those of a link whose `moves` are `round`, and that too. After a fault, as many as could be read, and the cause.
    pub fn from_query(round: Round<G>, query: Query<'_>) -> (Self, Option<BadLink>) {
        let mut variations = Self::default();
        let fault = variations.read(round, query).err();
        variations.keep(round);
        (variations, fault)
    }

    fn read(&mut self, round: Round<G>, query: Query<'_>) -> Result<(), BadLink> {
        let value = query.value(KEY, LONGEST_VALUE)?;
        let older = value.split_terminator(',').count().saturating_sub(MOST_VARIATIONS);
        for written in value.split_terminator(',').skip(older) {
            let (count, rest) = written.split_once('.').unwrap_or((written, ""));
            let count = count.trim().parse().ok().filter(|&count| count <= round.len());
            let count = count.ok_or(BadLink::OutOfRange { key: KEY, allowed: 0..=round.len() })?;
            self.keep(play_moves(round.up_to(count), rest)?);
        }
        Ok(())
    }

    pub fn keep(&mut self, round: Round<G>) {
        if round.is_empty() || self.0.iter().any(|&kept| kept.begins_with(round)) {
            return;
        }
        self.0.retain(|&kept| !round.begins_with(kept));
        self.0.push(round);
        self.0.drain(..self.0.len().saturating_sub(MOST_VARIATIONS));
    }

    pub fn all(&self) -> &[Round<G>] {
        &self.0
    }

    /// Those that are neither on the board nor the round as it was played.
    pub fn beside(&self, analysis: Analysis<G>) -> impl DoubleEndedIterator<Item = Round<G>> {
        let at_hand = [analysis.round(), analysis.reviewed().unwrap_or(analysis.round())];
        self.0.iter().copied().filter(move |&kept| !at_hand.iter().any(|&round| round.begins_with(kept)))
    }

    /// The query that leads back to `analysis` with these. Each has the number of its moves that are the round's, and then the rest.
    pub fn query_with(&self, analysis: Analysis<G>) -> String {
        let written = |kept: Round<G>| {
            let count = kept.moves_in_common(analysis.round());
            format!("{count}.{}", kept.move_names()[count..].join(G::BETWEEN_MOVES))
        };
        let mut room = LONGEST_VALUE;
        let fits = |written: String| {
            room = room.checked_sub(written.len() + 1)?;
            Some(written)
        };
        let mut latest: Vec<_> = self.beside(analysis).rev().map(written).map_while(fits).collect();
        latest.reverse();
        let field: Option<Field> = (!latest.is_empty()).then(|| (KEY, latest.join(",")));
        to_query(&[analysis.fields(), field.into_iter().collect()].concat())
    }
}
