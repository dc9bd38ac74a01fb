//! Warns of the variables that hosting platforms set. They may be another program's, so they are never used unasked.

use std::env;

use super::cli::Cli;

pub fn warn_of_unused_variables(cli: &Cli, port_in_use: u16) {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    if value("PORT").is_some_and(|port| cli.addr.is_none() || port.trim().parse() != Ok(port_in_use)) {
        tracing::warn!("PORT is set, but not used. To listen on it, add --addr \"0.0.0.0:$PORT\"");
    }
    if value("DATABASE_URL").is_some() && cli.database_url().is_none() {
        tracing::warn!(
            "DATABASE_URL is set, but not used, so rooms go to this machine's disk. \
             To keep them in that database, add --database \"$DATABASE_URL\""
        );
    }
}
