//! What stops a sketch, what its author is only warned of, and the words for both.

use serde::Deserialize;
use space_stratego::words::{Words, words};

use super::files::MESSAGES;
use super::limits::*;
use super::stack::line_in;

/// p5.js's names that we do not have. `tests/browser/referee.test.js` holds it to the real one.
const LACKING: &str = include_str!("lacking.txt");
/// What a web page has.
const OF_A_PAGE: &str = "document navigator location history screen fetch XMLHttpRequest WebSocket Audio Image \
                         AudioContext prompt confirm requestAnimationFrame addEventListener require process";

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub cause: Cause,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Syntax(String),
    Unknown(String),
    Lacking(String),
    NoPage(String),
    NotAFunction,
    /// A property of nothing was used.
    NothingThere(String),
    NotAList,
    NotAPicture,
    Constant(String),
    TooEarly(String),
    Other(String),
    TooDeep,
    TooSlow,
    Memory,
    Shapes,
    Text,
    Canvas,
    Picture,
    NetworkFull,
    ServerFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    Lacking,
    NotANumber,
    NoColor,
    NoPicture,
    NoSound,
    NoFont,
    ManySounds,
    ManyLines,
}

/// A line of the author's log.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum LogLine {
    Printed { printed: String },
    Warning { warning: Warning, name: String, stack: String },
}

/// What JavaScript has thrown.
#[derive(Debug, Default)]
pub struct Thrown {
    /// Such as `TypeError: not a function`.
    pub text: String,
    pub stack: String,
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None }
    }
}

impl Fault {
    pub fn of(thrown: &Thrown, source: &str) -> Self {
        let line = line_in(&thrown.stack);
        let code = line.and_then(|line| source.lines().nth(line.checked_sub(1)? as usize));
        Self { cause: cause_of(&thrown.text, code.unwrap_or_default()), line }
    }

    /// Whether there is nothing for the author to mend.
    pub fn is_of_server(&self) -> bool {
        matches!(self.cause, Cause::ServerFull | Cause::NetworkFull)
    }

    pub fn words(&self) -> Words {
        at_line(self.line, self.cause.words())
    }
}

impl LogLine {
    /// Whether it is no longer than the runtime lets a line be.
    pub fn is_short(&self) -> bool {
        match self {
            LogLine::Printed { printed } => printed.chars().count() <= MAX_LINE_LENGTH,
            LogLine::Warning { name, stack, .. } => {
                name.chars().chain(stack.chars()).count() <= 3 * MAX_LINE_LENGTH
            }
        }
    }

    pub fn words(&self) -> Words {
        match self {
            LogLine::Printed { printed } => printed.as_str().into(),
            LogLine::Warning { warning, name, stack } => {
                at_line(line_in(stack), warning.words(name))
            }
        }
    }
}

/// Reads QuickJS's message. `code` is the line that it is about.
fn cause_of(text: &str, code: &str) -> Cause {
    let (kind, message) = text.split_once(": ").unwrap_or(("", text));
    let quoted = message.split('\'').nth(1).unwrap_or_default().to_owned();
    let first_word = message.split(' ').next().unwrap_or_default().to_owned();
    match kind {
        "LimitError" if let Some(cause) = limit_named(message) => cause,
        "SyntaxError" => Cause::Syntax(message.into()),
        "ReferenceError" if message.ends_with("is not defined") => {
            missing(&first_word).unwrap_or(Cause::Unknown(first_word))
        }
        "ReferenceError" if message.ends_with("not initialized") => Cause::TooEarly(first_word),
        "TypeError" if message.ends_with("not a function") || message.ends_with("constructor") => {
            let members = code.split('.').skip(1);
            let mut names =
                members.filter_map(|it| it.split(|it: char| !it.is_alphanumeric()).next());
            names.find_map(missing).unwrap_or(Cause::NotAFunction)
        }
        "TypeError" if message.contains("iterable") || quoted == "Symbol.iterator" => {
            Cause::NotAList
        }
        "TypeError" if message.contains(" property ") && message.starts_with("cannot") => {
            Cause::NothingThere(quoted)
        }
        "TypeError" if message.ends_with("is read-only") => Cause::Constant(quoted),
        "RangeError" if message.contains("call stack") => Cause::TooDeep,
        "InternalError" if message == "stack overflow" => Cause::TooDeep,
        "InternalError" | "RangeError"
            if ["out of memory", "string too long"].iter().any(|it| message.contains(it)) =>
        {
            Cause::Memory
        }
        _ => Cause::Other(text.into()),
    }
}

fn limit_named(name: &str) -> Option<Cause> {
    match name {
        "shapes" => Some(Cause::Shapes),
        "text" => Some(Cause::Text),
        "canvas" => Some(Cause::Canvas),
        "picture" => Some(Cause::Picture),
        "not-a-picture" => Some(Cause::NotAPicture),
        _ => None,
    }
}

/// Why a name that is right elsewhere is not known here.
fn missing(name: &str) -> Option<Cause> {
    let is_in = |list: &str| list.split_whitespace().any(|it| it == name);
    let lacking = is_in(LACKING).then(|| Cause::Lacking(name.into()));
    lacking.or_else(|| is_in(OF_A_PAGE).then(|| Cause::NoPage(name.into())))
}

fn at_line(line: Option<u32>, explanation: Words) -> Words {
    match line {
        Some(line) => words!("fault-at-line", line = line.to_string(), explanation = explanation),
        None => explanation,
    }
}

impl Cause {
    fn words(&self) -> Words {
        match self {
            Cause::Syntax(text) => words!("fault-syntax", text = text.as_str()),
            Cause::Unknown(name) => words!("fault-unknown", name = name.as_str()),
            Cause::Lacking(name) => words!("fault-lacking", name = name.as_str()),
            Cause::NoPage(name) => words!("fault-no-page", name = name.as_str()),
            Cause::NotAFunction => words!("fault-not-a-function"),
            Cause::NothingThere(name) if name.is_empty() => words!("fault-nothing-in-list"),
            Cause::NothingThere(name) => words!("fault-nothing-there", name = name.as_str()),
            Cause::NotAList => words!("fault-not-a-list"),
            Cause::NotAPicture => words!("fault-not-a-picture"),
            Cause::Constant(name) => words!("fault-constant", name = name.as_str()),
            Cause::TooEarly(name) => words!("fault-too-early", name = name.as_str()),
            Cause::Other(text) => words!("fault-other", text = text.as_str()),
            Cause::TooDeep => words!("fault-too-deep"),
            Cause::TooSlow => words!("fault-too-slow"),
            Cause::Memory => words!("fault-memory", megabytes = MEMORY_BYTES / MEGABYTE),
            Cause::Shapes => words!("fault-shapes", most = MAX_COMMANDS),
            Cause::Text => words!(
                "fault-text",
                most = MAX_TEXT_LENGTH,
                kilobytes = MAX_FRAME_TEXT_BYTES / 1000
            ),
            Cause::Canvas => words!("fault-canvas", most = MAX_CANVAS_SIDE),
            Cause::Picture => words!("fault-picture", most = MAX_PICTURE_SIDE),
            Cause::NetworkFull => words!("fault-network-full", most = MAX_FOR_NETWORK),
            Cause::ServerFull => words!("fault-server-full"),
        }
    }
}

impl Warning {
    fn words(self, name: &str) -> Words {
        match self {
            Warning::Lacking => words!("fault-lacking", name = name),
            Warning::NotANumber => words!("warning-not-a-number"),
            Warning::NoColor => words!("warning-no-color", name = name),
            Warning::NoPicture => words!("warning-no-picture", name = name),
            Warning::NoSound => words!("warning-no-sound", name = name),
            Warning::NoFont => words!("warning-no-font", name = name),
            Warning::ManySounds => words!("warning-many-sounds", most = MAX_SOUNDS),
            Warning::ManyLines => words!("warning-many-lines", most = MAX_LOG_LINES),
        }
    }
}
