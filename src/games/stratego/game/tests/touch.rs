//! Playing by touch, and on a phone.

use glam::{IVec2, ivec2};

use super::*;
use crate::games::stratego::rules::{Helm, Power};

const TOUCH_CHROMEBOOK: (u32, u32, bool, bool, bool) = (1366, 650, false, true, false);
const PHONE: (u32, u32, bool, bool, bool) = (360, 640, false, true, true);

const RIGHT: IVec2 = ivec2(290, 500);

#[easy_ext::ext(TouchTable)]
pub(super) impl Table {
    fn resize(&mut self, id: ViewerId, window: impl serde::Serialize) {
        self.report(id, (0, (), (), (), window));
        self.settle();
    }

    /// Exactly these are down, each with where it came down and where it is.
    fn touch(&mut self, id: ViewerId, fingers: &[(IVec2, IVec2)]) {
        self.touch_briefly(id, fingers);
        self.settle();
    }

    fn touch_briefly(&mut self, id: ViewerId, fingers: &[(IVec2, IVec2)]) {
        let finger = |&(origin, now): &(IVec2, IVec2)| (now.x, now.y, true, origin.to_array());
        self.report(id, (0, Vec::from_iter(fingers.iter().map(finger))));
        self.step();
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
        let Helm { thrust, aim, firing, .. } = table.helm(ida);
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
        // A name that was covered at the launch takes a moment to come back.
        for _ in 0..10 {
            table.world().put(me, Planet::Desert, Vec2::ZERO);
            table.world().put(mate, Planet::Desert, offset);
            table.run(0.1);
        }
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
fn the_right_stick_is_for_a_gun_a_weapon_or_else_the_burst() {
    let label = |table: &Table, id| ["Aim and shoot", "Burst"].map(|it| table.shows(id, it));
    let (table, ida) = flying(PHONE);
    assert_eq!(label(&table, ida), [true, false]);
    let (mut table, ida) = flying_as(Character::Engineer, PHONE);
    assert_eq!(label(&table, ida), [false, true]);
    table.touch(ida, &[(ivec2(60, 500), ivec2(90, 500)), (RIGHT, RIGHT)]);
    let (me, world) = (player_id(table.seat(ida)), table.world());
    assert!(world.ship(me).is_bursting(world.now), "a burst waits for no slide");
    let power = Some((Power::SpreadShot, world.now + Steps::seconds(9.0)));
    world.players.get_mut(&me).unwrap().ship_mut().unwrap().power = power;
    table.touch(ida, &[]);
    assert_eq!(label(&table, ida), [true, false]);
}

#[test]
fn the_first_shot_goes_where_the_thumb_slides_and_a_tap_or_a_rest_fires_ahead() {
    let shots = |moves: &[(Option<IVec2>, f32)]| {
        let (mut table, ida) = flying(PHONE);
        let me = player_id(table.seat(ida));
        table.world().put(me, Planet::Desert, Vec2::ZERO);
        table.world().players.get_mut(&me).unwrap().ship_mut().unwrap().heading = Vec2::Y;
        for &(slide, seconds) in moves {
            table.touch_briefly(ida, slide.map(|slide| (RIGHT, RIGHT + slide)).as_slice());
            table.run(seconds);
        }
        let own = table.world().bullets.iter().filter(|it| it.planet == Planet::Desert);
        Vec::from_iter(own.map(|bullet| bullet.velocity.normalize().round()))
    };
    let down = Some(IVec2::ZERO);
    assert_eq!(shots(&[(down, 0.04), (Some(ivec2(-30, 0)), 0.0)]), [Vec2::NEG_X]);
    assert_eq!(shots(&[(down, 0.04), (None, 0.0)]), [Vec2::Y]);
    assert_eq!(shots(&[(down, 0.3)]), [Vec2::Y]);
}

#[test]
fn no_button_comes_up_under_a_thumb_that_is_still_tapping() {
    for window in [PHONE, TOUCH_CHROMEBOOK] {
        let (mut table, ida) = flying(window);
        let (me, world) = (player_id(table.seat(ida)), table.world());
        world.skip_deployment();
        let enemy = world.add_ship(Team::Green, Character::FleetAdmiral, 0.0, 0.0);
        let thumb = ivec2(window.0 as i32 - 60, 400);
        for tap in 0..7 {
            table.touch_briefly(ida, &[(thumb + tap, thumb + tap)]);
            table.touch_briefly(ida, &[]);
            if tap == 1 {
                [me, enemy]
                    .into_iter()
                    .for_each(|id| table.world().put(id, Planet::Desert, Vec2::ZERO));
            }
            // Somewhat slower than the gun reloads.
            table.run(0.8);
            assert!(!table.is_offered(ida, "Any"), "at tap {tap}");
        }
        table.run(0.5);
        table.touch(ida, &[(thumb, thumb)]);
        assert!(table.is_offered(ida, "Any"), "the buttons come, and stay");
    }
}

#[test]
fn a_swipe_turns_a_sheets_page_and_starts_no_warm_up() {
    let mut table = Table::new(Stratego::new(1, 0).with(Extras::USUAL, Style::Easy));
    let ida = table.join("Ida", Team::Purple);
    table.resize(ida, PHONE);
    let mut swipe = |tab: Option<&str>, way: i32| {
        tab.into_iter().for_each(|tab| table.click(ida, tab, ""));
        for length in [0, 20, 60, 120] {
            table.touch(ida, &[(ivec2(100, 300), ivec2(100, 300 + way * length))]);
        }
        table.touch(ida, &[]);
        assert!(!table.shows(ida, "Warm-up, step"));
        table.painters[&ida]
            .scene
            .texts()
            .into_iter()
            .find(|it| it.contains('/'))
            .unwrap_or_default()
    };
    assert_eq!(swipe(Some("Teams"), -1), "");
    for tab in ["How to play", "Ranks"] {
        assert!(swipe(Some(tab), -1).starts_with("2/") && swipe(None, 1).starts_with("1/"));
    }
}

#[test]
fn a_window_that_is_turned_to_and_fro_sees_only_what_it_would_either_way_up() {
    let (mut table, ida) = flying(PHONE);
    let (me, world) = (player_id(table.seat(ida)), table.world());
    world.skip_deployment();
    let places = [(500.0, 0.0), (0.0, 500.0), (0.0, -300.0)];
    let others = places.map(|(x, y)| world.add_ship(Team::Green, Character::Engineer, x, y));
    let names = others.map(|id| world.players[&id].name.to_string());
    world.put(me, Planet::Desert, Vec2::ZERO);
    for window in [TOUCH_CHROMEBOOK, PHONE, TOUCH_CHROMEBOOK] {
        table.resize(ida, window);
        table.run(0.5);
        assert_eq!(names.each_ref().map(|name| table.shows(ida, name)), [false, false, true]);
    }
    table.run(1.1);
    assert_eq!(names.each_ref().map(|name| table.shows(ida, name)), [true, false, true]);
}

#[test]
fn a_click_on_the_minimap_only_signals_and_the_number_pad_signals_too() {
    let (mut table, ida) = flying((1366, 650, false, false, false));
    table.key(ida, "Space", true);
    table.settle();
    let map = Layout::new(CHROMEBOOK, Default::default()).areas.minimap.center().as_i16vec2();
    table.point(ida, map.x, map.y, true);
    table.settle();
    assert!(table.has_signalled(ida) && !table.helm(ida).firing);
    table.run(3.0);
    table.key(ida, "Numpad2", true);
    table.settle();
    table.assert_shows(ida, "Ida: Help");
}
