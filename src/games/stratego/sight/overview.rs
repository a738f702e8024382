//! The teams, the score and the clock.

use std::sync::Arc;

use crate::games::stratego::rules::{
    Goal, Phase, Player, PlayerId, RoundRules, Score, Settings, Team, Twist, World,
};
use space_stratego::name::Name;
use space_stratego::time::{Step, Steps};

/// What everybody knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub now: Step,
    pub phase: Phase,
    pub score: Score,
    /// Counted from 0.
    pub round: u32,
    pub settings: Settings,
    pub goal: Goal,
    pub round_time: Steps,
    pub round_limit: Option<Steps>,
    /// The time left to deploy, while the teams are deploying.
    pub deployment: Option<Steps>,
    pub twist: Option<Twist>,
    /// For how much longer the Core Commanders can escape.
    pub escape_left: Option<Steps>,
    pub members: Arc<[Member]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub id: PlayerId,
    pub name: Name,
    pub team: Team,
    pub is_idle: bool,
    pub is_program: bool,
    /// Neither a bot nor a program that gives way.
    pub is_person: bool,
    pub is_reserve: bool,
}

impl Overview {
    pub fn of(world: &World) -> Self {
        let member = |player: &Player| Member {
            id: player.id,
            name: player.name.clone(),
            team: player.team,
            is_idle: player.is_idle,
            is_program: player.is_program,
            is_person: player.is_person(),
            is_reserve: player.is_reserve,
        };
        Self {
            now: world.now,
            phase: world.phase.clone(),
            score: world.score,
            round: world.round,
            settings: world.settings,
            goal: world.goal,
            round_time: world.round_time(),
            round_limit: world.round_limit(),
            deployment: world.is_deploying().then(|| world.gates_open - world.now),
            twist: world.twist,
            escape_left: world.escape_left(),
            members: world.players.values().map(member).collect(),
        }
    }

    pub fn rules(&self) -> RoundRules {
        RoundRules::of(self.settings.extras, self.twist)
    }

    /// The team's members, without its reserves.
    pub fn team(&self, team: Team) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(move |member| member.team == team && !member.is_reserve)
    }

    pub fn name(&self, id: PlayerId) -> Option<&Name> {
        self.members.iter().find(|member| member.id == id).map(|member| &member.name)
    }
}
