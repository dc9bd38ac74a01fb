//! What is said of a tournament to a visitor, a player and its host.

use protocol::tournament::{Phase, Role, Standing, View};

use crate::text::messages::t;

/// Its phase, or "closing" while the last rounds finish.
pub fn stage(view: &View, is_time_up: bool) -> &'static str {
    if view.phase == Phase::Running && is_time_up { "closing" } else { view.phase.id() }
}

/// For someone who neither plays nor hosts.
pub fn door(view: &View) -> String {
    let role = match view.role {
        Role::Visitor if view.knock.is_some() && view.phase != Phase::Over => "knocking",
        Role::Visitor if view.phase == Phase::Over => "over",
        Role::Visitor if !view.open => "closed",
        role => role.id(),
    };
    t!(
        tournament_door,
        role,
        seconds = view.clock,
        number = view.claim.or(view.knock).unwrap_or_default().to_string()
    )
}

/// What a player who has no round is waiting for.
pub fn next(view: &View, is_time_up: bool) -> String {
    let stage = stage(view, is_time_up);
    if view.phase == Phase::Over {
        return String::new();
    }
    t!(
        tournament_before,
        phase = if view.role == Role::Resting && stage != "closing" { "resting" } else { stage }
    )
}

pub fn rank(view: &View) -> String {
    let of = |you: &Standing| match you.played {
        0 => t!(tournament_unranked),
        _ => t!(tournament_rank, rank = you.rank, players = view.players, points = you.points),
    };
    view.you.as_ref().map(of).unwrap_or_default()
}
