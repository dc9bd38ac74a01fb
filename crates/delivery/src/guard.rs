//! Refuses oversized requests.

use axum::{
    body::HttpBody,
    http::{Request, StatusCode, header},
    response::{IntoResponse, Response},
};

const LONGEST_URL: usize = 16 * 1024;

pub fn refusal(request: &Request<impl HttpBody>) -> Option<Response> {
    if request.uri().path_and_query().is_some_and(|url| url.as_str().len() > LONGEST_URL) {
        Some(
            (StatusCode::URI_TOO_LONG, format!("That address is too long (over {LONGEST_URL} bytes).\n"))
                .into_response(),
        )
    } else if !request.body().is_end_stream() {
        let cause = "This site takes no request body.\n";
        Some((StatusCode::PAYLOAD_TOO_LARGE, [(header::CONNECTION, "close")], cause).into_response())
    } else {
        None
    }
}
