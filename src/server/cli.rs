//! The command line.

use std::{io, path::PathBuf, time::Duration};

use clap::{Parser, Subcommand, value_parser};
use rooms::Limits;
use tracing_subscriber::filter::LevelFilter;
use url::Url;

use super::proxy::Proxy;

const DEFAULT_ADDR: &str = "127.0.0.1:3000";

/// Serves tic tac toe for the web, or exports it as a static site.
#[derive(Parser)]
#[command(name = "tictactoe", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to listen [default: 127.0.0.1:3000]
    #[arg(long, value_name = "HOST:PORT", env = "LEPTOS_SITE_ADDR")]
    pub addr: Option<String>,

    /// The public address, such as https://example.org/games, whose path the site is served under
    #[arg(long, value_name = "URL", global = true, env = "TICTACTOE_SITE_URL", value_parser = site_url)]
    pub site_url: Option<SiteUrl>,

    /// How to reach whoever hosts the site, for About to link to: an https: or mailto: address
    #[arg(long, value_name = "URL", global = true, env = "TICTACTOE_CONTACT", value_parser = contact)]
    pub contact: Option<String>,

    /// Where the source code of this site is, for About to link to
    #[arg(long, value_name = "URL", global = true, env = "TICTACTOE_SOURCE", value_parser = source)]
    pub source: Option<String>,

    /// Where rooms are kept: sqlite:PATH, postgres://… or none [default: SQLite in your data folder]
    #[arg(long, value_name = "URL", env = "TICTACTOE_DATABASE", hide_env_values = true)]
    pub database: Option<String>,

    /// Serve Prometheus metrics at /metrics on this other address
    #[arg(long, value_name = "HOST:PORT", env = "TICTACTOE_METRICS")]
    pub metrics: Option<String>,

    /// How long a connection may wait for its next request. Make it longer than a balancer's
    #[arg(long, value_name = "SECONDS", env = "TICTACTOE_IDLE_TIMEOUT", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    idle_timeout: u32,

    /// Take the browser's files from a folder, in place of the built-in ones (for development)
    #[arg(long, value_name = "DIR", hide = true)]
    pub client: Option<PathBuf>,

    /// Take the messages and articles from a folder, in place of locales/en (for tests and translators)
    #[arg(long, value_name = "DIR", hide = true)]
    pub locale: Option<PathBuf>,

    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", env = "TICTACTOE_LOG", default_value = "info")]
    pub log: LevelFilter,

    #[command(flatten)]
    pub proxy: Proxy,

    #[command(flatten)]
    pub limits: Limits,
}

impl Cli {
    pub fn listening_address(&self) -> &str {
        self.addr.as_deref().unwrap_or(DEFAULT_ADDR)
    }

    pub fn database_url(&self) -> Option<&str> {
        self.database.as_deref().map(str::trim).filter(|url| !url.is_empty())
    }

    pub fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.idle_timeout.into())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the site to a folder, for any static host
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        /// The sub-path that it will be served under [default: the path of --site-url, else /]
        #[arg(long, value_name = "/PATH", value_parser = base)]
        base: Option<String>,

        /// Also replace files and symbolic links that are not from an export
        #[arg(long)]
        force: bool,
    },
    /// Play five in a row on standard input and output, by the Piskvork protocol
    Engine,
    /// Ask the server at --addr whether it is ready, and fail if it is not
    Health,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SiteUrl {
    pub origin: String,
    pub base: String,
}

fn site_url(text: &str) -> Result<SiteUrl, String> {
    let invalid = |cause: &str| format!("{cause}: expected an address such as https://example.org");
    let url = Url::parse(text.trim()).map_err(|error| invalid(&error.to_string()))?;
    if !["http", "https"].contains(&url.scheme()) {
        return Err(invalid("it starts with neither http:// nor https://"));
    }
    if let Some(symbol) =
        url.authority().chars().find(|&symbol| !symbol.is_ascii_alphanumeric() && !"-_.:[]".contains(symbol))
    {
        return Err(invalid(&format!("“{symbol}” cannot be part of the host")));
    }
    Ok(SiteUrl { origin: url.origin().ascii_serialization(), base: base(url.path())? })
}

fn contact(text: &str) -> Result<String, &'static str> {
    link(text, &["http", "https", "mailto"])
        .ok_or("expected an address such as https://example.org/contact or mailto:games@example.org")
}

fn source(text: &str) -> Result<String, &'static str> {
    link(text, &["http", "https"]).ok_or("expected an address such as https://example.org/tictactoe")
}

fn link(text: &str, schemes: &[&str]) -> Option<String> {
    Url::parse(text.trim()).ok().filter(|url| schemes.contains(&url.scheme())).map(String::from)
}

/// Turns `games/ttt/` and the like into `/games/ttt`, and `/` into nothing.
fn base(text: &str) -> Result<String, String> {
    let segments = text.trim().split('/').filter(|segment| !["", "."].contains(segment));
    segments
        .map(|segment| {
            let is_plain = segment.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_.~".contains(symbol));
            if is_plain && segment != ".." {
                Ok(format!("/{segment}"))
            } else {
                Err(format!("“{segment}” cannot be part of the path: use a path such as /games/ttt, of letters, digits and - _ . ~"))
            }
        })
        .collect()
}

pub fn cannot_listen(flag: &str, addr: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("the port is already in use. Choose another with {flag} HOST:PORT")
        }
        io::ErrorKind::InvalidInput => "expected HOST:PORT, such as 127.0.0.1:3000".into(),
        _ => error.to_string(),
    };
    format!("cannot listen on {addr}: {cause}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flag_of_a_server_has_a_variable_that_is_named_after_it() {
        for flag in
            <Cli as clap::CommandFactory>::command().get_arguments().filter(|flag| !flag.is_hide_set())
        {
            let name = format!("TICTACTOE_{}", flag.get_id()).to_uppercase();
            assert_eq!(
                flag.get_env().unwrap_or_default(),
                if flag.get_id() == "addr" { "LEPTOS_SITE_ADDR" } else { &name }
            );
        }
    }

    #[test]
    fn a_base_is_the_same_however_its_slashes_are_typed() {
        for typed in ["/games/ttt", "games/ttt/", " //games//ttt/ ", "./games/ttt"] {
            assert_eq!(base(typed).as_deref(), Ok("/games/ttt"));
        }
        assert_eq!(base("/").as_deref(), Ok(""));
        for bad in ["/a b", "/../x", "https://example.org/x", "/a\"b"] {
            assert!(base(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_site_url_splits_into_origin_and_base() {
        let expected = SiteUrl { origin: "https://example.org:8443".into(), base: "/ttt".into() };
        assert_eq!(site_url(" HTTPS://Example.org:8443/ttt/"), Ok(expected));
        for bad in ["example.org", "ftp://example.org", "https://a&b", ""] {
            assert!(site_url(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_bad_site_url_is_refused_with_its_cause() {
        for (bad, cause) in [
            ("https://example.org:abc", "port"),
            ("https://example.org:65536", "port"),
            ("https://example.org:1:2", "port"),
            ("https://:443", "host"),
            ("https://[::1", "IPv6"),
            ("https://me@example.org", "“@”"),
        ] {
            assert!(site_url(bad).is_err_and(|message| message.contains(cause)), "{bad}");
        }
    }
}
