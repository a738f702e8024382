//! A table of people as a CSV file that Excel and Google Sheets open as it is meant.

use actix_web::http::header::{Accept, Quality};
use actix_web::{HttpMessage, HttpRequest};
use csv::{Terminator, WriterBuilder};
use unic_langid::LanguageIdentifier;

use super::language;
use crate::game::Results;
use crate::name::Name;
use crate::words::{Language, MESSAGES, Words, words};

/// Without this mark Excel does not take the file for Unicode.
const BYTE_ORDER_MARK: &str = "\u{feff}";

// The languages that write decimal commas, by Unicode's CLDR 48.
const DECIMAL_COMMA_LANGUAGES: &str = "af az be bg br bs ca cs cv da de el eo es et eu ff fi fo fr fy gl hr hu hy ia id ie is it \
    jv ka kk kl ku ky lb ln lo lt lu lv mk nb nl nn no oc os pl ps pt rm rn ro ru rw sc se sg sk sl sq sr su sv tg tk tr tt uk uz vi wo";
/// The regions that write decimal commas in English too.
const DECIMAL_COMMA_REGIONS: &str =
    "AT BE CZ DE DK EE ES FI FR GE HU ID IT LT LV NL NO PL PT RO SE SI SK UA ZA";
const SPANISH_DECIMAL_POINT_REGIONS: &str = "BR BZ CU DO GT HN MX NI PA PE PR SV US 419";

/// A second Jan is called "Jan 2", which a spreadsheet would take for a date.
const MONTHS: &str = "jan january januar januari feb february februar februari mar march marts mars apr april may maj \
    jun june juni jul july juli aug august augusti sep sept september oct october okt oktober nov november dec december";
const TRUTH_VALUES: &str = "true false sand falsk sant falskt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Excel splits UTF-8 only at the system's list separator, which no request tells, but UTF-16 at
    /// tabs on any system. A `sep=` line is no way out, as Excel then ignores the byte order mark.
    Utf16Tabs,
    Utf8Commas,
    Utf8Semicolons,
}

impl Dialect {
    /// A browser that follows the link gets the file for a spreadsheet, and a program gets UTF-8.
    pub fn of(request: &HttpRequest) -> Self {
        // Some HTTP libraries ask for `text/html` too, but only browsers ask for XHTML.
        let follows_link = request.get_header::<Accept>().is_some_and(|accepted| {
            let mut kinds = accepted.iter().filter(|kind| kind.quality > Quality::ZERO);
            kinds.any(|kind| kind.item.essence_str() == "application/xhtml+xml")
        });
        let chosen = language::chosen(request).map(Language::tag);
        let expects_semicolons = language::wanted(request).first().is_some_and(|first| {
            writes_decimal_commas(first) || chosen.is_some_and(writes_decimal_commas)
        });
        match (follows_link, expects_semicolons) {
            (true, _) => Self::Utf16Tabs,
            (false, true) => Self::Utf8Semicolons,
            (false, false) => Self::Utf8Commas,
        }
    }

    pub fn content_type(self) -> &'static str {
        match self {
            Self::Utf16Tabs => "text/csv; charset=utf-16",
            Self::Utf8Commas | Self::Utf8Semicolons => "text/csv; charset=utf-8",
        }
    }

    fn delimiter(self) -> u8 {
        match self {
            Self::Utf16Tabs => b'\t',
            Self::Utf8Commas => b',',
            Self::Utf8Semicolons => b';',
        }
    }

    fn encode(self, text: String) -> Vec<u8> {
        match self {
            Self::Utf16Tabs => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf8Commas | Self::Utf8Semicolons => text.into_bytes(),
        }
    }
}

fn writes_decimal_commas(tag: &str) -> bool {
    let Ok(tag) = tag.parse::<LanguageIdentifier>() else { return false };
    let is_in = |regions| tag.region.is_some_and(|region| is_among(region.as_str(), regions));
    match tag.language.as_str() {
        "es" => !is_in(SPANISH_DECIMAL_POINT_REGIONS),
        language => is_among(language, DECIMAL_COMMA_LANGUAGES) || is_in(DECIMAL_COMMA_REGIONS),
    }
}

pub fn csv(results: &Results, language: Language, dialect: Dialect) -> Vec<u8> {
    let headings = results.columns.iter().cloned().chain([words!("results-honours")]);
    let rows = results.rows.iter().map(|row| {
        let honours = Words::joined(results.honours_of(row.seat), " + ");
        (row.name.clone(), row.cells.iter().cloned().chain([honours]).collect())
    });
    table(headings.collect(), rows.collect(), language, dialect)
}

/// The headings after the name's, and each row's name and cells.
pub type Table = (Vec<Words>, Vec<(Name, Vec<Words>)>);

pub fn table(
    headings: Vec<Words>,
    rows: Vec<(Name, Vec<Words>)>,
    language: Language,
    dialect: Dialect,
) -> Vec<u8> {
    let mut writer = WriterBuilder::new();
    let mut writer = writer
        .delimiter(dialect.delimiter())
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let rows = rows.into_iter().map(|(name, cells)| (as_text(&name), cells));
    for (name, cells) in [(words!("results-name"), headings)].into_iter().chain(rows) {
        let cells = [&name].into_iter().chain(&cells).map(|cell| language.say(cell));
        writer.write_record(cells).expect("all rows are equally long");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    dialect.encode(String::from_utf8(bytes).expect("every cell is text"))
}

/// Keeps a name from being read as anything but text. A spreadsheet may split at a delimiter that the file does not
/// use, so each part is marked.
fn as_text(name: &Name) -> Words {
    Words::verbatim(name.as_str().split_inclusive([',', ';']).map(marked).collect::<String>())
}

/// The text, after an apostrophe if a spreadsheet would take it for a formula, a number, a date or a truth value.
fn marked(text: &str) -> String {
    let bare = text.trim_matches([' ', '"', ',', ';']);
    let is_formula_or_number =
        bare.starts_with(|first: char| "=+-@#＝＋－＠".contains(first) || first.is_ascii_digit());
    let letters = bare.trim_end_matches(|last: char| !last.is_alphabetic());
    // Such as "(5)", "$5" and "Jan-2".
    let is_amount_or_date = bare[letters.len()..].contains(|it: char| it.is_ascii_digit())
        && (letters.is_empty() || is_among(letters, MONTHS));
    let is_misread = is_formula_or_number || is_amount_or_date || is_among(bare, TRUTH_VALUES);
    if is_misread { format!("'{text}") } else { text.into() }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::Dialect::*;
    use super::*;
    use crate::draw::Color;
    use crate::game::{Honour, ResultRow, SeatId};

    fn file(names: &[&str], dialect: Dialect) -> String {
        String::from_utf8(bytes(names, dialect)).unwrap()
    }

    fn bytes(names: &[&str], dialect: Dialect) -> Vec<u8> {
        let names: Vec<Name> = names.iter().map(|name| Name::parse(name).unwrap()).collect();
        let row = |(seat, name): (u32, &Name)| ResultRow {
            has_won: false,
            seat: SeatId(seat),
            name: name.clone(),
            cells: vec![seat.into()],
            summary: Words::default(),
        };
        let honour = |title| {
            Honour::among(
                Words::verbatim(title),
                [(SeatId(0), &names[0], 1)].into_iter(),
                Words::from,
            )
        };
        let results = Results {
            headline: (Words::default(), Color::WHITE),
            note: Words::default(),
            places: Vec::new(),
            honours: vec![honour("A"), honour("B")],
            columns: vec![Words::verbatim("Seat")],
            rows: (0..).zip(&names).map(row).collect(),
        };
        csv(&results, Language::ENGLISH, dialect)
    }

    #[test]
    fn the_file_is_marked_as_utf_8_and_split_as_the_readers_excel_expects() {
        let names = ["Søren", "\"Kim\", Åsa; co"];
        assert_eq!(
            file(&names, Utf8Commas),
            "\u{feff}Name,Seat,Honours\r\nSøren,0,A + B\r\n\"\"\"Kim\"\", Åsa; co\",1,\r\n"
        );
        assert_eq!(
            file(&names, Utf8Semicolons),
            "\u{feff}Name;Seat;Honours\r\nSøren;0;A + B\r\n\"\"\"Kim\"\", Åsa; co\";1;\r\n"
        );
    }

    #[test]
    fn a_spreadsheet_gets_utf_16_with_tabs_and_its_names_stay_text() {
        let bytes = bytes(&["Søren 🚀", "=1+1", "a; =1"], Utf16Tabs);
        assert_eq!(bytes[..4], [0xff, 0xfe, b'N', 0]);
        let units: Vec<_> = bytes.chunks(2).map(|it| u16::from_le_bytes([it[0], it[1]])).collect();
        assert_eq!(
            String::from_utf16(&units).unwrap(),
            "\u{feff}Name\tSeat\tHonours\r\nSøren 🚀\t0\tA + B\r\n'=1+1\t1\t\r\na;' =1\t2\t\r\n"
        );
    }

    #[test]
    fn a_browser_that_follows_the_link_gets_tabs_and_a_program_gets_utf_8_by_its_locale() {
        let browser = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
        for (accept, languages, query, dialect) in [
            (browser, "en-US", "&lang=en", Utf16Tabs),
            (browser, "da", "", Utf16Tabs),
            ("", "", "", Utf8Commas),
            ("*/*", "", "&lang=da", Utf8Commas),
            ("*/*", "*", "&lang=da", Utf8Commas),
            ("text/html, image/gif, */*", "", "", Utf8Commas),
            ("*/*", "en-US,da", "", Utf8Commas),
            ("*/*", "da;q=0", "", Utf8Commas),
            ("*/*", "es-MX", "", Utf8Commas),
            ("*/*", "es-419,es", "&lang=en", Utf8Commas),
            ("*/*", "es", "", Utf8Semicolons),
            ("*/*", "en-dk", "", Utf8Semicolons),
            ("*/*", "fr-CA", "", Utf8Semicolons),
            ("*/*", "el", "", Utf8Semicolons),
            ("*/*", "da-DK", "&lang=en", Utf8Semicolons),
            ("*/*", "en-US", "&lang=da", Utf8Semicolons),
        ] {
            let mut request = TestRequest::with_uri(&format!("/?key=K{query}"));
            for header in [("accept", accept), ("accept-language", languages)] {
                if !header.1.is_empty() {
                    request = request.insert_header(header);
                }
            }
            let request = request.to_http_request();
            assert_eq!(Dialect::of(&request), dialect, "{accept} {languages} {query}");
        }
    }

    #[test]
    fn a_name_stays_text() {
        let marked = [
            "=1+1", "+45", "-Bo-", "@kim", "007", "1/2", "Jan 2", "March 2", "Maj-3", "(5)", "$5",
            ".5", "True", "Sand", "#N/A",
        ];
        let plain = ["Bo 2", "Jan", "Jan Bo", "Anne-Marie", "<b>Kim</b>"];
        let file = file(&[&marked[..], &plain].concat(), Utf8Commas);
        let cells: Vec<_> =
            file.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect();
        assert_eq!(cells[..marked.len()], marked.map(|name| format!("'{name}")));
        assert_eq!(cells[marked.len()..], plain);
    }

    #[test]
    fn no_part_of_a_name_becomes_a_formula_where_the_other_mark_splits() {
        assert!(
            file(&["a;=1+1"], Utf8Commas).contains("a;'=1+1")
                && file(&["a,=1+1"], Utf8Semicolons).contains("a,'=1+1")
        );
    }
}
