//! The languages, in `locales/`: a Fluent file each, or a folder of them, named by its tag.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

use super::Words;

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

struct Translation {
    tag: String,
    messages: FluentBundle<FluentResource>,
}

static TRANSLATIONS: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let tags: BTreeSet<String> = Locales::iter().filter_map(|file| tag_of(&file)).collect();
    let mut all: Vec<_> = tags.iter().map(|tag| Translation::read(tag)).collect();
    all.sort_by_key(|translation| translation.tag != "en");
    #[cfg(test)]
    all.push(Translation::made_up());
    all
});

impl Language {
    /// For scripts and logs.
    pub const ENGLISH: Language = Language(0);

    /// The nearest to a tag such as `da` or `pt-BR`.
    pub fn find(tag: &str) -> Option<Self> {
        nearest(tag, Self::all().map(Self::tag)).map(Language)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len()).map(Language)
    }

    pub fn tag(self) -> &'static str {
        &TRANSLATIONS[self.0].tag
    }

    pub fn say(self, words: &Words) -> String {
        match words {
            Words::Message { id, arguments } => self.format(id, arguments),
            Words::Number(number) => number.to_string(),
            Words::Verbatim(text) => text.to_string(),
            Words::Joined { parts, separator } => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
        }
    }

    fn format(self, id: &str, arguments: &[(&'static str, Words)]) -> String {
        let messages = &TRANSLATIONS[self.0].messages;
        let pattern = messages.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{} has no message {id}", self.tag()));
        let value = |words: &Words| match words {
            Words::Number(number) => FluentValue::from(number),
            words => FluentValue::from(self.say(words)),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, words)| (*name, value(words))).collect();
        let mut errors = Vec::new();
        let text = messages.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert_eq!(errors, [], "{id}");
        text.into_owned()
    }
}

/// The place of the same tag, or else of its language with no region, or else with another region.
pub(super) fn nearest<'a>(wanted: &str, tags: impl Iterator<Item = &'a str>) -> Option<usize> {
    // Extensions, as in `da-DK-u-co-search`, begin with a single letter.
    let parts: Vec<_> = wanted.split(['-', '_']).take_while(|part| part.len() != 1).collect();
    let wanted: LanguageIdentifier = parts.join("-").parse().ok()?;
    let known: Vec<LanguageIdentifier> =
        tags.map(|tag| tag.parse().expect("a language is named by its tag")).collect();
    let found = negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Lookup);
    known.iter().position(|tag| found.contains(&tag))
}

/// Nothing for a file that is not Fluent, such as an editor's backup.
pub(super) fn tag_of(file: &str) -> Option<String> {
    Some(file.strip_suffix(".ftl")?.split('/').next()?.replace('_', "-"))
}

impl Translation {
    /// What it lacks is said in English.
    fn read(tag: &str) -> Self {
        let locale = tag.parse().expect("a language is named by its tag");
        let mut messages = FluentBundle::new_concurrent(vec![locale]);
        // The invisible marks around each argument would cost bytes, and reach `watch.json`.
        messages.set_use_isolating(false);
        let files_of =
            |tag| Locales::iter().filter(move |file| tag_of(file).as_deref() == Some(tag));
        for file in files_of("en").filter(|_| tag != "en").chain(files_of(tag)) {
            let source = Locales::get(&file).expect("the file was listed").data.into_owned();
            let source = String::from_utf8(source).expect("a Fluent file is UTF-8");
            let resource = FluentResource::try_new(source)
                .unwrap_or_else(|(_, errors)| panic!("{file}: {errors:?}"));
            messages.add_resource_overriding(resource);
        }
        #[cfg(test)]
        messages.add_resource_overriding(
            FluentResource::try_new(crate::room::tests::THIRD_GAMES_MESSAGES.into()).unwrap(),
        );
        Self { tag: tag.to_owned(), messages }
    }

    /// English with two letters in five doubled, which makes it at least 40% longer.
    #[cfg(test)]
    fn made_up() -> Self {
        let mut translation = Self { tag: "qaa".into(), ..Self::read("en") };
        translation.messages.set_transform(Some(|text| {
            let mut longer = Vec::new();
            for (letter, read) in text.chars().zip(1..) {
                longer.push(letter);
                while letter.is_alphabetic() && 5 * longer.len() < 7 * read {
                    longer.push(letter);
                }
            }
            String::from_iter(longer).into()
        }));
        translation
    }
}

#[cfg(test)]
impl Language {
    pub fn made_up() -> Self {
        Self::find("qaa").unwrap()
    }
}
