//! The address that players reach the game at, if the person who runs the server names one.

use std::net::IpAddr;
use std::str::FromStr;

use actix_web::http::uri::Authority;

use super::base_path::BasePath;

const ADVICE: &str =
    "it must be like https://school.example/games or http://192.168.1.20:8080, in ASCII";

/// A variable that is set to nothing gives the default, which names no address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PublicUrl {
    /// Such as `https://school.example`.
    pub origin: Option<String>,
    path: BasePath,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    /// Reads an address with or without its scheme, or from a pasted link to a room.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = typed.trim().trim_matches(['"', '\'']);
        if typed.is_empty() {
            return Ok(Self::default());
        }
        let link = typed.split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = link.split_once("://").unwrap_or(("", link));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority: Authority = authority.to_lowercase().parse().map_err(|_| ADVICE)?;
        let (host, port) = (authority.host(), authority.port_u16());
        // Anything beyond the host and the port is a user's name, or a port that is not a number.
        if host.is_empty() || authority != *with_port(host, port) {
            return Err(ADVICE);
        }
        let (scheme, usual_port) = match scheme.to_lowercase().as_str() {
            "http" => ("http", 80),
            "" if !likely_has_tls(host, port) => ("http", 80),
            "https" | "" => ("https", 443),
            _ => return Err(ADVICE),
        };
        let host = with_port(host, port.filter(|&port| port != usual_port));
        let path = path.split("/r/").next().unwrap_or_default().parse().map_err(|_| ADVICE)?;
        Ok(Self { origin: Some(format!("{scheme}://{host}")), path })
    }
}

impl PublicUrl {
    /// Either setting may name the sub-path. If both do, they must agree.
    pub fn base_path(&self, set: BasePath) -> Result<BasePath, String> {
        match (self.path.as_str(), set.as_str()) {
            ("", _) => Ok(set),
            (own, other) if other.is_empty() || other == own => Ok(self.path.clone()),
            (own, other) => Err(format!(
                "PUBLIC_URL ends in {own}, but BASE_PATH is {other}. Make them the same, or leave BASE_PATH out."
            )),
        }
    }
}

fn with_port(host: &str, port: Option<u16>) -> String {
    port.map_or_else(|| host.into(), |port| format!("{host}:{port}"))
}

/// A computer on a school's own network seldom has a certificate.
fn likely_has_tls(host: &str, port: Option<u16>) -> bool {
    let is_local = [".local", ".lan", ".internal"].iter().any(|ending| host.ends_with(ending));
    let is_domain = host.contains('.') && host.parse::<IpAddr>().is_err() && !is_local;
    port.map_or(is_domain, |port| port == 443)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_read_as_people_type_it() {
        for (typed, origin, path) in [
            (" HTTPS://School.Example/ ", "https://school.example", ""),
            ("school.example/Games/", "https://school.example", "/Games"),
            ("\"school.example:443\"", "https://school.example", ""),
            ("http://school.example:80/?lang=da", "http://school.example", ""),
            ("https://school.example/games/r/BKTRMX#host=K", "https://school.example", "/games"),
            ("192.168.1.20:8080", "http://192.168.1.20:8080", ""),
            ("192.168.1.20", "http://192.168.1.20", ""),
            ("[fd00::1]:8080", "http://[fd00::1]:8080", ""),
            ("laptop.local", "http://laptop.local", ""),
        ] {
            let url: PublicUrl = typed.parse().unwrap();
            assert_eq!((url.origin.as_deref(), url.path.as_str()), (Some(origin), path));
        }
        assert_eq!(" ".parse(), Ok(PublicUrl::default()));
        for typed in "/games|https://|ftp://a.example|a b|me:pw@a.example|a.example:port|a.example:99999|:80|a.example/{x}|http:/a.example".split('|') {
            assert_eq!(typed.parse::<PublicUrl>(), Err(ADVICE), "{typed}");
        }
    }

    #[test]
    fn either_setting_may_name_the_base_path_but_they_may_not_differ() {
        let agreed = |url: &str, path: &str| {
            url.parse::<PublicUrl>().unwrap().base_path(path.parse().unwrap()).ok()
        };
        for (url, path) in [
            ("a.example/games", ""),
            ("a.example", "games"),
            ("a.example/games/", "/games"),
            ("", "/games"),
        ] {
            assert_eq!(agreed(url, path), "/games".parse().ok());
        }
        assert_eq!(agreed("a.example/games", "/play"), None);
    }
}
