//! The planet around the player's ship.

use glam::{Vec2, vec2};

use super::art::Surface;
use super::clearing::Clearing;
use super::ground_text::{GATE_SIGN, ground_label, outlined};
use super::instruments::Occasion;
use super::layout::Layout;
use super::letterbox::Letterbox;
use super::look::{Look, gate_color, rounded_angle};
use super::memory::Viewer;
use super::ships::Manner;
use super::tags::{self, Places, Tagged};
use super::theme::*;
use super::{arrows, clash, enemies, hints, instruments, radar, ships, signals};
use crate::games::stratego::controls::{Hands, Prediction};
use crate::games::stratego::rules::tuning::SHIP_RADIUS;
use crate::games::stratego::rules::{EffectKind, Gate, Planet, in_game_area};
use crate::games::stratego::sight::{BulletKind, Eye, GameAreaSight, Sight, Surroundings, View};
use crate::games::stratego::texts;
use space_stratego::draw::{Animation, Area, Channel, Circle, Group, List, Rect};
use space_stratego::time::{Step, Steps};

/// In u: how far the painter may be off before it is corrected.
const CAMERA_TOLERANCE: f32 = 2.0;
const OWN_RING: f32 = SHIP_RADIUS + 9.0;
/// In u: the top left corner that the planet's name takes.
const CAPTION: Vec2 = vec2(150.0, 46.0);

/// For a player who flies the ship that the camera follows, by hand.
#[derive(Clone, Copy)]
struct Piloting {
    hands: Hands,
    prediction: Prediction,
}

pub fn draw(
    sight: &Sight,
    around: &Surroundings,
    (viewer, occasion): (Viewer, Occasion),
    layout: &Layout,
    list: &mut List,
) {
    let hands = viewer.hands;
    let (eye, window) = (&around.eye, layout.letterbox.group());
    let View::GameArea(area) = &around.view else {
        // While the minimap is up, the painter keeps the ground hidden, as scaling it again would be slow.
        return list.group("game area", window.sent_unpainted(true), |list| {
            list.group(eye.planet, Group::new(), |list| ground(eye.planet, list));
        });
    };
    list.group("game area", window, |list| {
        let middle = layout.page.whole.center().x * layout.page.scale();
        let piloting = sight
            .handling
            .filter(|_| !sight.is_program)
            .map(|handling| Piloting { hands, prediction: Prediction { handling, middle } });
        let clearing = instruments::clearing(sight, hands, occasion, layout);
        let room = (layout.letterbox, clearing, &mut *viewer.memory.tags.borrow_mut());
        for_player(sight, (around, area), piloting, room, list);
        if !layout.page.is_small() {
            hints::draw(sight, hands, layout, list);
        }
    });
}

/// Under the top bar.
pub fn alone(sight: &Sight, page: Page, list: &mut List) {
    let Some(around @ Surroundings { view: View::GameArea(area), .. }) = &sight.surroundings else {
        return;
    };
    let letterbox = Letterbox::within(page.body, page);
    list.group("game area", letterbox.group(), |list| {
        let room = (letterbox, Clearing::within(letterbox.clear), &mut Places::default());
        for_player(sight, (around, area), None, room, list);
    });
}

/// The scene as a spectator or a slow-motion replay has it. `covered` is a part of the page that lies over it.
pub fn for_camera(
    (eye, area): (&Eye, &GameAreaSight),
    covered: Option<Area>,
    letterbox: Letterbox,
    list: &mut List,
) {
    let mut clearing = Clearing::within(letterbox.clear);
    clearing.claim(Area { size: CAPTION, ..letterbox.clear });
    covered.into_iter().for_each(|area| clearing.claim(letterbox.in_u(area)));
    let ships =
        tags::place(&area.ships, (eye, None), &mut clearing, (&mut Places::default(), Step(0)));
    scene((eye, area, &ships), None, None, letterbox, list);
}

fn for_player(
    sight: &Sight,
    (around, area): (&Surroundings, &GameAreaSight),
    piloting: Option<Piloting>,
    (letterbox, mut clearing, places): (Letterbox, Clearing, &mut Places),
    list: &mut List,
) {
    let (eye, has_radar) = (&around.eye, !sight.overview.rules().has_fog);
    clearing.claim(Area { size: CAPTION, ..letterbox.clear });
    if has_radar {
        clearing.claim(letterbox.radar());
    }
    let arrows = arrows::place(sight, around, letterbox, &mut clearing);
    let ships = tags::place(
        &area.ships,
        (eye, Some(sight.team)),
        &mut clearing,
        (places, sight.overview.now),
    );
    scene((eye, area, &ships), Some(sight), piloting, letterbox, list);
    if has_radar {
        radar::draw(around, (area, sight.team), letterbox, list);
    }
    arrows.iter().for_each(|arrow| arrow.draw(list));
}

/// `sight` is the player's, if it is a player who looks.
fn scene(
    (eye, area, ships): (&Eye, &GameAreaSight, &[Tagged]),
    sight: Option<&Sight>,
    piloting: Option<Piloting>,
    letterbox: Letterbox,
    list: &mut List,
) {
    let prediction = piloting.map(|piloting| piloting.prediction);
    let steering = prediction.map(|it| it.steering(eye.planet));
    let camera = Group::steered(-eye.position, -eye.velocity, CAMERA_TOLERANCE, steering);
    // The key differs for each planet, so the painter cuts at a warp and does not glide there.
    list.group(eye.planet, camera.lively(), |list| {
        planet(eye, area, list);
        // What is large goes under the ships, so that it hides none of them.
        effects(area, |kind| kind != EffectKind::Hit, list);
        let signals = sight.map_or(&[][..], |sight| &sight.signals);
        signals::beacons(signals, eye.planet, 2.5, 1.0, list);
        area.clashes.iter().rev().for_each(|seen| clash::draw(seen, list));
        // Other ships are still shown ahead in time after the viewer's is wrecked, so that nothing jumps at that
        // moment.
        let is_ahead = sight.is_some_and(|sight| eye.pilot == Some(sight.me));
        list.group("traffic", Group::new().ahead(is_ahead), |list| {
            other_ships(eye, ships, sight, list);
            bullets(area, piloting.is_some_and(|it| !it.hands.fires_unaimed), list);
        });
        effects(area, |kind| kind == EffectKind::Hit, list);
    });
    // The ship that the camera follows stands still on the screen.
    for tagged in ships.iter().filter(|it| Some(it.ship.dot.pilot) == eye.pilot) {
        list.share(
            "own ship",
            Group::new().cached(Vec2::splat(2.1 * OWN_RING)).lively(),
            (),
            |(), list| list.add(Circle::new(Vec2::ZERO, OWN_RING).stroke(GOLD.alpha(0.8), 2.5)),
        );
        let faces_pointer = piloting.is_some_and(|piloting| piloting.hands.aims_with_pointer);
        let manner = Manner { faces_pointer, odds: None };
        ships::draw(tagged, Group::new().lively(), manner, list);
        if let Some(prediction) = prediction {
            let burst = prediction.handling.burst;
            ships::flash(tagged.ship, manner, (prediction.trigger(), burst.is_some()), list);
            if let Some(burst) = burst {
                ships::burst_mark(burst.ready_in == Steps(0), list);
            }
        }
    }
    let is_alarmed = sight.is_some_and(Sight::is_commander_threatened_here);
    list.share("frame", Group::new(), (is_alarmed, letterbox.clear), frame);
    list.share("caption", Group::new(), (eye.planet, letterbox.clear), caption);
}

fn frame((is_alarmed, whole): (bool, Area), list: &mut List) {
    let (width, color) = if is_alarmed { (7.0, DANGER) } else { (1.5, EDGE) };
    // Four bars are far quicker to paint than one outline.
    for cut in [Area::cut_top, Area::cut_bottom, Area::cut_left, Area::cut_right] {
        list.add(Rect::new(cut(&mut { whole }, width)).fill(color));
    }
}

fn caption((planet, whole): (Planet, Area), list: &mut List) {
    let mut line = list.flow(whole.inset(16.0, 10.0).cut_top(34.0), 0.0);
    lasting_text(line.left(outlined(texts::planet(planet), 24.0, INK)), list);
}

fn ground(planet: Planet, list: &mut List) {
    let size = Vec2::splat(2.0 * Surface::of(planet).extent);
    list.share("ground", Group::new().cached(size), planet, |planet, list| {
        list.add(Look::Ground(planet).stamp())
    });
}

/// The statues' eyes follow the nearest ship that the viewer can see, and so give no hidden ship away.
fn statue_eyes(eye: &Eye, area: &GameAreaSight, list: &mut List) {
    for (index, &[x, y, radius]) in Surface::of(eye.planet).spots.eyes.iter().enumerate() {
        let place = vec2(x, y);
        let ways = area.ships.iter().map(|ship| ship.dot.position - place);
        if in_game_area(eye.position, place, 4.0 * radius) {
            let way = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
            let angle = rounded_angle(way.unwrap_or_default(), 16.0);
            list.add_keyed(
                ("pupil", index),
                Look::Pupil.stamp().at(place).scaled(radius / 10.0).turned(angle),
            );
        }
    }
}

fn planet(eye: &Eye, area: &GameAreaSight, list: &mut List) {
    ground(eye.planet, list);
    list.add(Look::Life(eye.planet).stamp());
    statue_eyes(eye, area, list);
    let inputs = (eye.planet, eye.gates_work, eye.gate_cooldown.seconds_left());
    list.share("gates", Group::new(), inputs, gates);
    enemies::draw(&area.enemies, list);
    for artifact in &area.artifacts {
        let bobbing = Animation::wave(Channel::Y, -5.0, 5.0, 1.8);
        list.add_keyed(
            artifact.position.as_ivec2(),
            Look::Artifact(artifact.power).stamp().at(artifact.position).animated(bobbing),
        );
    }
    for cannon in &area.cannons {
        let stamp = Look::Cannon.stamp().moving(cannon.position, cannon.velocity, TOLERANCE);
        list.add_keyed(("cannon", cannon.identity), stamp.turned(cannon.heading.to_angle()));
    }
}

fn other_ships(eye: &Eye, ships: &[Tagged], sight: Option<&Sight>, list: &mut List) {
    for tagged @ Tagged { ship, .. } in
        ships.iter().filter(|it| Some(it.ship.dot.pilot) != eye.pilot)
    {
        let place = Group::new().moving(ship.dot.position, ship.dot.velocity, TOLERANCE);
        let odds = sight.and_then(|sight| ships::odds(ship, sight));
        ships::draw(tagged, place, Manner { faces_pointer: false, odds }, list);
    }
}

/// With `is_predicted`, the painter has already played the viewer's own shots, so those bullets are muted.
fn bullets(area: &GameAreaSight, is_predicted: bool, list: &mut List) {
    for bullet in &area.bullets {
        let is_heard = is_predicted && bullet.is_own && matches!(bullet.kind, BulletKind::Shot(_));
        let stamp =
            Look::Bullet(bullet.kind).stamp().moving(bullet.position, bullet.velocity, TOLERANCE);
        list.add_keyed(
            ("bullet", bullet.identity),
            stamp.turned(rounded_angle(bullet.velocity, 64.0)).muted(is_heard),
        );
    }
}

fn effects(area: &GameAreaSight, is_wanted: fn(EffectKind) -> bool, list: &mut List) {
    for effect in area.effects.iter().filter(|effect| is_wanted(effect.kind)) {
        list.add_keyed(
            ("effect", effect.identity),
            Look::Effect(effect.kind).stamp().at(effect.position),
        );
    }
}

/// `cooldown` is in seconds.
fn gates((planet, are_working, cooldown): (Planet, [bool; 2], u64), list: &mut List) {
    for (gate, works) in Gate::BOTH.into_iter().zip(are_working) {
        let center = planet.gate(gate);
        list.add(Look::Gate { gate, works }.stamp().at(center));
        let sign = match (works, cooldown) {
            (false, 0) => texts::gate_to_again(planet.through(gate)),
            _ => texts::gate_to(planet.through(gate), cooldown),
        };
        let ink = if works { gate_color(gate) } else { SOFT_INK };
        ground_label(sign, ink, center + GATE_SIGN, list);
    }
}
