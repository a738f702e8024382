//! The planets' enemies in the game area.

use glam::{Vec2, vec2};

use super::ground_text::{LABEL_SIZE, outlined};
use super::look::{Look, rounded_angle};
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::{BOSS_HITS, BOSS_RADIUS};
use crate::games::stratego::sight::{BossSight, EnemiesSight};
use space_stratego::draw::{Area, Color, Group, List, Rect};
use space_stratego::words::words;

/// What lies under the ships.
pub fn draw(enemies: &EnemiesSight, list: &mut List) {
    for hazard in &enemies.hazards {
        let key = (hazard.identity, hazard.strikes_in.is_some());
        let Some(left) = hazard.strikes_in else {
            list.add_keyed(
                key,
                Look::Hazard(hazard.kind).stamp().moving(
                    hazard.position,
                    hazard.velocity,
                    TOLERANCE,
                ),
            );
            continue;
        };
        let velocity = (hazard.position - hazard.source) / hazard.kind.warning().as_seconds();
        list.add_keyed(key, Look::Warning(hazard.kind).stamp().at(hazard.position));
        let thrown = Look::Thrown(hazard.kind).stamp();
        list.add_keyed(
            hazard.identity,
            thrown.moving(hazard.position - velocity * left.as_seconds(), velocity, TOLERANCE),
        );
    }
    for spider in &enemies.spiders {
        let heading = rounded_angle(spider.velocity, 16.0);
        list.add_keyed(
            ("spider", spider.identity),
            Look::Spider
                .stamp()
                .moving(spider.position, spider.velocity, 2.0 * TOLERANCE)
                .turned(heading),
        );
    }
    if let Some(seen) = enemies.boss {
        list.group("boss", Group::new(), |list| boss(seen, list));
    }
}

fn boss(boss: BossSight, list: &mut List) {
    if boss.is_rearing {
        list.add_keyed("rearing", Look::BossRearing.stamp().turned(boss.heading.to_angle()));
    }
    list.add(Look::Boss.stamp().turned(boss.heading.to_angle()));
    let mut bar = Area::around(Vec2::Y * (BOSS_RADIUS + 55.0), vec2(180.0, 9.0));
    list.add(Rect::new(bar.inset(-2.0, -2.0)).rounded(6.0).fill(Color::BLACK.alpha(0.7)));
    list.add(
        Rect::new(bar.cut_left(bar.size.x * f32::from(boss.hits_left) / f32::from(BOSS_HITS)))
            .rounded(4.0)
            .fill(ALARM),
    );
    list.remember("label", Group::new(), (), |(), list| {
        let advice = outlined(words!("stratego-boss"), LABEL_SIZE, INK);
        lasting_text(label(advice, Vec2::Y * (BOSS_RADIUS + 78.0), list), list)
    });
}
