//! Which language a request is answered in.

use actix_web::http::header::{AcceptLanguage, Header, Quality};
use actix_web::{HttpRequest, web};
use serde::Deserialize;

use crate::words::Language;

#[derive(Deserialize)]
struct LanguageQuery {
    lang: String,
}

/// The language that the address asks for, or else the first of the browser's that there is a file for.
pub fn of_page(request: &HttpRequest) -> Language {
    let of_browser = || wanted(request).iter().find_map(|tag| Language::find(tag));
    chosen(request).or_else(of_browser).unwrap_or_default()
}

/// The language that `?lang=` chooses, with or without a region.
pub fn chosen(request: &HttpRequest) -> Option<Language> {
    let query = web::Query::<LanguageQuery>::from_query(request.query_string()).ok()?;
    Language::find(query.lang.trim())
}

/// The query that carries a choice of language on to the next page.
pub fn query(chosen: Option<Language>) -> String {
    chosen.map(|language| format!("?lang={}", language.tag())).unwrap_or_default()
}

/// The browser's languages, such as "da-DK", the most wanted first. One with `q=0` is not wanted.
pub fn wanted(request: &HttpRequest) -> Vec<String> {
    let Ok(mut header) = AcceptLanguage::parse(request) else { return Vec::new() };
    header.retain(|language| language.quality > Quality::ZERO);
    header.ranked().iter().filter_map(|tag| Some(tag.item()?.to_string())).collect()
}

/// The language of the page that opens the connection, as the painter names it.
pub fn of_connection(request: &HttpRequest) -> Language {
    chosen(request).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::*;

    #[test]
    fn a_page_gets_the_most_wanted_language_that_there_is() {
        let (english, danish) = (Language::ENGLISH, Language::find("da").unwrap());
        for (header, language) in [
            ("xx, da-DK;q=0.8, en;q=0.5", danish),
            ("da;q=0.5, EN-gb", english),
            ("xx, *", english),
            ("xx, da;q=0", english),
            ("da-DK;q=0.000", english),
            ("en;q=0, da;q=0.001", danish),
            (";;", english),
        ] {
            let request = TestRequest::default().insert_header(("accept-language", header));
            assert_eq!(of_page(&request.to_http_request()), language, "{header}");
        }
    }

    #[test]
    fn a_connection_gets_its_pages_language() {
        let language = |query| of_connection(&TestRequest::with_uri(query).to_http_request());
        assert_eq!(language("/?protocol=2&lang=da"), Language::find("da").unwrap());
        assert_eq!([language("/?lang=xx"), language("/")], [Language::ENGLISH; 2]);
    }
}
