//! Space Stratego: joins the people of a room, the rules, the bots and the view.

mod arena;
mod bot;
mod broadcast;
mod controls;
mod hosting;
mod record;
mod rules;
mod sight;
mod simulation;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use std::collections::BTreeMap;

use glam::Vec2;
use serde_json::Value;

use self::arena::{Arena, Deed};
pub use self::bot::Style;
use self::broadcast::Broadcast;
use self::controls::{Command, Controls};
use self::hosting::HostTool;
pub use self::rules::Extras;
pub use self::rules::tuning::TEAM_SIZE;
use self::rules::{Order, PerTeam, Phrase, Planet, PlayerId, Signal, Team};
use self::sight::{Focus, Looking, Overview, Sight};
pub use self::simulation::Simulation;
use self::view::{Layout, StartRefusal, StartScreen, Viewer};
use crate::draw::List;
use crate::game::{Game, Input, Presence, Replay, Screen, SeatId};
use crate::name::Name;
use crate::time::{Step, Steps};
use crate::tool::{Profile, ToolId, ToolRow};

const IDLE_TIME: Steps = Steps::seconds(60.0);

pub struct Stratego {
    /// Unlike the world's clock, it runs when nobody plays.
    now: Step,
    /// Changed only through `broadcast`, which records it.
    live: Arena,
    broadcast: Broadcast,
    people: BTreeMap<SeatId, Person>,
}

/// Someone with a seat. They are a player in the world while they have a team and are not
/// disconnected.
#[derive(Default)]
struct Person {
    name: Option<Name>,
    /// The team to go back to after a disconnect.
    away_from: Option<Team>,
    disconnected: bool,
    last_input: Step,
    controls: Controls,
    start_screen: StartScreen,
}

fn player_id(seat: SeatId) -> PlayerId {
    PlayerId::Person(seat.0)
}

impl Stratego {
    /// Bots fill each team to `bot_team_size`.
    pub fn new(seed: u64, bot_team_size: usize) -> Self {
        Self::around(Arena::new(seed, bot_team_size))
    }

    pub fn with(mut self, extras: Extras, style: Style) -> Self {
        (self.live.world.settings.extras, self.live.bots.styles) = (extras, PerTeam([style; 2]));
        Self::around(self.live)
    }

    pub fn held(mut self, held: bool) -> Self {
        self.live.world.settings.held = held;
        Self::around(self.live)
    }

    fn around(live: Arena) -> Self {
        Self {
            now: Step::default(),
            broadcast: Broadcast::new(&live),
            live,
            people: BTreeMap::new(),
        }
    }

    fn perform(&mut self, deed: Deed) {
        self.broadcast.perform(&mut self.live, deed);
    }

    fn join_team(&mut self, seat: SeatId, name: Name, team: Team) {
        self.perform(Deed::Join(player_id(seat), name, team));
        let Some(person) = self.people.get_mut(&seat) else { return };
        match self.live.world.player(player_id(seat)) {
            Some(player) => {
                (person.name, person.start_screen.refusal) = (Some(player.name.clone()), None)
            }
            None => person.start_screen.refusal = Some(StartRefusal::TeamFull(team)),
        }
    }

    fn obey(&mut self, seat: SeatId, command: Command) {
        let (id, Some(person)) = (player_id(seat), self.people.get_mut(&seat)) else { return };
        match (command, self.live.world.player(id)) {
            (Command::Order(order), Some(_)) => self.perform(Deed::Order(id, order)),
            (Command::Say(phrase), Some(_)) => self.signal(id, phrase, |sight| {
                sight.surroundings.as_ref().map(|around| (around.eye.planet, around.eye.position))
            }),
            (Command::Supernova(star), None) => {
                person.start_screen.supernovas.set_off(star, self.now)
            }
            (Command::Join { team, name }, None) => match Name::parse(&name) {
                Ok(name) => {
                    self.join_team(seat, name, team.unwrap_or_else(|| self.live.smaller_team()))
                }
                Err(error) => person.start_screen.refusal = Some(StartRefusal::Name(error)),
            },
            _ => {}
        }
    }

    /// `place` finds where the signal is about, from what its sender can see.
    fn signal(
        &mut self,
        id: PlayerId,
        phrase: Phrase,
        place: impl FnOnce(&Sight) -> Option<(Planet, Vec2)>,
    ) {
        let world = &self.live.world;
        let sight = world
            .player(id)
            .filter(|player| world.may_signal(player))
            .map(|player| Sight::of(world, player, Looking::AtMinimap));
        if let Some((planet, position)) = sight.as_ref().and_then(place) {
            self.perform(Deed::Order(id, Order::Signal(Signal { phrase, planet, position })));
        }
    }

    /// How many are still on the start screen.
    fn undecided(&self) -> usize {
        let is_undecided = |(seat, person): &(&SeatId, &Person)| {
            !person.disconnected && self.live.world.player(player_id(**seat)).is_none()
        };
        self.people.iter().filter(is_undecided).count()
    }

    fn tend_people(&mut self) {
        let in_game = self.live.world.is_in_game();
        for (&seat, person) in &mut self.people {
            person.start_screen.supernovas.step(self.now);
            if !in_game {
                person.controls.looking = Looking::AtGameArea;
            }
            // Nobody becomes idle by waiting for a round.
            if person.controls.holds_anything()
                || (!in_game && self.now - person.last_input < IDLE_TIME)
            {
                person.last_input = self.now;
            }
            let is_idle = self.now - person.last_input >= IDLE_TIME;
            if self
                .live
                .world
                .player(player_id(seat))
                .is_some_and(|player| player.is_idle != is_idle)
            {
                self.broadcast.perform(&mut self.live, Deed::SetIdle(player_id(seat), is_idle));
            }
        }
    }
}

impl Game for Stratego {
    fn join(&mut self, seat: SeatId) {
        self.people.insert(seat, Person { last_input: self.now, ..Person::default() });
    }

    fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        let (id, Some(person)) = (player_id(seat), self.people.get_mut(&seat)) else { return };
        person.disconnected = presence.is_gone();
        self.broadcast.perform(&mut self.live, Deed::Order(id, person.controls.let_go()));
        match (presence, self.live.world.player(id)) {
            (Presence::Connected | Presence::Hidden, _) => {
                if let (Some(team), Some(name)) = (person.away_from.take(), person.name.clone()) {
                    self.join_team(seat, name, team);
                }
            }
            (Presence::Disconnected | Presence::Barred, Some(player)) => {
                person.away_from = Some(player.team);
                self.perform(if presence == Presence::Barred {
                    Deed::Bar(id)
                } else {
                    Deed::Disconnect(id)
                });
            }
            _ => {}
        }
    }

    fn leave(&mut self, seat: SeatId) {
        self.people.remove(&seat);
    }

    fn input(&mut self, seat: SeatId, input: Input, window: Vec2) {
        let Some(person) = self.people.get_mut(&seat) else { return };
        person.last_input = self.now;
        let command = person.controls.read(input, Layout::own_ship_in_window(window));
        if let Some(click) = person.controls.take_click_on_minimap() {
            self.signal(player_id(seat), Phrase::LookHere, |sight| {
                view::place_on_maps(click, window, sight)
            });
        }
        if let Some(command) = command {
            self.obey(seat, command);
        }
    }

    fn step(&mut self, watched: bool) {
        self.now.advance();
        self.tend_people();
        // A round that the last person has just left is still brought to its end.
        if self.live.has_people() || watched || self.live.world.is_ending() {
            self.live.step();
            self.broadcast.follow(&self.live, watched);
        }
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        let world = &self.live.world;
        let viewer = match screen
            .seat
            .and_then(|seat| Some((world.player(player_id(seat)), self.people.get(&seat)?)))
        {
            None => Viewer::Spectator {
                sight: &self.broadcast.sight(&self.live, Focus::of(screen.choice)),
                delay: self.broadcast.delay_in_force(&self.live),
            },
            Some((None, person)) => {
                Viewer::Newcomer { overview: &Overview::of(world), own: &person.start_screen }
            }
            Some((Some(player), person)) => Viewer::Player {
                sight: &Sight::of(world, player, person.controls.looking),
                hands: person.controls.hands(),
                undecided: if world.is_in_game() { 0 } else { self.undecided() },
            },
        };
        view::draw(viewer, screen, list);
    }

    fn summary(&self) -> Value {
        broadcast::summary(&self.broadcast.sight(&self.live, Focus::Automatic))
    }

    fn record(&self) -> Value {
        record::of_game(self)
    }

    fn seat_record(&self, seat: SeatId) -> Value {
        record::of_seat(self, seat)
    }

    fn reseat(&mut self, seat: SeatId, name: Name, record: &Value) -> serde_json::Result<()> {
        record::reseat(self, seat, name, record)
    }

    fn holds_more_than_its_record(&self) -> bool {
        self.broadcast.has_replay()
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        self.broadcast.replay(&self.live)
    }

    fn name(&self, seat: SeatId) -> Option<&Name> {
        self.people.get(&seat)?.name.as_ref()
    }

    fn rename(&mut self, seat: SeatId, name: &Name) {
        self.perform(Deed::Rename(player_id(seat), name.clone()));
        let name = self.live.world.player(player_id(seat)).map_or(name, |player| &player.name);
        self.people.entry(seat).and_modify(|person| person.name = Some(name.clone()));
    }

    fn tools(&self) -> Vec<ToolRow> {
        self.live.tool_rows(self.broadcast.delay)
    }

    fn situation(&self) -> String {
        self.live.situation()
    }

    fn profile(&self, seat: SeatId) -> Profile {
        self.live.profile(player_id(seat))
    }

    fn use_tool(&mut self, tool: ToolId, seat: Option<SeatId>) {
        match HostTool::of(tool) {
            Some(HostTool::Delay(delay)) => self.broadcast.delay = delay,
            Some(tool) => self.perform(Deed::Host(tool, seat.map(player_id))),
            None => {}
        }
    }

    fn release_hold(&mut self) {
        self.perform(Deed::Host(HostTool::Hold(false), None));
    }

    fn recover(&mut self) {
        self.live.world = self.live.world.after_fault();
        let delay = self.broadcast.delay;
        self.broadcast = Broadcast::new(&self.live);
        self.broadcast.delay = delay;
    }
}
