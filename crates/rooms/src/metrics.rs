//! What a host can see of the rooms: counts and times, and never an address, a code or a name.

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

use crate::{refusal::Refused, warnings::warn_rarely};

pub struct Metrics {
    registry: Registry,
    pub(crate) sockets: Gauge,
    pub(crate) live_rooms: Gauge,
    pub(crate) stored_rooms: Gauge,
    pub(crate) created_rooms: Counter,
    pub(crate) evicted_rooms: Counter,
    pub(crate) moves: Counter,
    pub(crate) time_outs: Counter,
    pub(crate) commit_seconds: Histogram,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("tictactoe");
        let all = &mut registry;
        // From 0.1 ms to 6.6 s.
        let times = Histogram::new(exponential_buckets(0.0001, 4.0, 9));
        Self {
            sockets: add(all, "sockets", "Open sockets", Gauge::default()),
            live_rooms: add(all, "rooms_live", "Rooms with a visitor on this server", Gauge::default()),
            stored_rooms: add(all, "rooms_stored", "Rooms in the database", Gauge::default()),
            created_rooms: add(all, "new_rooms", "Rooms made", Counter::default()),
            evicted_rooms: add(
                all,
                "evicted_rooms",
                "Rooms never joined that gave way to new ones",
                Counter::default(),
            ),
            moves: add(all, "moves", "Moves committed", Counter::default()),
            time_outs: add(all, "time_outs", "Rounds that a clock ended", Counter::default()),
            commit_seconds: add(all, "commit_seconds", "Time to store a change, with any wait", times),
            refusals: add(all, "refusals", "Requests refused, by cause", Family::default()),
            registry,
        }
    }
}

impl Metrics {
    pub fn encode(&self) -> String {
        let mut text = String::new();
        _ = encode(&mut text, &self.registry);
        text
    }

    /// Counts it, and tells the host if one of their limits is the cause.
    pub(crate) fn note(&self, refused: &Refused) {
        self.refusals.get_or_create(&[("cause", refused.cause())]).inc();
        if let Some(flag) = refused.flag() {
            let is_by_address = matches!(
                refused,
                Refused::TooManyNewRooms
                    | Refused::TooManyNewTournaments
                    | Refused::TooManySocketsFromAddress
            );
            let advice = if is_by_address {
                ". Behind a proxy, all clients count as one without --trust-proxy"
            } else {
                ""
            };
            warn_rarely(refused.cause(), format_args!("A client was refused at the limit of {flag}{advice}"));
        }
    }
}
