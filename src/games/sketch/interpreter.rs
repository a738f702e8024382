//! A sketch's code in a sandbox, with the runtime around it: events in, frames out.

use serde::Deserialize;
use serde_json::json;

use super::capacity::Allotment;
use super::drawing::{Drawing, Texts, has_news};
use super::event::{Event, PlayerId};
use super::fault::{Cause, Fault, LogLine};
use super::limits::*;
use super::sandbox::{Halt, Handle, Sandbox, Unit};
use super::sheet;
use super::stack::{FILE_NAME, line_of_loop};

/// About what it takes the server to check and encode a command.
const COMMAND_FUEL: u64 = 1000;
const MAX_NEWS_BYTES: usize = 2 * MEGABYTE;

macro_rules! modules {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

/// Each comes after those that it imports, as the sandbox can load nothing by itself.
#[rustfmt::skip]
const RUNTIME: &[(&str, &str)] = modules![
    "../club/static/code/show.js",
    "static/canvas/commands.js", "runtime/limits.js", "runtime/news.js", "runtime/output.js", "runtime/variables.js",
    "runtime/hooks.js", "runtime/constants.js", "runtime/angles.js", "runtime/maths.js", "runtime/random.js",
    "runtime/vector.js", "runtime/pen.js", "runtime/color-names.js", "runtime/color.js", "runtime/colors.js",
    "runtime/style.js", "runtime/boxes.js", "runtime/shapes.js", "runtime/paths.js", "runtime/text.js",
    "runtime/clock.js", "runtime/timers.js", "runtime/sheet.js", "runtime/media.js", "runtime/data.js",
    "runtime/console.js", "runtime/keys.js", "runtime/players.js", "runtime/events.js", "runtime/frames.js",
    "runtime/running.js", "runtime/decoration.js", "runtime/main.js",
];

pub struct Interpreter {
    sandbox: Sandbox,
    runtime: Runtime,
    source: String,
    has_begun: bool,
    texts: Texts,
}

#[derive(Clone, Copy, Debug)]
pub enum Luck {
    Fair,
    /// Nothing rare ever happens.
    Mild,
    /// What is rare happens more often.
    Wild,
}

/// The functions of `runtime/main.js`.
struct Runtime {
    advance: Handle,
    finish: Handle,
    take_news: Handle,
}

/// What came of one step. `T` is the form that its drawing is in.
#[derive(Debug)]
pub struct Outcome<T> {
    pub log: Vec<LogLine>,
    pub progress: Result<Progress<T>, Fault>,
}

#[derive(Debug)]
pub struct Progress<T> {
    pub drawing: T,
    pub scores: Vec<(PlayerId, f64)>,
    pub shows_podium: bool,
    pub fuel: u64,
}

/// As in `runtime/news.js`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct News {
    texts: Vec<String>,
    forgets_texts: bool,
    log: Vec<LogLine>,
    scores: Vec<(PlayerId, f64)>,
    shows_podium: bool,
}

impl<T> Outcome<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        let progress = self.progress.map(|Progress { drawing, scores, shows_podium, fuel }| {
            Progress { drawing: change(drawing), scores, shows_podium, fuel }
        });
        Outcome { log: self.log, progress }
    }
}

impl Interpreter {
    pub fn new(source: String, allotment: Allotment, seed: u64, luck: Luck) -> Result<Self, Fault> {
        let started = Sandbox::new(allotment, seed)
            .and_then(|mut it| Ok((Runtime::load(&mut it, luck)?, it)));
        let (runtime, sandbox) = started.map_err(|halt| fault_of(halt, ""))?;
        Ok(Self { sandbox, runtime, source, has_begun: false, texts: Texts::default() })
    }

    /// Runs the sketch up to this time. After a fault it must not be called again.
    pub fn step(&mut self, milliseconds: f64, events: &[Event]) -> Outcome<Drawing> {
        let mut log = Vec::new();
        let progress = self.run(milliseconds, events, &mut log).map_err(|halt| {
            if !matches!(halt, Halt::Fatal(_)) {
                // What was printed just before is often the best clue.
                log = self.take_news().unwrap_or_default().log;
            }
            fault_of(halt, &self.source)
        });
        Outcome { log, progress }
    }

    fn run(
        &mut self,
        milliseconds: f64,
        events: &[Event],
        log: &mut Vec<LogLine>,
    ) -> Result<Progress<Drawing>, Halt> {
        let buffer = self.run_frame(milliseconds, events)?;
        let news = if has_news(self.sandbox.bytes_of(buffer)?) {
            self.take_news()?
        } else {
            News::default()
        };
        *log = news.log;
        if news.forgets_texts {
            self.texts = Texts::default();
        }
        let fatal = |cause: Cause| Halt::Fatal(cause.into());
        self.texts.add(news.texts).map_err(fatal)?;
        let drawing = Drawing::read(self.sandbox.bytes_of(buffer)?, &self.texts).map_err(fatal)?;
        self.sandbox.free(buffer)?;

        let fuel = self.sandbox.end_frame(COMMAND_FUEL * drawing.commands() as u64);
        Ok(Progress { drawing, scores: news.scores, shows_podium: news.shows_podium, fuel })
    }

    /// Returns the buffer with what was drawn.
    fn run_frame(&mut self, milliseconds: f64, events: &[Event]) -> Result<Handle, Halt> {
        let sandbox = &mut self.sandbox;
        sandbox.set_time(milliseconds);
        sandbox.begin_frame(if self.has_begun { FRAME_FUEL } else { START_FUEL });
        if !std::mem::replace(&mut self.has_begun, true) {
            sandbox.evaluate(Unit::Script, FILE_NAME, &self.source)?;
        }
        let mut arguments = vec![sandbox.number(milliseconds)?];
        if !events.is_empty() {
            arguments.push(
                sandbox.string(&serde_json::to_string(events).expect("events are plain data"))?,
            );
        }
        let nothing = sandbox.call(self.runtime.advance, &arguments)?;
        sandbox.free(nothing)?;
        sandbox.settle()?;
        sandbox.call(self.runtime.finish, &[])
    }

    fn take_news(&mut self) -> Result<News, Halt> {
        let json = self.sandbox.call(self.runtime.take_news, &[])?;
        let news = serde_json::from_str(&self.sandbox.text_of(json, MAX_NEWS_BYTES)?);
        self.sandbox.free(json)?;
        let mut news: News = news.map_err(|_| Halt::Fatal(Cause::Text.into()))?;
        // The line that says so comes after the last one that fits.
        news.log.truncate(MAX_LOG_LINES + 1);
        news.log.retain(LogLine::is_short);
        news.scores.truncate(MAX_PLAYERS + 1);
        Ok(news)
    }
}

impl Runtime {
    fn load(sandbox: &mut Sandbox, luck: Luck) -> Result<Self, Halt> {
        sandbox.begin_frame(START_FUEL);
        for (path, source) in RUNTIME {
            sandbox.evaluate(Unit::Module, path, source)?;
            sandbox.settle()?;
        }
        let limits = json!({
            "commands": MAX_COMMANDS,
            "textLength": MAX_TEXT_LENGTH,
            "logLines": MAX_LOG_LINES,
            "lineLength": MAX_LINE_LENGTH,
            "sounds": MAX_SOUNDS,
            "canvas": MAX_CANVAS_SIDE,
            "pictureSide": MAX_PICTURE_SIDE,
        });
        let mut evaluate = |code: &str| sandbox.evaluate(Unit::Script, "runtime", code);
        evaluate(&format!("runtime.prepare({limits}, {}, '{luck:?}')", sheet::for_runtime()))?;
        let runtime = Self {
            advance: evaluate("runtime.advance")?,
            finish: evaluate("runtime.finish")?,
            take_news: evaluate("runtime.takeNews")?,
        };
        evaluate("delete globalThis.runtime")?;
        Ok(runtime)
    }
}

fn fault_of(halt: Halt, source: &str) -> Fault {
    match halt {
        Halt::Thrown(thrown) => Fault::of(&thrown, source),
        Halt::OutOfTime(stack) => {
            Fault { cause: Cause::TooSlow, line: line_of_loop(&stack, source) }
        }
        Halt::Fatal(fault) => fault,
    }
}
