//! Joins the people of a room, the rules, the bots and the view.

mod form;
mod front_page;
mod hosting;
mod intents;
mod order_limit;
mod record;
mod replay;
mod results;
mod scorebook;
mod seat_state;
mod sight_cache;
mod state;
mod summary;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use self::record::Restored;
use self::replay::ReplayPage;
use self::seat_state::{SeatState, player_id};
pub use self::state::Stratego;
use super::arena::{Arena, Command};
use super::broadcast::{Broadcast, Playback};
use super::controls::TeamRequest;
use super::files::Files;
use super::program::{ProgramOrders, ProgramSight};
use super::recording::Recorder;
use super::rules::tuning::{RESERVES, TEAM_SIZE};
use super::rules::{Phase, Player};
use super::sight::Focus;
use super::texts;
use super::view::{self, Interlude, Showing, Viewer};
use crate::games::stratego::files::MESSAGES;
use space_stratego::draw::{AnyAction, List};
use space_stratego::game::*;
use space_stratego::name::Name;
use space_stratego::words::{Words, words};

impl Game for Stratego {
    fn register() -> Registration<Self> {
        Registration::new("stratego", words!("stratego-name"), form::build)
            .most_players(2 * (TEAM_SIZE + RESERVES))
            .with_files::<Files>()
            .with_banner(front_page::banner())
            .with_presentation(front_page::presentation())
            .with_start_screen()
            .with_teams()
            .with_hosting()
            .with_matches()
            .with_programs()
            .with_replays()
            .with_snapshots()
            .with_recovery()
    }

    fn handle(&mut self, event: Event, roster: &Roster) {
        self.change(|game| match event {
            Event::Joined(seat, choice) => game.join(seat, &roster.people[&seat], choice),
            Event::Left(seat) => game.leave(seat, roster.people[&seat].presence),
            Event::Input(seat, input) | Event::NewcomerInput(seat, input) => game.read(seat, input),
            Event::Changed(seat) => game.follow_person(seat, &roster.people[&seat]),
            Event::Renamed(seat) => {
                let name = roster.people[&seat].name.clone();
                game.live.perform(Command::Rename(player_id(seat), name));
            }
            Event::Forgotten(seat) => {
                game.seat_states.remove(&seat);
                game.book.forget(seat);
            }
            Event::Deleted(_) => {}
            Event::StartHeld(is_held) => game.live.perform(Command::HoldStart(is_held)),
        });
    }

    fn step(&mut self, roster: &Roster) {
        self.now.advance();
        self.begin_step(roster, false);
        self.follow_on_seat_states();
        self.step_arena(roster);
    }

    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List) {
        let world = &self.live.world;
        let showing = match screen.viewpoint {
            Viewpoint::Newcomer(seat, newcomer) => Showing::StartScreen {
                overview: self.sight_cache.overview(world),
                newcomer,
                supernovas: self.seat_states.get(&seat).map(|seat_state| &seat_state.supernovas),
            },
            Viewpoint::Player(seat) => {
                let SeatState { controls, warm_up, memory, .. } = &self.seat_states[&seat];
                let player = &world.players[&player_id(seat)];
                // A page and its program must not see more together than one of them does.
                let is_turned = view::is_upright(screen.window) && !player.is_program;
                let looking = memory.looking(controls.looking, is_turned, self.now);
                Showing::Player {
                    sight: &self.sight_cache.sight(world, player, looking),
                    viewer: Viewer { hands: controls.hands(), memory },
                    interlude: match (&self.finale.sight, warm_up) {
                        (Some(finale), _) => Interlude::Finale(finale),
                        (_, Some(warm_up)) => Interlude::WarmUp {
                            sight: &warm_up.sight(looking),
                            lesson: warm_up.lesson,
                            progress: warm_up.progress,
                        },
                        (None, None) => Interlude::Lobby { undecided: &roster.newcomers },
                    },
                }
            }
            Viewpoint::Spectator(choice) => {
                let focus = choice.and_then(|choice| choice.get::<Focus>().copied());
                Showing::Spectator {
                    sight: &self.broadcast.sight(
                        &self.live,
                        &self.redaction,
                        focus.unwrap_or_default(),
                    ),
                    delay: self.broadcast.delay_in_force(&self.live),
                }
            }
        };
        view::draw(showing, screen, list);
    }

    fn expects_input(&self, _: &Roster) -> bool {
        self.live.world.is_in_game()
    }

    fn summary(&self, _: &Roster) -> Value {
        summary::summary(&self.broadcast.sight(&self.live, &self.redaction, Focus::Automatic))
    }
}

impl Teams for Stratego {
    fn no_place_for(
        &self,
        seat: SeatId,
        side: Option<TeamChoice>,
        roster: &Roster,
    ) -> Option<Words> {
        // A new program is not in the roster yet, and is judged as a person. Wherever a person fits, it fits too.
        let gives_way = roster.people.get(&seat).is_some_and(|person| person.gives_way);
        let (team, world) = (self.team_for(seat, side, gives_way), &self.live.world);
        let would_wait = side.is_none_or(|side| TeamRequest::from(side).waits);
        let gets_in =
            world.has_place(team, gives_way) || (would_wait && world.takes(team, gives_way));
        (!gets_in).then(|| texts::team_is_full(team))
    }

    fn names_in_use(&self) -> Vec<&Name> {
        let bots = self.live.world.players.values().filter(|player| player.id.is_bot());
        bots.map(|bot| &bot.name).collect()
    }
}

impl Hosting for Stratego {
    fn use_tool(&mut self, tool: &AnyAction, _: &Roster) {
        self.change(|game| game.apply_tool(tool));
    }

    fn host_tools(&self, roster: &Roster) -> HostTools {
        hosting::tools(&self.live, self.broadcast.delay, &self.book, roster)
    }
}

impl Matches for Stratego {
    fn start_match(&mut self, _: &Roster) {
        self.book.running.clear();
        self.change(|game| game.live.perform(Command::StartMatch));
    }

    /// Abandons the match. A match that is already decided keeps its results, but gets no podium.
    fn drop_match(&mut self, roster: &Roster) {
        if self.live.world.is_match_decided() {
            self.close_match(roster);
        }
        self.change(|game| game.live.perform(Command::DropMatch));
        self.book.running.clear();
    }

    fn poll_match_end(&mut self, roster: &Roster) -> bool {
        let is_over = self.live.world.is_match_over();
        if is_over {
            self.close_match(roster);
        }
        is_over
    }

    fn results(&self, roster: &Roster) -> Option<Results> {
        results::results(&self.book, roster)
    }

    fn is_broadcast_behind(&self) -> bool {
        self.broadcast.is_behind_match_end(&self.live)
    }

    /// A round that has ended is shown to its end, to players and to those who watch with a delay.
    fn step_in_pause(&mut self, roster: &Roster) {
        self.begin_step(roster, true);
        if matches!(self.live.world.phase, Phase::Finished { .. } | Phase::Setup) {
            self.step_arena(roster);
        }
    }
}

impl Programmable for Stratego {
    fn sight_for_program(&self, seat: SeatId, _: &Roster) -> Value {
        let (world, looking) = (&self.live.world, self.seat_states[&seat].controls.looking);
        json!(ProgramSight::of(&self.sight_cache.sight(
            world,
            &world.players[&player_id(seat)],
            looking
        )))
    }

    fn obey_program(&mut self, seat: SeatId, orders: Orders) -> Result<(), BadOrder> {
        let (orders, seat_state) =
            (ProgramOrders::read(orders)?, self.seat_states.entry(seat).or_default());
        self.sight_cache.forget();
        intents::obey_program(orders, seat, seat_state, &mut self.live, self.now);
        Ok(())
    }
}

impl Replays for Stratego {
    fn latest_replay(&self) -> Result<u64, Words> {
        let world = &self.live.world;
        let has_had_round = world.round > 0 || matches!(world.phase, Phase::Finished { .. });
        match self.broadcast.round_to_replay(&self.live) {
            Some(round) if round.log.first().is_some() => Ok(round.end.0),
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
}

impl Saving for Stratego {
    fn save(&self, _: &Roster) -> Saved {
        record::save(&self.live, self.broadcast.delay, &self.seat_states, &self.book)
    }

    fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        let Restored { arena, delay, seat_states, book } = record::restore(seed, saved)?;
        Ok(Self { broadcast: Broadcast::new(delay), seat_states, book, ..Self::around(arena) })
    }
}

impl Snapshots for Stratego {
    fn snapshot(&self) -> Option<Snapshot> {
        let world = &self.live.world;
        let has_picked = |player: &Player| !player.id.is_bot() && player.slot().is_some();
        let has_begun = match world.phase {
            Phase::Setup => world.players.values().any(has_picked),
            Phase::Countdown { .. } | Phase::InGame { .. } => true,
            Phase::Finished { .. } => false,
        };
        let shown = self.broadcast.shown(&self.live);
        has_begun.then(|| Snapshot::of((&*self.live, shown, &self.book.open_round)))
    }

    fn resume(&mut self, snapshot: &Snapshot, _: &Roster) -> bool {
        let decoded =
            snapshot.decode::<(Arena, _, _)>().filter(|(arena, ..)| arena.world.is_sound());
        let Some((arena, shown, open_round)) = decoded else { return false };
        (self.live, self.broadcast.still, self.book.open_round) =
            (Recorder::new(arena), shown, open_round);
        true
    }

    fn is_worth_keeping_open(&self) -> bool {
        self.live.last_round().is_some()
    }
}

impl Recovery for Stratego {
    fn recover(&mut self, _: &Roster) {
        self.change(|game| {
            let arena =
                Arena { world: game.live.world.after_fault(), bots: game.live.bots.clone() };
            game.live = Recorder::new(arena);
            game.broadcast = Broadcast::new(game.broadcast.delay);
        });
    }
}
