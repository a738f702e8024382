//! Where the game is served, for the links that a room shows.

use super::code::Code;

/// Longer than any origin that a person would type. A QR code's cost grows with its length.
const MAX_ORIGIN_BYTES: usize = 120;

/// Where the game is served, as the server knows it.
#[derive(Clone, Debug)]
pub struct Site {
    /// Such as `https://school.example`. Links then begin with it, wherever a browser came in.
    pub public_origin: Option<String>,
    /// What others must type in place of `localhost`.
    pub network_name: Option<String>,
    /// Empty, or such as `/games`.
    pub base_path: &'static str,
    /// Whether saved rooms outlast a restart and a new deploy.
    pub keeps_rooms: bool,
}

/// Where the game is served, as one browser knows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// Such as `https://school.example`.
    pub origin: String,
    base_path: &'static str,
    keeps_rooms: bool,
}

impl Default for Site {
    fn default() -> Self {
        Self { public_origin: None, network_name: None, base_path: "", keeps_rooms: true }
    }
}

impl Default for Address {
    fn default() -> Self {
        Site::default().seen_from("")
    }
}

impl Site {
    pub fn seen_from(&self, origin: &str) -> Address {
        let origin = match &self.public_origin {
            Some(public) => public.clone(),
            None if origin.len() > MAX_ORIGIN_BYTES => String::new(),
            None => self.on_network(origin).unwrap_or_else(|| origin.to_owned()),
        };
        Address { origin, base_path: self.base_path, keeps_rooms: self.keeps_rooms }
    }

    /// Replaces a loopback origin, which other devices cannot use, with this computer's address on the network.
    fn on_network(&self, origin: &str) -> Option<String> {
        let name = self.network_name.as_ref()?;
        let (scheme, rest) = origin.split_once("//")?;
        let colon = rest.rfind(':').filter(|_| !rest.ends_with(']'));
        let (host, port) = rest.split_at(colon.unwrap_or(rest.len()));
        is_loopback(host).then(|| format!("{scheme}//{name}{port}"))
    }
}

/// A browser writes an origin's host in one way only, however it was typed.
fn is_loopback(host: &str) -> bool {
    let host = host.trim_end_matches('.');
    let is_numeric = host.split('.').all(|part| part.parse::<u8>().is_ok());
    matches!(host, "localhost" | "0.0.0.0" | "[::1]" | "[::]")
        || host.ends_with(".localhost")
        || is_numeric && host.starts_with("127.")
}

impl Address {
    pub fn keeps_rooms(&self) -> bool {
        self.keeps_rooms
    }

    pub fn path_of_front_page(&self) -> String {
        [self.base_path, "/"].concat()
    }

    pub fn path_of(&self, code: Code) -> String {
        [self.base_path, "/r/", code.as_str()].concat()
    }

    pub fn link_to(&self, code: Code) -> String {
        [&*self.origin, &self.path_of(code)].concat()
    }

    /// The front page's address as people would type it, with no scheme.
    pub fn front_page(&self) -> String {
        let host = self.origin.split_once("//").map_or(&*self.origin, |(_, host)| host);
        [host, self.base_path].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_this_computer_gives_way_to_its_address_on_the_network() {
        let site = Site { network_name: Some("10.0.0.7".into()), ..Site::default() };
        for port in ["", ":8080"] {
            let seen = |host| site.seen_from(&format!("http://{host}{port}")).origin;
            for host in "localhost localhost. game.localhost 127.0.0.1 127.0.1.1 0.0.0.0 [::1] [::]"
                .split(' ')
            {
                assert_eq!(seen(host), format!("http://10.0.0.7{port}"), "{host}");
            }
            for host in ["localhost.example", "127.example", "192.168.1.5", "[fd00::1]"] {
                assert_eq!(seen(host), format!("http://{host}{port}"));
            }
        }
    }

    #[test]
    fn the_public_origin_is_used_wherever_a_browser_came_in() {
        let site = Site {
            public_origin: Some("https://school.example".into()),
            network_name: Some("10.0.0.7".into()),
            base_path: "/games",
            ..Site::default()
        };
        for origin in ["http://localhost:8080", "http://10.0.0.7", ""] {
            assert_eq!(site.seen_from(origin).front_page(), "school.example/games");
        }
    }

    #[test]
    fn a_browser_learns_whether_rooms_are_kept() {
        assert!(Address::default().keeps_rooms());
        assert!(!Site { keeps_rooms: false, ..Site::default() }.seen_from("").keeps_rooms());
    }
}
