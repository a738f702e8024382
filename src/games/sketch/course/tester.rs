//! Plays a pupil's Space Invaders by the keys alone, and sees only what it draws.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, vec2};
use space_stratego::time::STEPS_PER_SECOND;
use space_stratego::words::{Words, words};

use super::scene::{Scene, Thing};
use super::things::{BLACK, drawn_in};
use crate::games::sketch::drawing::Kind;
use crate::games::sketch::event::{Event, EventKind, PlayerId};
use crate::games::sketch::fault::Fault;
use crate::games::sketch::files::MESSAGES;
use crate::games::sketch::interpreter::Interpreter;

pub const LEFT: &str = "ArrowLeft";
pub const RIGHT: &str = "ArrowRight";
pub const SPACE: &str = "Space";

/// Between two houses, where a bullet has a free path.
pub const IN_THE_OPEN: f32 = 200.0;
pub const CORNER: f32 = 20.0;

// The rules' figures. A game that has others is only played less well.
pub const BABY_SPEED: f32 = 5.0;
const SHOT_SPEED: f32 = 20.0;
const OVER_BABY: f32 = 310.0;

/// In frames: a game whose bugs have stood still for this long is over. A shorter stop may be a pause after a hit.
const LONGEST_PAUSE: u32 = 130;

/// Why a check has not passed.
pub enum Miss {
    Saw(Words),
    /// No other game could make up for this.
    Proved(Words),
    /// The game was over too soon to tell.
    Ended,
    Fault(Fault),
    OutOfTime,
}

pub type Finding<T = ()> = Result<T, Miss>;

pub fn saw<T>(words: Words) -> Finding<T> {
    Err(Miss::Saw(words))
}

pub struct Tester<'a> {
    pub scene: Scene,
    pub frame: u32,
    /// The one whose keys are pressed.
    pub player: PlayerId,
    /// Where that player's baby was seen last.
    pub baby: Vec2,
    /// The frame in which that was.
    pub baby_seen: u32,
    pub scores: BTreeMap<PlayerId, f64>,
    pub sounds: usize,
    /// The x of each of the bugs' bullets that has come down to the babies.
    pub stung: Vec<f32>,
    pub has_podium: bool,
    /// The latest frame has drawn something.
    pub is_painted: bool,
    /// The latest picture has begun by painting over the one before.
    pub is_wiped: bool,
    pub is_on_black: bool,
    /// That of the last bullet that the baby was seen to fire.
    pub shot_speed: f32,
    interpreter: Interpreter,
    /// Is given each frame's fuel, and says whether to go on.
    may_go_on: &'a mut dyn FnMut(u64) -> bool,
    events: Vec<Event>,
    held: BTreeSet<&'static str>,
    last_march: Option<u32>,
    joined: usize,
}

impl<'a> Tester<'a> {
    pub fn begin(
        interpreter: Interpreter,
        may_go_on: &'a mut dyn FnMut(u64) -> bool,
    ) -> Finding<Self> {
        let (scene, frame, scores, sounds, has_podium, is_painted, is_wiped) = Default::default();
        let (player, baby) = (PlayerId(1), vec2(300.0, 360.0));
        let (events, held, last_march) = Default::default();
        let mut tester = Self {
            scene,
            frame,
            player,
            baby,
            scores,
            sounds,
            has_podium,
            is_painted,
            is_wiped,
            is_on_black: false,
            shot_speed: SHOT_SPEED,
            baby_seen: 0,
            stung: Vec::new(),
            joined: 0,
            interpreter,
            may_go_on,
            events,
            held,
            last_march,
        };
        tester.join(player);
        tester.wait(2)?;
        // It may have a title screen.
        for key in [SPACE, "Enter"] {
            if !tester.scene.things.iter().any(|it| it.is("baby")) {
                tester.tap(key)?;
                tester.wait(2)?;
            }
        }
        Ok(tester)
    }

    pub fn join(&mut self, player: PlayerId) {
        let kind = EventKind::Joined { name: "Test".into(), color: "white".into() };
        self.events.push(Event { player, kind });
        self.joined += 1;
    }

    pub fn is_over(&self) -> bool {
        self.has_podium || self.last_march.is_some_and(|it| self.frame - it > LONGEST_PAUSE)
    }

    /// The last frame in which a bug moved.
    pub fn last_march(&self) -> u32 {
        self.last_march.unwrap_or_default()
    }

    /// One frame.
    pub fn play(&mut self) -> Finding {
        if self.is_over() {
            return Err(Miss::Ended);
        }
        let milliseconds = f64::from(self.frame) * 1000.0 / f64::from(STEPS_PER_SECOND);
        let outcome = self.interpreter.step(milliseconds, &std::mem::take(&mut self.events));
        let progress = outcome.progress.map_err(Miss::Fault)?;
        self.frame += 1;
        self.scores.extend(progress.scores);
        self.has_podium = progress.shows_podium;
        let (shared, own) = (&progress.drawing.shared, progress.drawing.own.get(&self.player));
        let layers = || [shared].into_iter().chain(own);
        let kinds = || layers().flat_map(|layer| &layer.commands).map(|command| command.kind);
        self.sounds += kinds().filter(|&kind| kind == Kind::Sound).count();
        self.scene.gone.clear();
        self.is_painted = shared.commands.iter().any(|command| command.kind.paints());
        if self.is_painted {
            self.scene.follow(layers().flat_map(drawn_in).collect(), self.frame);
            let covers = |thing: &Thing| thing.size.cmpge(progress.drawing.size.as_vec2()).all();
            self.is_wiped =
                kinds().any(|it| it == Kind::Background) || self.scene.things.iter().any(covers);
            let background = shared.commands.iter().rfind(|it| it.kind == Kind::Background);
            self.is_on_black = background.is_some_and(|it| shared.numbers[it.numbers()] == [BLACK]);
            self.note_motion();
        }
        if (self.may_go_on)(progress.fuel) { Ok(()) } else { Err(Miss::OutOfTime) }
    }

    pub fn wait(&mut self, frames: u32) -> Finding {
        (0..frames).try_for_each(|_| self.play())
    }

    /// Holds these keys from the next frame on, and no others.
    pub fn hold(&mut self, keys: &[&'static str]) {
        let wanted = BTreeSet::from_iter(keys.iter().copied());
        for key in self.held.symmetric_difference(&wanted) {
            let kind =
                EventKind::Key { code: key.to_string(), typed: None, down: wanted.contains(key) };
            self.events.push(Event { player: self.player, kind });
        }
        self.held = wanted;
    }

    /// Plays one frame with the key down.
    pub fn tap(&mut self, key: &'static str) -> Finding {
        self.hold(&[key]);
        let played = self.play();
        self.hold(&[]);
        played
    }

    pub fn expect_baby(&self) -> Finding {
        let has_baby = self.scene.things.iter().any(|it| it.is_baby());
        if has_baby { Ok(()) } else { saw(words!("check-no-baby")) }
    }

    pub fn expect_bugs(&self) -> Finding<Vec<Thing>> {
        Some(self.scene.bugs())
            .filter(|it| !it.is_empty())
            .map_or_else(|| saw(words!("check-no-bugs")), Ok)
    }

    fn note_motion(&mut self) {
        let babies = self.scene.all(|it| it.is_baby());
        let nearest = babies
            .iter()
            .map(|it| it.place)
            .min_by(|a, b| a.distance(self.baby).total_cmp(&b.distance(self.baby)));
        let reach = (2.0 * BABY_SPEED * (self.frame - self.baby_seen) as f32).min(80.0);
        // While this player's blinks or is out, another's must not be taken for it.
        if let Some(place) =
            nearest.filter(|it| babies.len() >= self.joined || it.distance(self.baby) < reach)
        {
            (self.baby, self.baby_seen) = (place, self.frame);
        }
        let arrives = |it: &&Thing| {
            it.is_sting() && (it.place.y - it.velocity.y..it.place.y).contains(&OVER_BABY)
        };
        self.stung.extend(self.scene.things.iter().filter(arrives).map(|it| it.place.x));
        self.shot_speed = self
            .scene
            .things
            .iter()
            .find(|it| it.is_shot())
            .map_or(self.shot_speed, |it| -it.velocity.y);
        if self.scene.things.iter().any(|it| it.is_bug() && it.velocity.x != 0.0) {
            self.last_march = Some(self.frame);
        }
    }
}
