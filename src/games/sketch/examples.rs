//! The games that a pupil can start from.

use space_stratego::words::{Language, Words, words};

use super::files::MESSAGES;

pub struct Example {
    source: &'static str,
    /// What people read in it, which the file has in English. The first is its title.
    pub phrases: Vec<Words>,
    pub summary: Words,
}

/// The first is the one that a pupil with no games gets.
pub fn all() -> [Example; 6] {
    [
        Example {
            source: include_str!("../../../examples/sketches/tag.js"),
            phrases: vec![words!("example-tag")],
            summary: words!("example-tag-summary"),
        },
        Example {
            source: include_str!("../../../examples/sketches/pong.js"),
            phrases: vec![
                words!("example-pong"),
                words!("example-pong-how"),
                words!("example-pong-robot"),
            ],
            summary: words!("example-pong-summary"),
        },
        Example {
            source: include_str!("../../../examples/sketches/race.js"),
            phrases: vec![
                words!("example-race"),
                words!("example-race-how"),
                words!("example-race-watchers"),
                words!("example-race-players"),
            ],
            summary: words!("example-race-summary"),
        },
        Example {
            source: include_str!("../../../examples/sketches/quiz.js"),
            phrases: vec![
                words!("example-quiz"),
                words!("example-quiz-how"),
                words!("example-quiz-planet"),
                words!("example-quiz-legs"),
                words!("example-quiz-moons"),
                words!("example-quiz-secret"),
            ],
            summary: words!("example-quiz-summary"),
        },
        Example {
            source: include_str!("../../../examples/sketches/world.js"),
            phrases: vec![
                words!("example-world"),
                words!("example-world-how"),
                words!("example-world-watchers"),
                words!("example-world-players"),
            ],
            summary: words!("example-world-summary"),
        },
        Example {
            source: include_str!("../../../examples/sketches/empty.js"),
            phrases: vec![words!("example-empty")],
            summary: words!("example-empty-summary"),
        },
    ]
}

impl Example {
    pub fn title(&self) -> &Words {
        &self.phrases[0]
    }

    pub fn source(&self, language: Language) -> String {
        let translate = |source: String, phrase| {
            source.replace(&Language::ENGLISH.say(phrase), &language.say(phrase))
        };
        self.phrases.iter().fold(self.source.into(), translate)
    }
}
