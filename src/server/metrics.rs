//! The metrics' own address, which is not meant for the public.

use axum::{Router, extract::State, http::header, response::IntoResponse, routing::get};
use rooms::Metrics;

use super::rooms::Rooms;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn router(rooms: Option<Rooms>) -> Router {
    Router::new().route("/metrics", get(scrape)).with_state(rooms)
}

async fn scrape(State(rooms): State<Option<Rooms>>) -> impl IntoResponse {
    let text = match rooms {
        Some(rooms) => rooms.hub.scrape().await,
        None => Metrics::default().encode(),
    };
    ([(header::CONTENT_TYPE, OPEN_METRICS)], text)
}
