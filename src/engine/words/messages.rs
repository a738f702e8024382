//! A set of Fluent files. The engine has one, and so has each game that is translated.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rust_embed::Embed;

use super::language::{Language, Locales, tag_of};

type Bundle = FluentBundle<Arc<FluentResource>>;

pub static MESSAGES: Messages = Messages::of::<Locales>();

/// Fluent files in a folder for each language, such as `en/race.ftl`. What a language lacks is said in
/// English.
pub struct Messages {
    /// The texts of the files for a tag.
    read: fn(&str) -> Vec<String>,
    english: OnceLock<Vec<Arc<FluentResource>>>,
    /// A bundle for each language. It is made only once someone speaks that, to spare memory.
    bundles: OnceLock<Vec<OnceLock<Bundle>>>,
}

impl Messages {
    /// The messages in these embedded files, which are parsed when a message is first said.
    pub const fn of<Files: Embed>() -> Self {
        let read = |tag: &str| {
            let paths = Files::iter().filter(|path| tag_of(path).as_deref() == Some(tag));
            let files = paths.filter_map(|path| Files::get(&path));
            files.map(|file| String::from_utf8_lossy(&file.data).into()).collect()
        };
        Self { read, english: OnceLock::new(), bundles: OnceLock::new() }
    }

    pub(super) fn format(&self, language: Language, id: &str, arguments: &FluentArgs) -> String {
        let all = || Language::all().chain([Language::made_up()]).map(|_| OnceLock::new());
        let bundle = &self.bundles.get_or_init(|| all().collect())[language.0];
        let bundle = bundle.get_or_init(|| self.bundle(language));
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("there is no message {id}"));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert_eq!(errors, [], "{id}");
        text.into_owned()
    }

    fn bundle(&self, language: Language) -> Bundle {
        let is_made_up = language == Language::made_up();
        let tag = if is_made_up { "en" } else { language.tag() };
        let locale = tag.parse().expect("a language is named by its tag");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The invisible marks around each argument would cost bytes, and reach `watch.json`.
        bundle.set_use_isolating(false);
        bundle.set_transform(is_made_up.then_some(lengthen));
        let english = self.english.get_or_init(|| self.parse("en"));
        let own = if tag == "en" { Vec::new() } else { self.parse(tag) };
        for resource in english.iter().cloned().chain(own) {
            bundle.add_resource_overriding(resource);
        }
        bundle
    }

    fn parse(&self, tag: &str) -> Vec<Arc<FluentResource>> {
        let parse = |text| FluentResource::try_new(text).unwrap_or_else(|(_, it)| panic!("{it:?}"));
        (self.read)(tag).into_iter().map(parse).map(Arc::new).collect()
    }
}

/// Doubles two letters in five.
fn lengthen(text: &str) -> Cow<'_, str> {
    let mut longer = Vec::new();
    for (letter, read) in text.chars().zip(1..) {
        longer.push(letter);
        while letter.is_alphabetic() && 5 * longer.len() < 7 * read {
            longer.push(letter);
        }
    }
    String::from_iter(longer).into()
}

// Each set is a static, so its address tells it from the others.

impl PartialEq for Messages {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Messages {}

impl Hash for Messages {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for Messages {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Messages")
    }
}
