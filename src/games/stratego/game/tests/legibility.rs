//! Whether a fight can be read: what covers what, and how long a message stays.

use space_stratego::draw::Area;
use space_stratego::testing::Painted;

use super::touch::TouchTable;
use super::*;
use crate::games::stratego::rules::Player;
use crate::games::stratego::view::Look;

/// Width, height, hidden, touch and handheld.
const WINDOWS: [(u32, u32, bool, bool, bool); 4] = [
    (1366, 650, false, false, false),
    (1366, 650, false, true, false),
    (390, 750, false, true, true),
    (844, 390, false, true, true),
];

fn look_of(shape: &Painted) -> Option<Look> {
    shape.stencil.and_then(Look::of)
}

/// In CSS pixels. Bullets, sparks and trails pass too quickly to hide anything.
fn cover_of(shape: &Painted) -> Option<Area> {
    let size = match look_of(shape) {
        None => return Some(shape.area),
        Some(Look::Hull(..) | Look::Thrusting(..)) => Vec2::splat(88.0),
        Some(Look::EscapeRing(_)) => Vec2::splat(122.0),
        Some(Look::Arrow(_)) => Vec2::splat(80.0),
        Some(Look::Badge(..)) => Vec2::splat(42.0),
        Some(Look::Odds(_) | Look::BurstMark) => Vec2::splat(30.0),
        Some(Look::Hits(_)) => Vec2::new(57.0, 8.0),
        Some(Look::Clash) => Vec2::new(164.0, 78.0),
        Some(Look::Effect(kind)) if kind != crate::games::stratego::rules::EffectKind::Hit => {
            Vec2::splat(200.0)
        }
        Some(_) => return None,
    };
    Some(Area::around(shape.area.center(), size * shape.scale))
}

/// What is painted over the shape with this index, if anything.
fn what_covers(shapes: &[Painted], index: usize) -> Option<&Painted> {
    let area = cover_of(&shapes[index])?.inset(1.5, 1.5);
    shapes[index + 1..].iter().find(|later| cover_of(later).is_some_and(|it| it.overlaps(area)))
}

/// Ida's ship keeps beside the enemy's Core Commander, and is mended so that it lasts.
fn follow_the_fight(table: &mut Table, me: PlayerId, offset: Vec2) {
    let world = table.world();
    let quarry = world.core_commander(Team::Green).and_then(Player::ship).cloned();
    if let Some(quarry) =
        quarry.filter(|_| world.is_in_game() && world.players[&me].ship().is_some())
    {
        let place = (quarry.position + offset).clamp_length_max(quarry.planet.radius() - 41.0);
        world.put(me, quarry.planet, place);
        let slot = world.ship(me).slot;
        world.fleets[Team::Purple].0[slot.index()] = 6;
    }
}

#[test]
fn in_15_a_side_fights_nothing_covers_an_enemys_rank_or_mark_or_an_arrow() {
    let offsets = [
        (-260.0, 0.0),
        (0.0, 240.0),
        (-480.0, 240.0),
        (250.0, -150.0),
        (150.0, 290.0),
        (0.0, -270.0),
    ];
    for (seed, window) in (1..).zip(WINDOWS) {
        let mut table =
            Table::new(Stratego::new(seed, 15).with(Extras::USUAL, Style::Normal).first_to(9));
        let ida = table.join("Frederikke", Team::Purple);
        table.resize(ida, window);
        let me = player_id(table.seat(ida));
        let viewport = Viewport { size: glam::uvec2(window.0, window.1), is_handheld: window.4 };
        let layout = Layout::new(viewport, Default::default());
        let (letterbox, page_scale) = (layout.letterbox, layout.page.scale());
        let scale = letterbox.scale() * page_scale;
        let shown = Area::around(
            letterbox.place.center() * page_scale + letterbox.clear.center() * scale,
            letterbox.clear.size * scale,
        );
        let (mut checked, mut most) = (0, 0);
        for moment in 0..1500 {
            let pick = Order::Pick(Pick::Any(Character::ALL[1 + moment % 11]));
            if table.world().players[&me].slot().is_none() {
                table.game::<Stratego>().live.perform(Command::Order(me, pick));
            }
            follow_the_fight(&mut table, me, offsets[moment / 20 % offsets.len()].into());
            table.run(0.2);
            if !table.world().is_in_game() || table.world().players[&me].ship().is_none() {
                continue;
            }
            let shapes = table.painted(ida);
            let is_enemy_hull = |it: &Painted| {
                matches!(
                    look_of(it),
                    Some(Look::Hull(_, Team::Green) | Look::Thrusting(_, Team::Green))
                )
            };
            // A ship's badge and mark are painted after its hull, and before the next.
            let is_hull =
                |it: &Painted| matches!(look_of(it), Some(Look::Hull(..) | Look::Thrusting(..)));
            let hulls = Vec::from_iter((0..shapes.len()).filter(|&it| {
                is_enemy_hull(&shapes[it])
                    && shown.inset(4.0, 4.0).contains(shapes[it].area.center())
            }));
            for &hull in &hulls {
                let parts = (hull + 1..shapes.len()).take_while(|&it| !is_hull(&shapes[it]));
                let tag = Vec::from_iter(parts.filter(|&it| {
                    matches!(look_of(&shapes[it]), Some(Look::Badge(..) | Look::Odds(_)))
                }));
                assert!(!tag.is_empty(), "an enemy has no rank");
                for part in tag {
                    let place = format!("{:?} in {window:?} at {moment}", look_of(&shapes[part]));
                    assert!(shown.contains(shapes[part].area.center()), "{place} is outside");
                    let cover = what_covers(&shapes, part);
                    assert!(
                        cover.is_none(),
                        "{place} is under {cover:?}, {:?}",
                        cover.map(look_of)
                    );
                }
            }
            for arrow in
                (0..shapes.len()).filter(|&it| matches!(look_of(&shapes[it]), Some(Look::Arrow(_))))
            {
                let is_its_picture =
                    |it: &Painted| it.area.center().distance(shapes[arrow].area.center()) < 1.0;
                let mut covers = shapes[arrow + 1..].iter().filter(|it| !is_its_picture(it));
                let area = cover_of(&shapes[arrow]).unwrap().inset(10.0, 10.0);
                let cover = covers.find(|it| cover_of(it).is_some_and(|it| it.overlaps(area)));
                assert!(cover.is_none(), "an arrow in {window:?} at {moment} is under {cover:?}");
            }
            (checked, most) = (checked + hulls.len(), most.max(hulls.len()));
        }
        println!("{window:?}: {checked} ranks, at most {most} at once");
        assert!(checked > 500 && most >= 9, "{checked} ranks, at most {most} at once");
    }
}

#[test]
fn no_planets_name_lies_on_another_in_the_solar_system() {
    for (seed, window) in (1..).zip(WINDOWS) {
        let (mut table, [ida, _]) = Table::duel(seed);
        table.resize(ida, window);
        table.key(ida, "Space", true);
        let mut most = 0;
        for _ in 0..200 {
            table.run(0.4);
            let is_name = |it: &Painted| {
                Planet::ALL.iter().any(|&planet| english(texts::planet(planet)) == it.text)
            };
            let names = Vec::from_iter(table.painted(ida).into_iter().filter(is_name));
            for (index, name) in names.iter().enumerate() {
                assert!(
                    names[..index].iter().all(|other| !other.area.overlaps(name.area)),
                    "{names:?}"
                );
            }
            most = most.max(names.len());
        }
        assert!(most >= 4, "{most}");
    }
}

#[test]
fn a_message_stays_2_s_unless_a_more_urgent_one_comes() {
    let (mut table, [ida, _]) = Table::duel(1);
    let (me, world) = (player_id(table.seat(ida)), table.world());
    world.skip_deployment();
    world.put(me, Planet::Desert, Vec2::ZERO);
    let enemy = world.add_ship(Team::Green, Character::Engineer, 700.0, 0.0);
    // The enemy weaves in and out of the alarm's range, five times a second.
    let mut alarms = vec![];
    for step in 0..720 {
        let x = if step % 12 < 6 { 590.0 } else { 610.0 };
        table.world().put(enemy, Planet::Desert, Vec2::X * x);
        table.step();
        alarms.push(table.shows(ida, "closing in"));
    }
    let spells =
        Vec::from_iter(alarms.chunk_by(|a, b| a == b).filter(|it| it[0]).map(<[bool]>::len));
    assert!(alarms[..6].contains(&true), "the alarm comes at once");
    assert!(
        spells.len() <= 6 && spells[..spells.len() - 1].iter().all(|&steps| steps >= 120),
        "{spells:?}"
    );
    table.world().put(enemy, Planet::Hive, Vec2::ZERO);
    table.run(2.1);
    assert!(!table.shows(ida, "closing in"));
}

#[test]
fn each_key_hint_goes_once_it_is_used_and_the_list_is_slim_in_flight() {
    let (mut table, [ida, _]) = Table::duel(1);
    table.assert_shows(ida, "W A S D fly  ·  Click or F shoots  ·  Space minimap");
    assert!(!table.shows(ida, "Fleet Admiral") && !table.shows(ida, "(-1)"));
    for (keys, left) in [
        (&["KeyD"][..], "Click or F shoots  ·  Space"),
        (&["KeyF"], "Space minimap"),
        (&["Space", "Space"], ""),
    ] {
        for key in keys {
            table.key(ida, key, true);
            table.run(0.2);
        }
        let texts = table.painters[&ida].scene.texts();
        let hints = texts.iter().find(|text| text.ends_with("M mute"));
        assert!(
            hints.map_or(left.is_empty(), |it| !left.is_empty() && it.starts_with(left)),
            "{hints:?}"
        );
    }
}

#[test]
fn the_list_marks_the_six_characters_that_shoot_and_a_full_team_marks_oneself() {
    let (mut table, ..) = Table::class(1, 3, [15, 15]);
    let late = Vec::from_iter((16..=30).map(|number| {
        let id = table.sit();
        table.click(id, "Wait for Purple", &format!("Reserve {number}"));
        id
    }));
    let shapes = table.painted(late[5]);
    assert_eq!(shapes.iter().filter(|it| look_of(it) == Some(Look::GunMark)).count(), 6);
    let texts = table.painters[&late[5]].scene.texts();
    assert!(
        ["Reserve 21 (waits) (you)", "P1", "P30"]
            .iter()
            .all(|name| texts.iter().any(|it| it == name)),
        "{texts:?}"
    );
}

#[test]
fn a_long_name_leaves_its_teams_list_whole_on_a_phone() {
    let mut table = Table::new(Stratego::new(1, 15));
    let id = table.join("Mohammed Wolmar", Team::Purple);
    table.resize(id, (360, 640, false, true, true));
    table.click(id, "Teams", "");
    let texts = table.painters[&id].scene.texts();
    let names = texts.iter().filter(|it| it.starts_with("Bot ") || it.starts_with("Mohammed"));
    assert_eq!(names.count(), 30, "{texts:?}");
}
