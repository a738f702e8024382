//! The missions, and what a pupil is told of each. The game's page shows it.

use serde::{Deserialize, Serialize};

use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    #[default]
    Shoot,
    Move,
    Dodge,
    Wave,
    Gate,
    Choose,
    Guard,
    Find,
}

pub struct Briefing {
    pub title: Words,
    pub goal: Words,
    /// The second hint gives more away than the first.
    pub hints: [Words; 2],
    /// The comment that goes into the starter code.
    note: Words,
    starter: &'static str,
}

use crate::games::club::files::MESSAGES;
use Mission::*;

impl Mission {
    pub const ALL: [Mission; 8] = [Shoot, Move, Dodge, Wave, Gate, Choose, Guard, Find];

    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn time(self) -> Steps {
        Steps::whole_seconds(match self {
            Shoot | Gate => 10,
            Dodge | Choose => 12,
            Guard => 16,
            Move | Find => 25,
            Wave => 45,
        })
    }

    /// A program that passes the mission. It is shown as the last hint.
    pub fn solution(self) -> &'static str {
        [
            include_str!("../../../examples/missions/1.js"),
            include_str!("../../../examples/missions/2.js"),
            include_str!("../../../examples/missions/3.js"),
            include_str!("../../../examples/missions/4.js"),
            include_str!("../../../examples/missions/5.js"),
            include_str!("../../../examples/missions/6.js"),
            include_str!("../../../examples/missions/7.js"),
            include_str!("../../../examples/missions/8.js"),
        ][self as usize]
    }

    pub fn briefing(self) -> Briefing {
        match self {
            Shoot => Briefing {
                title: words!("mission-shoot"),
                goal: words!("mission-shoot-goal"),
                hints: [words!("mission-shoot-hint"), words!("mission-shoot-more")],
                note: words!("mission-shoot-note"),
                starter: "function act(me, world) {\n  // NOTE\n  \n}\n",
            },
            Move => Briefing {
                title: words!("mission-move"),
                goal: words!("mission-move-goal"),
                hints: [words!("mission-move-hint"), words!("mission-move-more")],
                note: words!("mission-move-note"),
                starter: "function act(me, world) {\n  me.shoot()\n  // NOTE\n  \n}\n",
            },
            Dodge => Briefing {
                title: words!("mission-dodge"),
                goal: words!("mission-dodge-goal"),
                hints: [words!("mission-dodge-hint"), words!("mission-dodge-more")],
                note: words!("mission-dodge-note"),
                starter: "function act(me, world) {\n  if (world.nearestBullet) {\n    // NOTE\n    \n  }\n}\n",
            },
            Wave => Briefing {
                title: words!("mission-wave"),
                goal: words!("mission-wave-goal"),
                hints: [words!("mission-wave-hint"), words!("mission-wave-more")],
                note: words!("mission-wave-note"),
                starter: "function act(me, world) {\n  const bullet = world.nearestBullet\n  \
                    if (bullet && me.distanceTo(bullet) < 170) {\n    me.flyAwayFrom(bullet)\n  } else {\n    \
                    // NOTE\n    \n  }\n}\n",
            },
            Gate => Briefing {
                title: words!("mission-gate"),
                goal: words!("mission-gate-goal"),
                hints: [words!("mission-gate-hint"), words!("mission-gate-more")],
                note: words!("mission-gate-note"),
                starter: "function act(me, world) {\n  // NOTE\n  \n}\n",
            },
            Choose => Briefing {
                title: words!("mission-choose"),
                goal: words!("mission-choose-goal"),
                hints: [words!("mission-choose-hint"), words!("mission-choose-more")],
                note: words!("mission-choose-note"),
                starter: "function act(me, world) {\n  for (const enemy of world.enemies) {\n    \
                    // NOTE\n    me.flyTo(enemy)\n  }\n}\n",
            },
            Guard => Briefing {
                title: words!("mission-guard"),
                goal: words!("mission-guard-goal"),
                hints: [words!("mission-guard-hint"), words!("mission-guard-more")],
                note: words!("mission-guard-note"),
                starter: "function act(me, world) {\n  let target = world.commander\n  \
                    for (const enemy of world.enemies) {\n    // NOTE\n    target = enemy\n  }\n  \
                    me.flyTo(target)\n}\n",
            },
            Find => Briefing {
                title: words!("mission-find"),
                goal: words!("mission-find-goal"),
                hints: [words!("mission-find-hint"), words!("mission-find-more")],
                note: words!("mission-find-note"),
                starter: "function whereToLook(world) {\n  // NOTE\n  \n  return world.upGate\n}\n\n\
                    function act(me, world) {\n  const enemy = world.nearestEnemy\n  \
                    if (enemy && me.beats(enemy)) me.flyTo(enemy)\n  else me.flyTo(whereToLook(world))\n}\n",
            },
        }
    }
}

impl Briefing {
    pub fn starter(&self) -> Words {
        let (before, after) = self.starter.split_once("NOTE").expect("a starter has a comment");
        Words::joined([Words::verbatim(before), self.note.clone(), Words::verbatim(after)], "")
    }
}
