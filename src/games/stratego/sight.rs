//! What one viewer may know. Views and bots get these types, and never the world.
//!
//! Nothing here has a field for what is secret, so a leak would have to be written on purpose.

mod commander;
mod dot;
mod enemies;
mod eye;
mod feed;
mod finale;
mod game_area;
mod identity;
mod minimap;
mod onlooker;
mod overview;
mod radar;
mod spectator;
mod surroundings;
mod team_sight;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use commander::*;
pub use dot::*;
pub use enemies::*;
pub use eye::*;
pub use feed::*;
pub use finale::*;
pub use game_area::*;
pub use identity::*;
pub use minimap::*;
pub use onlooker::*;
pub use overview::*;
pub use radar::*;
pub use spectator::*;
pub use surroundings::*;
pub use team_sight::*;

use super::rules::*;
use space_stratego::time::Steps;

/// What a player on a team knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub overview: Overview,
    pub me: PlayerId,
    pub team: Team,
    /// Their own team's characters.
    pub fleet: [Availability; Slot::COUNT],
    /// How many characters each team has left. Nothing else is known of the other team's fleet.
    pub characters_left: PerTeam<usize>,
    /// The hits that each team has landed on the other's Core Commander. They would give a veiled one away.
    pub hits_on_commander: Option<PerTeam<u32>>,
    pub feed: Arc<[FeedLine]>,
    pub activity: Activity,
    /// How the player's ship handles, if they have one.
    pub handling: Option<Handling>,
    /// The ship's power, with the time that it has left.
    pub power: Option<(Power, Steps)>,
    /// The signals of the player's own team, oldest first.
    pub signals: Arc<[SignalSight]>,
    /// The Core Commander's standing order.
    pub tactic: Tactic,
    pub may_signal: bool,
    pub is_reserve: bool,
    pub is_program: bool,
    pub is_warming_up: bool,
    pub may_pick: bool,
    /// No character but the Core Commander can be picked yet.
    pub must_pick_commander: bool,
    /// A bot has the Core Commander, and would give it up.
    pub may_relieve_commander: bool,
    pub may_switch_team: bool,
    /// Between rounds: how long the team's bots still leave the Core Commander to its people.
    pub courtesy: Steps,
    /// The latest news for the player, with its age.
    pub news: Option<(Steps, News)>,
    /// Only while a round is on.
    pub surroundings: Option<Surroundings>,
}

/// How a ship answers its helm at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    /// Outside a burst.
    pub speed: f32,
    /// None if it cannot shoot.
    pub reload: Option<Steps>,
    pub burst: Option<Burst>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub speed: f32,
    pub ready_in: Steps,
}

impl Handling {
    fn of(ship: &Spacecraft, world: &World) -> Self {
        let (rules, is_webbed) = (world.rules(), world.is_webbed(ship));
        let ready_in = ship.burst_ready - world.now;
        Self {
            speed: ship.speed(false, is_webbed),
            reload: ship.gun(rules).map(|(_, reload)| reload),
            burst: ship
                .has_burst(rules)
                .then(|| Burst { speed: ship.speed(true, is_webbed), ready_in }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Waiting,
    /// Waiting, with no character left to pick, or as a reserve.
    Scouting,
    Picked {
        character: Character,
    },
    Flying {
        character: Character,
        cloaked: bool,
    },
}

impl Sight {
    pub fn of(world: &World, player: &Player, looking: Looking) -> Self {
        Self::with_team_sight(
            &TeamSight::of(Overview::of(world), world, player.team),
            world,
            player,
            looking,
        )
    }

    /// Takes a ready-made team sight, which all of a team's sights of one moment can share.
    pub fn with_team_sight(
        team_sight: &TeamSight,
        world: &World,
        player: &Player,
        looking: Looking,
    ) -> Self {
        assert_eq!((team_sight.overview.now, team_sight.team), (world.now, player.team));
        let activity = match &player.role {
            Role::Waiting if world.is_scout(player) => Activity::Scouting,
            Role::Waiting | Role::Wrecked { .. } => Activity::Waiting,
            Role::Picked { slot, .. } => Activity::Picked { character: slot.character() },
            Role::Flying(ship) => {
                Activity::Flying { character: ship.character(), cloaked: ship.cloaked }
            }
        };
        Self {
            power: player
                .ship()
                .and_then(|ship| ship.power)
                .map(|(power, until)| (power, until - world.now)),
            signals: Arc::clone(&team_sight.signals),
            tactic: world.tactics[player.team],
            may_signal: world.may_signal(player),
            overview: team_sight.overview.clone(),
            me: player.id,
            team: player.team,
            fleet: team_sight.fleet,
            characters_left: team_sight.characters_left,
            hits_on_commander: (!world.rules().veils_ranks).then_some(world.hits_on_commander),
            feed: Arc::clone(&team_sight.feed),
            activity,
            handling: player.ship().map(|ship| Handling::of(ship, world)),
            is_reserve: player.is_reserve,
            is_program: player.is_program,
            is_warming_up: player.is_warming_up,
            may_pick: world.may_pick(player),
            must_pick_commander: team_sight.must_pick_commander,
            may_relieve_commander: world.may_relieve_commander(player),
            may_switch_team: world.may_switch_team(player)
                && world.has_place(player.team.other(), player.gives_way),
            courtesy: world.courtesy_ends[player.team] - world.now,
            news: player.news.clone().map(|(at, news)| (world.now - at, news)),
            surroundings: Surroundings::of(world, player, looking, team_sight.commander),
        }
    }

    pub fn core_commander(&self) -> Option<PlayerId> {
        match self.fleet[Slot::CORE_COMMANDER.index()] {
            Availability::Held(holder) => Some(holder),
            Availability::Free | Availability::Lost => None,
        }
    }

    pub fn is_core_commander(&self) -> bool {
        self.core_commander() == Some(self.me)
    }

    pub fn commander(&self) -> Option<CommanderSight> {
        self.surroundings.as_ref()?.commander
    }

    pub fn is_commander_threatened(&self) -> bool {
        self.commander().is_some_and(|commander| commander.is_threatened)
    }

    /// Whether the Core Commander is threatened and the eye is on its planet, near enough to help.
    pub fn is_commander_threatened_here(&self) -> bool {
        self.commander().is_some_and(|it| it.is_threatened && it.position.is_some())
    }

    pub fn is_cloaked(&self) -> bool {
        matches!(self.activity, Activity::Flying { cloaked: true, .. })
    }

    pub fn free_slots(&self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(|slot| self.fleet[slot.index()] == Availability::Free)
    }

    /// Whether picking this slot would work at this moment.
    pub fn can_pick(&self, slot: Slot) -> bool {
        let is_free = self.fleet[slot.index()] == Availability::Free;
        self.may_pick
            && match slot {
                Slot::CORE_COMMANDER => is_free || self.may_relieve_commander,
                _ => is_free && !self.must_pick_commander,
            }
    }

    /// None if the player has no ship, or it is unarmed. A cloak makes no difference.
    pub fn bullet_speed(&self) -> Option<f32> {
        let Activity::Flying { character, .. } = self.activity else { return None };
        self.overview.rules().bullet_speed(character, self.power.map(|(power, _)| power))
    }
}
