//! Playing by touch, and on a phone.

use glam::{IVec2, ivec2};

use super::*;
use crate::games::stratego::rules::Helm;

const TOUCH_CHROMEBOOK: (u32, u32, bool, bool, bool) = (1366, 650, false, true, false);
const PHONE: (u32, u32, bool, bool, bool) = (360, 640, false, true, true);

#[easy_ext::ext(TouchTable)]
pub(super) impl Table {
    fn resize(&mut self, id: ViewerId, window: impl serde::Serialize) {
        self.report(id, (0, (), (), (), window));
        self.settle();
    }

    /// Exactly these are down, each with where it came down and where it is.
    fn touch(&mut self, id: ViewerId, fingers: &[(IVec2, IVec2)]) {
        let finger = |&(origin, now): &(IVec2, IVec2)| (now.x, now.y, true, origin.to_array());
        self.report(id, (0, Vec::from_iter(fingers.iter().map(finger))));
        self.settle();
    }

    fn helm(&mut self, id: ViewerId) -> Helm {
        let id = player_id(self.seat(id));
        self.world().players[&id].helm
    }

    fn has_signalled(&mut self, id: ViewerId) -> bool {
        let id = player_id(self.seat(id));
        self.world().players[&id].signal.is_some()
    }
}

fn flying(window: impl serde::Serialize) -> (Table, ViewerId) {
    flying_as(Character::NightSniper, window)
}

fn flying_as(character: Character, window: impl serde::Serialize) -> (Table, ViewerId) {
    let mut table = Table::new(Stratego::new(1, 2).with(Extras::USUAL, Style::Easy));
    let ida = table.join("Ida", Team::Purple);
    table.resize(ida, window);
    table.pick(ida, character);
    table.run_until(World::is_in_game);
    table.settle();
    (table, ida)
}

#[test]
fn the_middle_of_the_window_parts_the_thumbs_wherever_the_ship_is() {
    let (mut table, ida) = flying(TOUCH_CHROMEBOOK);
    for (x, aims) in [(680, false), (686, true)] {
        table.touch(ida, &[(ivec2(x, 400), ivec2(x + 40, 400))]);
        let Helm { thrust, aim, firing } = table.helm(ida);
        assert_eq!((thrust == Vec2::X, aim == Some(Vec2::X), firing), (!aims, aims, aims));
    }
}

#[test]
fn a_slide_from_the_minimap_only_steers_and_a_tap_on_it_only_signals() {
    let (mut table, ida) = flying(PHONE);
    table.click(ida, "Minimap", "");
    let (left, right) = (ivec2(170, 250), ivec2(200, 250));
    for now in [left, left + ivec2(0, 40), left] {
        table.touch(ida, &[(left, now)]);
        assert_eq!(table.helm(ida).thrust.y > 0.9, now != left);
    }
    table.touch(ida, &[]);
    assert!(!table.has_signalled(ida));

    table.touch(ida, &[(right, right + 3)]);
    assert!(!table.helm(ida).firing);
    table.touch(ida, &[]);
    assert!(table.has_signalled(ida));
}

#[test]
fn an_upright_phone_sees_as_far_up_as_a_wide_window_sees_across_and_no_more() {
    let (mut table, ida) = flying(PHONE);
    let (me, world) = (player_id(table.seat(ida)), table.world());
    let mate =
        world.team(Team::Purple).find(|it| it.id != me).map(|it| (it.id, it.name.to_string()));
    let (mate, name) = mate.unwrap();
    let mut sees = |offset: Vec2| {
        table.world().put(me, Planet::Desert, Vec2::ZERO);
        table.world().put(mate, Planet::Desert, offset);
        table.run(0.1);
        table.shows(ida, &name)
    };
    assert_eq!([Vec2::Y * 500.0, Vec2::X * 500.0].map(&mut sees), [true, false]);
}

#[test]
fn on_a_phone_the_characters_come_up_soon_after_a_loss_and_go_with_a_pick() {
    let (mut table, ida) = flying(PHONE);
    let (me, world) = (player_id(table.seat(ida)), table.world());
    world.skip_deployment();
    let enemy = world.add_ship(Team::Green, Character::FleetAdmiral, 0.0, 0.0);
    [me, enemy].into_iter().for_each(|id| world.put(id, Planet::Desert, Vec2::ZERO));
    table.settle();
    table.assert_shows(ida, "lost a battle");
    assert!(!table.is_offered(ida, "Any"), "the wreck is seen first");
    table.run(1.5);
    table.click(ida, "Ranks", "");
    table.assert_shows(ida, "Beats 8 and lower");
    table.click_all(ida, &["Characters", "Engineer"]);
    table.run(2.5);
    table.assert_shows(ida, "You are an Engineer");
    assert!(table.is_offered(ida, "Minimap") && !table.is_offered(ida, "Any"));
}

#[test]
fn touch_gets_its_own_help_and_a_button_for_the_sound() {
    let mut table = Table::new(Stratego::new(1, 0));
    let ida = table.join("Ida", Team::Purple);
    table.settle();
    assert!(!table.is_offered(ida, "Mute"));
    table.resize(ida, PHONE);
    table.click_all(ida, &["How to play", "Mute"]);
    table.assert_shows(ida, "Slide your left thumb");
    assert!(table.is_offered(ida, "Sound on") && !table.shows(ida, "Space"));
    table.click(ida, "Teams", "");
    assert!(!table.shows(ida, "Slide your left thumb"));
}

#[test]
fn only_a_ship_with_a_gun_has_a_stick_to_shoot_with() {
    for (character, has_gun) in [(Character::NightSniper, true), (Character::ReconDrone, false)] {
        let (table, ida) = flying_as(character, PHONE);
        let texts = table.painters[&ida].scene.texts();
        assert_eq!(texts.iter().any(|text| text.starts_with("Aim")), has_gun);
    }
}
