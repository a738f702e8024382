//! Joins the people of a room, the rules, the bots and the view.

mod briefings;
mod commands;
mod console;
mod hosting;
mod ration;
mod record;
mod replay;
mod results;
mod scorebook;
mod state;
mod summary;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use self::console::{Console, player_id};
use self::replay::ReplayPage;
pub use self::state::Stratego;
use super::arena::{Arena, Deed};
use super::broadcast::Playback;
use super::controls::WayIn;
use super::program::{ProgramOrders, ProgramSight};
use super::recording::Recorder;
use super::rules::tuning::{RESERVES, TEAM_SIZE};
use super::rules::{Phase, Player};
use super::sight::Focus;
use super::texts;
use super::view::{self, Interlude, Showing};
use crate::draw::List;
use crate::game::{
    BadOrder, Company, Event, Frozen, Game, HostTools, Orders, Replay, Results, Saved, Screen,
    SeatId, Side, Viewpoint,
};
use crate::name::Name;
use crate::words::{Words, words};

impl Game for Stratego {
    fn handle(&mut self, event: Event, company: &Company) {
        self.briefings.forget();
        let name = |seat| company.people[&seat].name.clone();
        match event {
            Event::Joined(seat, side) => self.join(seat, &company.people[&seat], side),
            Event::Dropped(seat, grace) => {
                self.live.perform(Deed::SetDropped(player_id(seat), grace))
            }
            Event::Left(seat) => self.leave(seat, company.people[&seat].presence),
            Event::Forgotten(seat) => {
                self.consoles.remove(&seat);
                self.book.forget(seat);
            }
            Event::Renamed(seat) => self.live.perform(Deed::Rename(player_id(seat), name(seat))),
            Event::Idle(seat, is_idle) => {
                self.live.perform(Deed::SetIdle(player_id(seat), is_idle))
            }
            Event::Input(seat, input) => self.read(seat, input),
            Event::StartHeld(is_held) => self.live.perform(Deed::HoldStart(is_held)),
            Event::Started => {
                self.book.running.clear();
                self.live.perform(Deed::StartMatch);
            }
            Event::Lobby => self.drop_match(company),
            Event::Shelved => self.shelve(company),
            Event::Tool(action) => self.use_tool(&action),
            Event::Fault => self.recover(),
        }
        // An event can end the round.
        self.book.follow(&self.live.world);
    }

    fn step(&mut self, company: &Company) {
        self.now.advance();
        self.begin_step(company, false);
        self.follow_on_consoles();
        self.step_arena(company);
    }

    /// A round that has ended is shown to its end, to players and to those who watch with a delay.
    fn step_in_pause(&mut self, company: &Company) {
        self.begin_step(company, true);
        if matches!(self.live.world.phase, Phase::Finished { .. } | Phase::Setup) {
            self.step_arena(company);
        }
    }

    fn poll_match_end(&mut self, company: &Company) -> bool {
        let is_over = self.live.world.is_match_over();
        if is_over {
            self.close_match(company);
        }
        is_over
    }

    fn results(&self, company: &Company) -> Option<Results> {
        results::results(&self.book, company)
    }

    fn is_broadcast_behind(&self) -> bool {
        self.broadcast.is_behind_match_end(&self.live)
    }

    fn draw(&self, screen: Screen, company: &Company, list: &mut List) {
        let world = &self.live.world;
        let showing = match screen.viewpoint {
            Viewpoint::Newcomer(seat, newcomer) => Showing::StartScreen {
                overview: self.briefings.overview(world),
                newcomer,
                supernovas: self.consoles.get(&seat).map(|console| &console.supernovas),
            },
            Viewpoint::Player(seat) => {
                let Console { controls, warm_up, .. } = &self.consoles[&seat];
                let player = &world.players[&player_id(seat)];
                // A page and its program must not see more together than one of them does.
                let is_turned = view::is_upright(screen.window) && !player.is_program;
                let looking = controls.looking.on_screen(is_turned);
                Showing::Player {
                    sight: &self.briefings.sight(world, player, looking),
                    hands: controls.hands(),
                    interlude: match (&self.finale.sight, warm_up) {
                        (Some(finale), _) => Interlude::Finale(finale),
                        (_, Some(warm_up)) => Interlude::WarmUp {
                            sight: &warm_up.sight(looking),
                            lesson: warm_up.lesson,
                            progress: warm_up.progress,
                        },
                        (None, None) => Interlude::Lobby { undecided: &company.newcomers },
                    },
                }
            }
            Viewpoint::Spectator(choice) => {
                let focus = choice.and_then(|choice| choice.get::<Focus>().copied());
                Showing::Spectator {
                    sight: &self.broadcast.sight(
                        &self.live,
                        &self.hindsight,
                        focus.unwrap_or_default(),
                    ),
                    delay: self.broadcast.delay_in_force(&self.live),
                }
            }
        };
        view::draw(showing, screen, list);
    }

    fn most_players(&self) -> usize {
        2 * (TEAM_SIZE + RESERVES)
    }

    fn no_place_for(&self, seat: SeatId, side: Option<Side>, company: &Company) -> Option<Words> {
        // A program that is new is not in the company yet. A person's terms let it in as well.
        let gives_way = company.people.get(&seat).is_some_and(|person| person.gives_way);
        let (team, world) = (self.team_for(seat, side, gives_way), &self.live.world);
        let would_wait = side.is_none_or(|side| WayIn::from(side).waits);
        let gets_in =
            world.has_place(team, gives_way) || (would_wait && world.takes(team, gives_way));
        (!gets_in).then(|| texts::team_is_full(team))
    }

    fn names_in_use(&self) -> Vec<&Name> {
        let bots = self.live.world.players.values().filter(|player| player.id.is_bot());
        bots.map(|bot| &bot.name).collect()
    }

    fn expects_input(&self, _: &Company) -> bool {
        self.live.world.is_in_game()
    }

    fn host_tools(&self, company: &Company) -> HostTools {
        hosting::tools(&self.live, self.broadcast.delay, &self.book, company)
    }

    fn summary(&self, _: &Company) -> Value {
        summary::summary(&self.broadcast.sight(&self.live, &self.hindsight, Focus::Automatic))
    }

    fn sight_for_program(&self, seat: SeatId, _: &Company) -> Value {
        let (world, looking) = (&self.live.world, self.consoles[&seat].controls.looking);
        json!(ProgramSight::of(&self.briefings.sight(
            world,
            &world.players[&player_id(seat)],
            looking
        )))
    }

    fn obey_program(&mut self, seat: SeatId, orders: Orders) -> Result<(), BadOrder> {
        let (orders, console) =
            (ProgramOrders::read(orders)?, self.consoles.entry(seat).or_default());
        self.briefings.forget();
        commands::obey_program(orders, seat, console, &mut self.live, self.now);
        Ok(())
    }

    fn latest_replay(&self) -> Result<u64, Words> {
        let world = &self.live.world;
        let has_had_round = world.round > 0 || matches!(world.phase, Phase::Finished { .. });
        match self.broadcast.round_to_replay(&self.live) {
            Some(round) if round.tape.first().is_some() => Ok(round.end.0),
            None if self.live.last_round().is_none() && has_had_round => {
                Err(words!("replay-is-gone"))
            }
            _ => Err(words!("replay-is-to-come")),
        }
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        let playback = Playback::of(self.broadcast.round_to_replay(&self.live)?)?;
        Some(Box::new(ReplayPage::new(playback)))
    }

    fn save(&self, _: &Company) -> Saved {
        self.saved()
    }

    fn snapshot(&self) -> Option<Frozen> {
        let world = &self.live.world;
        let has_picked = |player: &Player| !player.id.is_bot() && player.slot().is_some();
        let has_begun = match world.phase {
            Phase::Setup => world.players.values().any(has_picked),
            Phase::Countdown { .. } | Phase::InGame { .. } => true,
            Phase::Finished { .. } => false,
        };
        let shown = self.broadcast.shown(&self.live);
        has_begun.then(|| Frozen::of((&*self.live, shown, &self.book.open_round)))
    }

    fn resume(&mut self, frozen: &Frozen, _: &Company) -> bool {
        let thawed = frozen.thaw::<(Arena, _, _)>().filter(|(arena, ..)| arena.world.is_sound());
        let Some((arena, shown, open_round)) = thawed else { return false };
        (self.live, self.broadcast.still, self.book.open_round) =
            (Recorder::new(arena), shown, open_round);
        true
    }

    fn is_worth_keeping_open(&self) -> bool {
        self.live.last_round().is_some()
    }
}
