//! Finds a client's address behind proxies.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, HeaderName};
use clap::{Args, builder::BoolishValueParser, value_parser};
use rooms::warn_rarely;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

#[derive(Args, Clone)]
#[command(next_help_heading = "Behind a proxy, and only where nothing else can reach the server")]
pub struct Proxy {
    /// Take a client's address from the end of X-Forwarded-For
    #[arg(long, env = "TICTACTOE_TRUST_PROXY", value_parser = BoolishValueParser::new())]
    trust_proxy: bool,

    /// Take it from this far before that end, where several proxies each add an address [default: 1]
    #[arg(long, value_name = "N", env = "TICTACTOE_PROXY_HOPS", value_parser = value_parser!(u8).range(1..))]
    proxy_hops: Option<u8>,

    /// Take it from this header instead, such as CF-Connecting-IP
    #[arg(long, value_name = "NAME", env = "TICTACTOE_PROXY_HEADER")]
    proxy_header: Option<HeaderName>,
}

impl Proxy {
    /// Only the last addresses are the proxies' own word: the client may have sent the others.
    pub fn client_address(&self, request: &HeaderMap) -> Option<IpAddr> {
        if !self.trust_proxy && self.proxy_hops.is_none() && self.proxy_header.is_none() {
            return None;
        }
        let (name, hops) = (self.proxy_header.clone().unwrap_or(FORWARDED_FOR), self.proxy_hops.unwrap_or(1));
        let lists = request.get_all(&name).iter().rev().map(|list| list.to_str().unwrap_or_default());
        let address =
            lists.flat_map(|list| list.rsplit(',')).nth(usize::from(hops) - 1).and_then(without_port);
        if address.is_none() {
            warn_rarely(
                "proxy",
                format_args!(
                    "A socket's {name} has no address in place {hops} from its end, so it counts as the proxy's own. \
                     Check --proxy-hops and --proxy-header"
                ),
            );
        }
        address
    }
}

fn without_port(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    text.trim_matches(['[', ']'])
        .parse()
        .or_else(|_| text.parse().map(|address: SocketAddr| address.ip()))
        .ok()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        proxy: Proxy,
    }

    #[test]
    fn the_flags_say_which_address_is_the_clients_and_its_port_is_ignored() {
        for (flags, lists, expected) in [
            ("", &["192.0.2.1"][..], None),
            ("--trust-proxy", &["192.0.2.9, 192.0.2.1:51234"], Some("192.0.2.1")),
            ("--trust-proxy", &["[2001:db8::1]:443"], Some("2001:db8::1")),
            ("--trust-proxy", &["[2001:db8::1]"], Some("2001:db8::1")),
            ("--trust-proxy", &["192.0.2.1, unknown"], None),
            ("--proxy-hops 2", &["192.0.2.9,192.0.2.1", "192.0.2.200"], Some("192.0.2.1")),
            ("--proxy-hops 2", &["192.0.2.200"], None),
            ("--proxy-header X-Real-IP", &["192.0.2.200"], Some("192.0.2.7")),
        ] {
            let mut request =
                HeaderMap::from_iter(lists.iter().map(|list| (FORWARDED_FOR, list.parse().unwrap())));
            request.insert("x-real-ip", "192.0.2.7".parse().unwrap());
            let Flags { proxy } = Flags::parse_from(["test"].into_iter().chain(flags.split_whitespace()));
            assert_eq!(
                proxy.client_address(&request),
                expected.map(|text| text.parse().unwrap()),
                "{flags} {lists:?}"
            );
        }
    }
}
