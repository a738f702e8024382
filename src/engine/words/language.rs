//! The languages: those that the engine's own `locales/` has a Fluent file for, or a folder of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

#[derive(Embed)]
#[folder = "locales"]
pub struct Locales;

/// A language that viewers can choose. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(pub(super) usize);

/// English comes first.
static TAGS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let tags: BTreeSet<String> = Locales::iter().filter_map(|file| tag_of(&file)).collect();
    let mut tags = Vec::from_iter(tags);
    tags.sort_by_key(|tag| tag != "en");
    tags
});

impl Language {
    /// English, which is also the language of scripts and logs.
    pub const ENGLISH: Language = Language(0);

    /// The language that is nearest to a tag such as `da` or `pt-BR`.
    pub fn find(tag: &str) -> Option<Self> {
        nearest(tag, Self::all().map(Self::tag)).map(Language)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len()).map(Language)
    }

    /// English made 40% longer, to test layouts with. No viewer can choose it.
    pub fn made_up() -> Self {
        Language(TAGS.len())
    }

    /// The language's tag, such as `da`.
    pub(crate) fn tag(self) -> &'static str {
        TAGS.get(self.0).map_or("qaa", String::as_str)
    }
}

/// The index of the same tag, or else of its language with no region, or else with another region.
pub(super) fn nearest<'a>(wanted: &str, tags: impl Iterator<Item = &'a str>) -> Option<usize> {
    // Extensions, as in `da-DK-u-co-search`, begin with a single letter.
    let parts: Vec<_> = wanted.split(['-', '_']).take_while(|part| part.len() != 1).collect();
    let wanted: LanguageIdentifier = parts.join("-").parse().ok()?;
    let known: Vec<LanguageIdentifier> =
        tags.map(|tag| tag.parse().expect("a language is named by its tag")).collect();
    let found = negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Lookup);
    known.iter().position(|tag| found.contains(&tag))
}

/// The language tag in a file's path. None for a file that is not Fluent, such as an editor's backup.
pub(super) fn tag_of(file: &str) -> Option<String> {
    Some(file.strip_suffix(".ftl")?.split('/').next()?.replace('_', "-"))
}
