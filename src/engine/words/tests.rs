use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

/// Each message, with the names of its arguments.
type Uses = BTreeSet<(String, BTreeSet<String>)>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The calls of `words!` in Rust or in a template.
fn messages_used(source: &str) -> Uses {
    let code: Vec<_> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let call = |rest: &str| {
        let (mut depth, mut parts) = (0, vec![String::new()]);
        for character in rest.chars() {
            match character {
                ')' if depth == 0 => break,
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => parts.push(String::new()),
                _ => parts.last_mut().unwrap().push(character),
            }
        }
        let names =
            parts[1..].iter().filter_map(|part| Some(part.split_once('=')?.0.trim().into()));
        (parts[0].trim().trim_matches('"').to_owned(), names.collect())
    };
    code.join("\n").split("words!(").skip(1).map(call).collect()
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let variable = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let of_element = |element: &PatternElement<&str>| -> Vec<String> {
        match element {
            PatternElement::TextElement { .. } => Vec::new(),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                variable(inline).into_iter().collect()
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let within = variants.iter().flat_map(|variant| variables(&variant.value));
                within.chain(variable(selector)).collect()
            }
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn messages_defined(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
    let message = |entry| match entry {
        Entry::Message::<&str>(message) => {
            Some((message.id.name.to_owned(), variables(&message.value?)))
        }
        _ => None,
    };
    let messages: Vec<_> = entries.filter_map(message).collect();
    let defined: BTreeMap<_, _> = messages.iter().cloned().collect();
    assert_eq!(defined.len(), messages.len(), "a message is defined twice");
    defined
}

fn faults(used: &Uses, fluent: &str) -> Vec<String> {
    let defined = messages_defined(fluent);
    let of_use = used.iter().filter_map(|(id, given)| match defined.get(id) {
        None => Some(format!("{id} is missing")),
        Some(wanted) => wanted.difference(given).next().map(|name| format!("{id} gets no ${name}")),
    });
    let unused = defined.keys().filter(|id| used.iter().all(|(other, _)| other != *id));
    of_use.chain(unused.map(|id| format!("{id} is unused"))).collect()
}

#[test]
fn every_language_has_exactly_the_messages_that_the_program_uses() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let games = fs::read_dir(root.join("src/games")).unwrap().map(|entry| entry.unwrap().path());
    let games = games.filter(|game| game.join("locales").exists());
    let games = games.map(|game| (game.join("locales"), vec![game]));
    let engine = (root.join("locales"), vec![root.join("src/engine"), root.join("templates")]);
    let is_test = |path: &PathBuf| {
        let mut parts = path.strip_prefix(root).unwrap().iter();
        parts.any(|part| part == "tests" || part == "tests.rs")
    };
    let is_source = |path: &PathBuf| path.extension().is_some_and(|it| it == "rs" || it == "html");
    for (locales, sources) in games.chain([engine]) {
        let sources = sources.iter().flat_map(|folder| files_in(folder));
        let sources = sources.filter(|path| is_source(path) && !is_test(path));
        let used: Uses =
            sources.flat_map(|path| messages_used(&fs::read_to_string(path).unwrap())).collect();
        for language in Language::all() {
            let files = files_in(&locales).into_iter().filter(|path| {
                let file = path.strip_prefix(&locales).unwrap().to_str().unwrap();
                language::tag_of(file).as_deref() == Some(language.tag())
            });
            let fluent: String = files.map(|file| fs::read_to_string(file).unwrap()).collect();
            assert_eq!(faults(&used, &fluent), [""; 0], "{locales:?} {}", language.tag());
        }
    }
}

#[test]
fn a_missing_message_an_unused_one_and_a_missing_argument_are_each_found() {
    let used = messages_used(r#"words!("a", n = f(1, 2)) + words!("b") + words!("c", m = 1)"#);
    let fluent = "a = { $n }\nc = { $m ->\n *[other] { $n }\n}\nd = Unused\n";
    assert_eq!(faults(&used, fluent), ["b is missing", "c gets no $n", "d is unused"]);
}

#[test]
fn a_number_chooses_the_plural_and_a_name_stays_text() {
    let say = |words| Language::ENGLISH.say(&words);
    for (tag, programs) in [
        ("en", ["Clear 1 program", "Clear 2 programs"]),
        ("da", ["Ryd 1 program", "Ryd 2 programmer"]),
        ("sv", ["Rensa 1 program", "Rensa 2 program"]),
    ] {
        let language = Language::find(tag).unwrap();
        let say = |count: u32| language.say(&words!("tool-clear-programs", count = count));
        assert_eq!([1, 2].map(say), programs);
    }
    let name = Words::verbatim("{ $name } <b>");
    assert_eq!(say(words!("dashboard-new-name", name = name)), "New name for { $name } <b>");
}

#[test]
fn a_language_is_found_by_its_tag_in_any_letter_case() {
    assert_eq!(
        ["en", "EN", "xx"].map(Language::find),
        [Some(Language::ENGLISH), Some(Language::default()), None]
    );
}

#[test]
fn a_language_with_a_region_is_chosen_by_its_own_tag_and_else_by_the_nearest() {
    let files =
        ["en/site.ftl", "pt.ftl", "pt-BR/site.ftl", "es_MX.ftl", "zh-Hant.ftl", ".DS_Store"];
    let tags: Vec<_> = files.into_iter().filter_map(language::tag_of).collect();
    assert_eq!(tags, ["en", "pt", "pt-BR", "es-MX", "zh-Hant"]);
    for (wanted, chosen) in [
        ("pt-BR", Some("pt-BR")),
        ("PT_br", Some("pt-BR")),
        ("pt-BR-u-nu-latn", Some("pt-BR")),
        ("pt", Some("pt")),
        ("pt-PT", Some("pt")),
        ("es", Some("es-MX")),
        ("es-419", Some("es-MX")),
        ("zh-Hant-TW", Some("zh-Hant")),
        ("en-DK", Some("en")),
        ("de-BR", None),
        ("und", None),
        ("", None),
    ] {
        let place = language::nearest(wanted, tags.iter().map(String::as_str));
        assert_eq!(place.map(|place| tags[place].as_str()), chosen, "{wanted}");
    }
}

#[test]
fn the_made_up_language_is_40_percent_longer() {
    for words in [words!("dashboard-standing-in"), words!("tool-start"), words!("door-locked")] {
        let [usual, long] = [Language::ENGLISH, Language::made_up()].map(|it| it.say(&words).len());
        assert!(long as f32 >= 1.39 * usual as f32, "{long} for {usual}");
    }
}
