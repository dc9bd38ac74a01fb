//! Minds the variables that hosting platforms set. They may be another program's, so they are never used unasked.

use std::{env, net::SocketAddr};

use super::cli::Cli;

pub fn check_variables(cli: &Cli, address: SocketAddr) -> Result<(), String> {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    if value("PORT").is_some_and(|port| cli.addr.is_none() || port.trim().parse() != Ok(address.port())) {
        tracing::warn!("PORT is set, but not used. To listen on it, add --addr \"0.0.0.0:$PORT\"");
    }
    if value("DATABASE_URL").is_some() && cli.database_url().is_none() {
        // A platform throws its disk away at each deploy.
        if !address.ip().to_canonical().is_loopback() {
            return Err("DATABASE_URL is set, but no database is chosen. Add --database \"$DATABASE_URL\" to keep rooms there, \
                        --database sqlite:PATH to keep them on this machine's disk, or --database none for no rooms".into());
        }
        tracing::warn!(
            "DATABASE_URL is set, but not used, so rooms go to this machine's disk. \
             To keep them in that database, add --database \"$DATABASE_URL\""
        );
    }
    Ok(())
}
