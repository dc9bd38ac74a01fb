//! Reads `--database`, as psql and other programs on sqlx would.

use std::{env, fmt, path::Path, str::FromStr};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
    sqlite::SqliteConnectOptions,
};
use url::Url;

const ROOT_CERTIFICATE_KEYS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];

#[derive(Clone)]
pub enum Location {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub fn file(path: &Path) -> Self {
        Self::Sqlite(Box::new(sqlite_file(path)))
    }
}

impl FromStr for Location {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let (scheme, rest) = url.split_once(':').unwrap_or_default();
        let path = rest.strip_prefix("//").unwrap_or(rest);
        match &*scheme.to_ascii_lowercase() {
            "sqlite" if !path.is_empty() => Ok(Self::Sqlite(Box::new(sqlite(path)))),
            "postgres" | "postgresql" => Ok(Self::Postgres(Box::new(postgres(url)?))),
            _ => Err("expected sqlite:PATH, postgres://USER@HOST/NAME or none".into()),
        }
    }
}

/// Without any password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => write!(f, "sqlite:{}", file.get_filename().display()),
            Self::Postgres(at) => {
                let host = at
                    .get_socket()
                    .map_or_else(|| at.get_host().into(), |folder| folder.display().to_string());
                write!(f, "postgres://{host}:{}/{}", at.get_port(), at.get_database().unwrap_or(""))
            }
        }
    }
}

fn sqlite_file(path: impl AsRef<Path>) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).create_if_missing(true)
}

fn sqlite(path: &str) -> SqliteConnectOptions {
    // SQLite reads the options of a `file:` name itself.
    let split =
        path.split_once('?').filter(|(name, query)| query.contains('=') && !name.starts_with("file:"));
    let Some((name, query)) = split else { return sqlite_file(path) };
    if Path::new(path).exists() {
        tracing::warn!(
            "Using the file named “{path}”, as it exists. With the server stopped, rename it to “{name}”, with any -wal file"
        );
        return sqlite_file(path);
    }
    query.split('&').fold(sqlite_file(name), |options, option| match option {
        "mode=rwc" => options,
        "mode=rw" => options.create_if_missing(false),
        "mode=ro" => options.create_if_missing(false).read_only(true),
        _ => {
            tracing::warn!("Ignoring “{option}” in --database");
            options
        }
    })
}

fn postgres(text: &str) -> Result<PgConnectOptions, String> {
    let invalid = |cause: &dyn fmt::Display| {
        format!(
            "{cause}: expected postgres://USER:PASSWORD@HOST:PORT/NAME, with any of / ? # in the password escaped"
        )
    };
    let mut url = Url::parse(text)
        .or_else(|error| without_host(text).filter(|_| error == url::ParseError::EmptyHost).ok_or(error))
        .map_err(|error| invalid(&error))?;
    let (roots, others): (Vec<_>, Vec<_>) =
        url.query_pairs().into_owned().partition(|(key, _)| ROOT_CERTIFICATE_KEYS.contains(&&**key));
    let root = roots.last().map(|(_, root)| root.clone()).or_else(|| env::var("PGSSLROOTCERT").ok());
    url.query_pairs_mut().clear().extend_pairs(others);
    // PgBouncer refuses a client that sets this as it connects.
    let options = PgConnectOptions::from_url(&url).map_err(|error| invalid(&error))?.extra_float_digits(None);
    Ok(match (root.as_deref(), options.get_ssl_mode()) {
        (_, PgSslMode::Disable) => options,
        // sqlx always trusts the system's authorities, which sign for anyone's host. So any check includes the name.
        (None, PgSslMode::VerifyCa) => options.ssl_mode(PgSslMode::VerifyFull),
        (None, _) => options,
        (Some("system"), _) => options.ssl_root_cert_from_pem(Vec::new()).ssl_mode(PgSslMode::VerifyFull),
        (Some(root), mode @ (PgSslMode::Require | PgSslMode::VerifyCa))
            if matches!(mode, PgSslMode::VerifyCa) || Path::new(root).exists() =>
        {
            options.ssl_root_cert(root).ssl_mode(PgSslMode::VerifyFull)
        }
        (Some(root), PgSslMode::Require) => {
            tracing::warn!("There is no file {root}, so the database's certificate is not checked");
            options
        }
        (Some(root), _) => options.ssl_root_cert(root),
    })
}

/// A URL with a user may not lack its host, as psql's may. So the user goes into the query.
fn without_host(text: &str) -> Option<Url> {
    let (user, rest) = text.split_once("://")?.1.split_once('@')?;
    let ((name, password), (port, path)) = (
        user.split_once(':').unwrap_or((user, "")),
        rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len())),
    );
    let mut url = Url::parse(&format!("postgres://{path}")).ok()?;
    let given = [("user", name), ("password", password), ("port", port.trim_start_matches(':'))];
    let pairs = given.iter().filter(|(_, value)| !value.is_empty());
    let pairs = pairs.map(|(key, value)| format!("{key}={}", value.replace('+', "%2B").replace('&', "%26")));
    url.set_query(Some(&pairs.chain(url.query().map(String::from)).collect::<Vec<_>>().join("&")));
    Some(url)
}
