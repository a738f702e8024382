//! The sub-path of a site that the game lives under.

use std::str::FromStr;
use std::sync::OnceLock;

static BASE_PATH: OnceLock<String> = OnceLock::new();

/// A sub-path: empty, or with a slash before it and none after.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BasePath(String);

impl FromStr for BasePath {
    type Err = &'static str;

    /// Reads a path with or without its slashes, or from a pasted link.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let is_link = typed.contains("://");
        let parts = typed.trim().split('/').skip(if is_link { 3 } else { 0 });
        let part = |part: &str| {
            let is_plain = part.chars().all(|it| it.is_ascii_alphanumeric() || "-_.~".contains(it));
            let is_valid = is_plain && !part.starts_with('.') && part != "r";
            is_valid.then(|| format!("/{part}")).ok_or(
                "it must be like /games: ASCII letters, digits and - _ . ~ between slashes, and no part named r",
            )
        };
        parts.filter(|part| !part.is_empty()).map(part).collect::<Result<_, _>>().map(BasePath)
    }
}

impl BasePath {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Makes this the server's base path. Call it once, before serving.
    pub fn install(self) {
        BASE_PATH.get_or_init(|| self.0);
    }
}

/// What every address that the server hands out begins with.
pub fn base_path() -> &'static str {
    BASE_PATH.get().map_or("", String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_read_as_people_type_it_and_holds_nothing_that_a_route_or_a_page_could_trip_on() {
        for typed in ["/games", "games", " /games/ ", "//games", "https://school.example/games/"] {
            assert_eq!(typed.parse(), Ok(BasePath("/games".into())), "{typed}");
        }
        assert_eq!(["", "/"].map(str::parse), [Ok(BasePath::default()), Ok(BasePath::default())]);
        for typed in ["/a b", "/{x}", "/../x", "/a?b", "/\"", "/r"] {
            assert!(typed.parse::<BasePath>().is_err(), "{typed}");
        }
    }
}
