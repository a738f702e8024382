//! Space Stratego: joins the people of a room, the rules, the bots and the view.

mod bot;
mod controls;
mod delay;
mod hosting;
mod rules;
mod sight;
mod simulation;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use std::collections::BTreeMap;

use glam::Vec2;

use self::bot::Bots;
pub use self::bot::Style;
use self::controls::{Command, Controls};
use self::delay::SpectatorDelay;
pub use self::rules::Extras;
pub use self::rules::tuning::TEAM_SIZE;
use self::rules::{Order, PerTeam, Phase, Phrase, Planet, PlayerId, Signal, Team, World};
use self::sight::{Looking, Overview, Sight};
pub use self::simulation::Simulation;
use self::view::{Layout, StartRefusal, StartScreen, Viewer};
use crate::draw::List;
use crate::game::{Game, Input, Presence, Screen, SeatId};
use crate::name::Name;
use crate::time::{Step, Steps};
use crate::tool::{Profile, ToolId, ToolRow};

const IDLE_TIME: Steps = Steps::seconds(60.0);

pub struct Stratego {
    /// Unlike the world's clock, it runs when nobody plays.
    now: Step,
    world: World,
    people: BTreeMap<SeatId, Person>,
    bots: Bots,
    spectators: SpectatorDelay,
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
        let mut world = World::new(seed);
        let mut bots = Bots::new(seed, bot_team_size);
        bots.fill_teams(&mut world);
        Self {
            now: Step::default(),
            spectators: SpectatorDelay::new(&world),
            world,
            people: BTreeMap::new(),
            bots,
        }
    }

    pub fn with(mut self, extras: Extras, style: Style) -> Self {
        (self.world.settings.extras, self.bots.styles) = (extras, PerTeam([style; 2]));
        self
    }

    pub fn held(mut self, held: bool) -> Self {
        self.world.settings.held = held;
        self
    }

    fn join_team(&mut self, seat: SeatId, name: &Name, team: Team) {
        let Some(person) = self.people.get_mut(&seat) else { return };
        match self.world.join(player_id(seat), name, team) {
            Ok(player) => {
                (person.name, person.start_screen.refusal) = (Some(player.name.clone()), None)
            }
            Err(refusal) => {
                person.start_screen.refusal = Some(StartRefusal::TeamFull(refusal.full_team))
            }
        }
        self.bots.fill_teams(&mut self.world);
    }

    fn obey(&mut self, seat: SeatId, command: Command) {
        let id = player_id(seat);
        match command {
            Command::Order(order) => {
                self.world.order(id, order);
                if order == Order::SwitchTeam {
                    self.bots.fill_teams(&mut self.world);
                }
            }
            Command::Say(phrase) => self.signal(id, phrase, |sight| {
                sight.surroundings.as_ref().map(|around| (around.eye.planet, around.eye.position))
            }),
            Command::Supernova(star) => {
                let now = self.now;
                self.people
                    .entry(seat)
                    .and_modify(|person| person.start_screen.supernovas.set_off(star, now));
            }
            Command::Join { .. } if self.world.player(id).is_some() => {}
            Command::Join { team, name } => match Name::parse(&name) {
                Ok(name) => {
                    self.join_team(seat, &name, team.unwrap_or_else(|| self.smaller_team()))
                }
                Err(error) => {
                    self.people.entry(seat).and_modify(|person| {
                        person.start_screen.refusal = Some(StartRefusal::Name(error))
                    });
                }
            },
        }
    }

    /// `place` finds where the signal is about, from what its sender can see.
    fn signal(
        &mut self,
        id: PlayerId,
        phrase: Phrase,
        place: impl FnOnce(&Sight) -> Option<(Planet, Vec2)>,
    ) {
        let sight =
            self.world.player(id).map(|player| Sight::of(&self.world, player, Looking::AtMinimap));
        if let Some((planet, position)) = sight.as_ref().and_then(place) {
            self.world.order(id, Order::Signal(Signal { phrase, planet, position }));
        }
    }

    fn smaller_team(&self) -> Team {
        let people = |team| self.world.people(team).count();
        if people(Team::Green) < people(Team::Purple) { Team::Green } else { Team::Purple }
    }

    fn people_are_playing(&self) -> bool {
        self.world.players.keys().any(|id| !id.is_bot())
    }

    /// How many are still on the start screen.
    fn undecided(&self) -> usize {
        let is_undecided = |(seat, person): &(&SeatId, &Person)| {
            !person.disconnected && self.world.player(player_id(**seat)).is_none()
        };
        self.people.iter().filter(is_undecided).count()
    }
}

impl Game for Stratego {
    fn join(&mut self, seat: SeatId) {
        self.people.insert(seat, Person { last_input: self.now, ..Person::default() });
    }

    fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        let Some(person) = self.people.get_mut(&seat) else { return };
        let id = player_id(seat);
        person.disconnected = presence.is_gone();
        self.world.order(id, person.controls.let_go());
        match presence {
            Presence::Connected | Presence::Hidden => {
                if let (Some(team), Some(name)) = (person.away_from.take(), person.name.clone()) {
                    self.join_team(seat, &name, team);
                }
            }
            Presence::Dropped => {}
            Presence::Disconnected | Presence::Barred => {
                person.away_from =
                    self.world.player(id).map(|player| player.team).or(person.away_from);
                if presence == Presence::Barred {
                    self.relieve_core_commander(id);
                }
                self.world.leave(id);
                self.bots.fill_teams(&mut self.world);
            }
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
        for (&seat, person) in &mut self.people {
            person.start_screen.supernovas.step(self.now);
            // Nobody is idle for waiting until a round starts.
            if person.controls.holds_anything()
                || !self.world.is_in_game() && self.now - person.last_input < IDLE_TIME
            {
                person.last_input = self.now;
            }
            let is_idle = self.now - person.last_input >= IDLE_TIME;
            self.world.players.entry(player_id(seat)).and_modify(|player| player.is_idle = is_idle);
        }
        let people_are_playing = self.people_are_playing();
        // A round that the last person has just left is still brought to its end.
        if !(people_are_playing || watched || self.world.is_ending()) {
            return self.spectators.rest();
        }
        self.bots.play(&mut self.world);
        self.world.step();
        self.spectators.record(&self.world, people_are_playing);
        if !matches!(self.world.phase, Phase::InGame { .. }) {
            self.people
                .values_mut()
                .for_each(|person| person.controls.looking = Looking::AtGameArea);
        }
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        let person = screen.seat.and_then(|seat| Some((player_id(seat), self.people.get(&seat)?)));
        let viewer = match person {
            None => Viewer::Spectator {
                sight: self.spectators.sight(),
                delayed: self.people_are_playing(),
            },
            Some((id, person)) => match self.world.player(id) {
                None => Viewer::Newcomer {
                    overview: &Overview::of(&self.world),
                    own: &person.start_screen,
                },
                Some(player) => Viewer::Player {
                    sight: &Sight::of(&self.world, player, person.controls.looking),
                    hands: person.controls.hands(),
                    undecided: self.undecided(),
                },
            },
        };
        view::draw(viewer, screen, list);
    }

    fn name(&self, seat: SeatId) -> Option<&Name> {
        self.people.get(&seat)?.name.as_ref()
    }

    fn rename(&mut self, seat: SeatId, name: &Name) {
        let name = self.world.rename(player_id(seat), name);
        self.people.entry(seat).and_modify(|person| person.name = Some(name));
    }

    fn tools(&self) -> Vec<ToolRow> {
        self.tool_rows()
    }

    fn profile(&self, seat: SeatId) -> Profile {
        self.player_profile(seat)
    }

    fn use_tool(&mut self, tool: ToolId, seat: Option<SeatId>) {
        self.use_host_tool(tool, seat);
    }

    fn release_hold(&mut self) {
        self.world.settings.held = false;
    }

    fn recover(&mut self) {
        self.world = self.world.after_fault();
        self.spectators = SpectatorDelay::new(&self.world);
    }
}
