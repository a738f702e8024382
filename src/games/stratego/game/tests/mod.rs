//! The game as people meet it: through a room, by keys and presses, on the screen.

mod bots;
mod cockpit;
mod dropping;
mod finale;
mod giving_way;
mod hosting;
mod lag;
mod layout;
mod legibility;
mod lobby;
mod matches;
mod messages;
mod pausing;
mod programs;
mod record;
mod reserves;
mod results;
mod resuming;
mod seats;
mod signals;
mod stream;
mod touch;
mod warm_up;
mod watching;
mod wear;

use glam::Vec2;

use super::hosting::GameTool;
use super::*;
use crate::games::stratego::arena::HostTool;
use crate::games::stratego::bot::Style;
use crate::games::stratego::controls::{Intent, PlayerAction};
use crate::games::stratego::rules::tuning::TEAM_SIZE;
use crate::games::stratego::rules::{
    Character, Extras, Order, PerTeam, Phase, Phrase, Pick, Planet, PlayerId, Signal, Team, World,
};
use crate::games::stratego::sight::Looking;
use crate::games::stratego::view::Layout;
use crate::games::testing::seeds;
use space_stratego::game::{Input, Join, Pointer, Presence, Viewport};
use space_stratego::testing::ViewerId;
use space_stratego::testing::{Bench, Table};
use space_stratego::time::{Step, Steps};
use space_stratego::words::Language;

const CHROMEBOOK: Viewport = Viewport::with_mouse(1366, 650);

fn english(words: Words) -> String {
    Language::ENGLISH.say(&words)
}

fn side(team: Team) -> Option<TeamChoice> {
    Some(TeamChoice { team: team as usize, will_wait: false })
}

impl Stratego {
    /// As a draw, if one is on.
    pub fn finish_round(&mut self) {
        if self.live.world.is_in_game() {
            self.live.world.finish(crate::games::stratego::rules::Outcome::TimeUp);
        }
    }

    /// So that there is one to reset.
    pub fn with_a_score(self) -> Self {
        let mut arena = Arena::clone(&self.live);
        arena.world.score.draws = 1;
        Self::around(arena)
    }
}

#[easy_ext::ext(StrategoTable)]
pub(super) impl Table {
    fn join(&mut self, name: &str, team: Team) -> ViewerId {
        let id = self.sit();
        self.press_once_shown(id, Join(side(team)), name);
        id
    }

    #[track_caller]
    fn pick(&mut self, id: ViewerId, character: Character) {
        self.press_once_shown(id, PlayerAction::Pick(Pick::Any(character)), "");
    }

    fn world(&mut self) -> &mut World {
        &mut self.game::<Stratego>().live.world
    }

    /// With its host on the first screen, and so many pupils on each team.
    fn class(seed: u64, first_to: u8, sizes: [usize; 2]) -> (Table, ViewerId, Vec<ViewerId>) {
        let mut table = Table::of_class(Stratego::new(seed, 0).for_class(true).first_to(first_to));
        let host = table.sit_as_host();
        let teams = Team::BOTH.into_iter().zip(sizes).flat_map(|(team, size)| vec![team; size]);
        let pupils =
            teams.zip(1..).map(|(team, number)| table.join(&format!("P{number}"), team)).collect();
        table.settle();
        (table, host, pupils)
    }

    /// Starts a match in which these two have asked to be the Core Commanders.
    fn start_with_commanders(&mut self, host: ViewerId, commanders: [ViewerId; 2]) {
        commanders.into_iter().for_each(|id| self.pick(id, Character::CoreCommander));
        self.click(host, "Start", "");
    }

    #[track_caller]
    fn click_all(&mut self, id: ViewerId, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(id, label, ""));
    }

    #[track_caller]
    fn run_until(&mut self, is_so: impl Fn(&World) -> bool) {
        let has_come = (0..Steps::seconds(30.0).0).any(|_| {
            self.step();
            is_so(self.world())
        });
        assert!(has_come, "it is still {:?}", self.world().phase);
    }

    /// Waits for a round, in which one of this team flies into the other's Core Commander.
    fn win_round(&mut self, team: Team) {
        self.run_until(World::is_in_game);
        self.run(0.5);
        let world = self.world();
        let victim = world.core_commander(team.other()).and_then(|it| it.ship()).unwrap().clone();
        let crew = |team| {
            Vec::from_iter(
                world
                    .team(team)
                    .filter(|it| it.ship().is_some() && !it.is_core_commander())
                    .map(|it| it.id),
            )
        };
        let (victor, guards) = (crew(team)[0], crew(team.other()));
        let places = guards.into_iter().map(|id| (id, Vec2::ZERO));
        for (id, place) in places.chain([(victor, victim.position)]) {
            self.game::<Stratego>().live.perform(Command::Put(id, victim.planet, place));
        }
        self.run_until(|world| !world.is_in_game());
    }

    fn commanders(&mut self) -> [String; 2] {
        Team::BOTH.map(|team| self.world().core_commander(team).unwrap().name.to_string())
    }

    /// Ida and Bo as the Core Commanders, just launched.
    fn duel(seed: u64) -> (Table, [ViewerId; 2]) {
        let mut table = Table::new(Stratego::new(seed, 0));
        let players = [table.join("Ida", Team::Purple), table.join("Bo", Team::Green)];
        players.iter().for_each(|&id| table.pick(id, Character::CoreCommander));
        table.run(5.1);
        (table, players)
    }
}

#[easy_ext::ext(StrategoBench)]
pub(super) impl Bench<Stratego> {
    fn obey(&mut self, seat: SeatId, command: Intent) {
        let game: &mut Stratego = self;
        intents::obey(
            command,
            seat,
            game.seat_states.entry(seat).or_default(),
            &mut game.live,
            game.now,
        );
    }

    fn add_person(&mut self, team: Team) -> SeatId {
        self.add("Kim", side(team))
    }
}
