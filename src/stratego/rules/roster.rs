//! Each team's 40 characters: who holds which, and who may pick what.

use super::tuning::{HITS, LAUNCH_DELAY};
use super::{Character, News, Phase, Pick, Player, PlayerId, Role, Slot, Team, World};

/// The hits that each character has left. One with none is gone for the round.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster(pub [u8; Slot::COUNT]);

impl Default for Roster {
    fn default() -> Self {
        Self([HITS; Slot::COUNT])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Availability {
    Free,
    Held(PlayerId),
    Lost,
}

impl World {
    pub fn hits_left(&self, team: Team, slot: Slot) -> u8 {
        self.rosters[team].0[slot.index()]
    }

    pub fn roster(&self, team: Team) -> [Availability; Slot::COUNT] {
        let unheld = |hits| if hits == 0 { Availability::Lost } else { Availability::Free };
        let mut roster = self.rosters[team].0.map(unheld);
        for player in self.team(team) {
            if let Some(slot) = player.slot() {
                roster[slot.index()] = Availability::Held(player.id);
            }
        }
        roster
    }

    pub fn core_commander(&self, team: Team) -> Option<&Player> {
        self.team(team).find(|player| player.is_core_commander())
    }

    /// Whether the player may pick now, provided that the character is free.
    pub fn may_pick(&self, player: &Player) -> bool {
        match self.phase {
            Phase::Setup => true,
            Phase::Countdown { .. } => !player.is_core_commander(),
            Phase::InGame { .. } => player.ship().is_none(),
            Phase::Finished { .. } => false,
        }
    }

    pub fn may_switch_team(&self, player: &Player) -> bool {
        self.may_pick(player) && !matches!(self.phase, Phase::InGame { .. })
    }

    pub(super) fn pick(&mut self, id: PlayerId, pick: Pick) {
        let Some(player) = self.player(id).filter(|player| self.may_pick(player)) else { return };
        let (team, character) = (player.team, pick.character());
        if character != Character::CoreCommander && self.core_commander(team).is_none() {
            return;
        }
        if player.slot().is_some_and(|slot| pick.covers(slot)) {
            return;
        }
        let roster = self.roster(team);
        let free = Slot::all()
            .filter(|&slot| pick.covers(slot) && roster[slot.index()] == Availability::Free);
        let Some(slot) = free.min_by_key(|&slot| HITS - self.hits_left(team, slot)) else {
            return self.tell(id, News::PickTaken(character));
        };
        let in_game = matches!(self.phase, Phase::InGame { .. });
        let ready = if in_game { self.now + LAUNCH_DELAY } else { self.now };
        if let Some(player) = self.players.get_mut(&id) {
            player.role = Role::Picked { slot, ready };
        }
    }
}
