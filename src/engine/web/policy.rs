//! The content security policy: a page uses nothing but this server's own files.

use std::str::FromStr;

/// Sites as a policy names them, with spaces between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sites(String);

impl FromStr for Sites {
    type Err = String;

    /// Takes sites or pasted links, with commas or spaces between them.
    fn from_str(typed: &str) -> Result<Self, String> {
        let site = |link: &str| {
            let (scheme, rest) = link.split_once("://").unwrap_or(("https", link));
            let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
            let is_plain =
                |character: char| character.is_ascii_alphanumeric() || "*.-:".contains(character);
            match scheme {
                "http" | "https" if !host.is_empty() && host.chars().all(is_plain) => {
                    Ok(format!(" {scheme}://{host}"))
                }
                _ => Err(format!("{link} is not a site, such as https://portal.example")),
            }
        };
        typed
            .to_lowercase()
            .split([',', ' '])
            .filter(|link| !link.is_empty())
            .map(site)
            .collect::<Result<_, _>>()
            .map(Sites)
    }
}

pub struct Policy(pub String);

impl Policy {
    /// The policy for a static file, which holds only if the file is opened as a page. It is short, as every file
    /// carries it.
    pub const OF_A_FILE: &str = "default-src 'self'";

    pub fn new(embed_in: Option<Sites>) -> Self {
        let Sites(sites) = embed_in.unwrap_or(Sites(String::new()));
        Self(format!(
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'{sites}"
        ))
    }

    /// The policy for the editor's page. It allows inline styles, as a browser adds its own to text that is edited.
    pub fn with_styles(&self, nonce: &str) -> String {
        format!("{}; style-src 'self' 'nonce-{nonce}'; style-src-attr 'unsafe-inline'", self.0)
    }

    /// The policy for the frame whose worker runs a pupil's code. The worker inherits it, and so has no origin to
    /// store anything under and no source to fetch from.
    pub fn of_sandbox(nonce: &str) -> String {
        format!(
            "sandbox allow-scripts; default-src 'none'; script-src 'nonce-{nonce}'; child-src blob:"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sites_are_read_as_people_type_them_and_nothing_else_gets_into_the_header() {
        let sites =
            "Teams.Microsoft.com, https://*.school.example/portal?x=1  http://intranet:81".parse();
        assert_eq!(
            sites,
            Ok(Sites(
                " https://teams.microsoft.com https://*.school.example http://intranet:81".into()
            ))
        );
        for typed in ["a.example;script-src", "'unsafe-inline'", "ftp://a.example", "a\nb"] {
            assert!(typed.parse::<Sites>().is_err(), "{typed}");
        }
    }
}
