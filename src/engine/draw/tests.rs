use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use glam::{Vec2, vec2};
use proptest::prelude::*;
use serde_json::json;

use super::node::{Field, Value};
use super::scene::{Scene, SceneNode};
use super::tree::Tree;
use super::*;
use crate::seeds::seeded;
use crate::time::{Step, Steps};
use crate::words::{Language, MESSAGES, Words, words};

const ENGLISH: Language = Language::ENGLISH;

/// Few keys and few looks, so that pictures in a row have much in common, repeated keys included.
#[derive(Clone, Debug, Hash)]
struct Sketch {
    key: Option<u8>,
    look: u8,
    children: Vec<Sketch>,
}

fn sketches() -> impl Strategy<Value = Vec<Sketch>> {
    let sketch = |children: BoxedStrategy<Vec<Sketch>>| {
        (prop::option::weighted(0.8, 0..6u8), 0..36u8, children)
            .prop_map(|(key, look, children)| Sketch { key, look, children })
    };
    let tree = sketch(Just(Vec::new()).boxed())
        .prop_recursive(3, 30, 5, move |inner| sketch(prop::collection::vec(inner, 0..6).boxed()));
    prop::collection::vec(tree, 0..7)
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
struct Numbered(u8);

impl Action for Numbered {}

/// Between them, the looks set every field. Nothing may move within a remembered group.
fn draw((sketches, may_move): (&[Sketch], bool), list: &mut List) {
    for &Sketch { key, look, ref children } in sketches {
        let size = f32::from(look / 9);
        let area = Area::new(size, -size, 300.0 * size, 20.0);
        let view = |list: &mut List| draw((children, may_move), list);
        let words = Words::verbatim("å".repeat(look.into()));
        let Some(key) = key else {
            list.add(Circle::new(area.size, size).shown(look % 2 == 0));
            continue;
        };
        match look % 9 {
            0 => list.add_keyed(key, Rect::new(area).fill(Color::WHITE).stroke(Color::BLACK, size)),
            1 => list.add_keyed(key, Rect::new(area).rounded(size).turned(size)),
            2 => list.add_keyed(key, Text::new(words, 12.0, Color::BLACK).bold().within(area)),
            3 if may_move => {
                list.group(key, Group::new().moving(area.size, area.corner, 1.0), view)
            }
            3 | 4 => list.group(key, Group::new().at(area.corner).scaled(size), view),
            5 => list.add_keyed(key, Button::bare(area, words, Numbered(look))),
            6 => list.add_keyed(key, Path::line([area.size]).while_hovered(Numbered(look))),
            7 => {
                let image = Image::new(look.to_string(), area.size).part([look.into(), 1, 2, 3]);
                list.group(key, image.animated(Animation::wave(Channel::Y, 0.0, size, 1.0)), view)
            }
            _ => list.remember(key, Group::new(), (&children[..], false), draw),
        }
    }
}

/// What the painter should hold, worked out without the code that finds changes.
fn expected(Tree { node, children }: Tree) -> SceneNode {
    let numbers =
        |numbers: &[i32]| numbers.iter().map(|&n| rmpv::Value::from(n)).collect::<Vec<_>>();
    let value = |value: Value| match value {
        Value::Number(number) => rmpv::Value::from(number),
        Value::Numbers(list) => numbers(list).into(),
        Value::Text(text) => text.into(),
        Value::Bytes(bytes) => bytes.into(),
        Value::Motion(motion) => {
            let since = vec![motion.since.into()];
            [numbers(&motion.origin), numbers(&motion.velocity), since].concat().into()
        }
    };
    let field = |field: usize| Some((field as u64, value(node.fields.get(field)?)));
    SceneNode {
        fields: (0..=Field::Burst as usize).filter_map(field).collect(),
        children: children.map(expected).collect(),
    }
}

/// The same as `tests/painter/rebuild.js` gives it, without the fields that have the painter's default.
fn as_json(node: &SceneNode) -> serde_json::Value {
    fn value(wire: &rmpv::Value) -> serde_json::Value {
        match wire {
            rmpv::Value::Array(items) => items.iter().map(value).collect(),
            rmpv::Value::String(text) => json!(text.as_str()),
            number => json!(number.as_i64()),
        }
    }
    let default = |field: u64| match field {
        _ if field == Field::Scale as u64 => json!(4096),
        _ if field == Field::Opacity as u64 => json!(256),
        _ if field == Field::Position as u64 => json!([0, 0]),
        _ if field == Field::Text as u64 => json!(""),
        _ => json!(0),
    };
    let fields = node.fields.iter().map(|(&field, wire)| (field, value(wire)));
    let fields = fields.filter(|(field, value)| *value != default(*field));
    let fields: serde_json::Map<_, _> = fields.map(|(field, it)| (field.to_string(), it)).collect();
    json!({ "fields": fields, "children": node.children.iter().map(as_json).collect::<Vec<_>>() })
}

/// `static/painter/scene.js` itself, run by Node. It ends when its input does.
struct RealPainter(Child);

impl RealPainter {
    fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/painter/rebuild.js");
        let mut node = Command::new("node");
        Self(node.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    /// Its scene after each frame.
    fn rebuild(&mut self, frames: &[Vec<u8>]) -> Vec<serde_json::Value> {
        writeln!(self.0.stdin.as_mut().unwrap(), "{}", json!(frames)).unwrap();
        let mut answer = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }
}

impl Drop for RealPainter {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

#[test]
fn changes_rebuild_every_sent_picture_whichever_are_skipped_in_both_painters() {
    let painter = RefCell::new(RealPainter::start());
    proptest!(seeded(400), |(frames in prop::collection::vec((sketches(), any::<bool>()), 1..10))| {
        let (mut built, mut sent, mut scene) = (Picture::default(), Picture::default(), Scene::default());
        let (mut stream, mut pictures) = (Vec::new(), Vec::new());
        for (index, (sketches, skipped)) in frames.iter().enumerate() {
            let now = Step(2 * index as u64);
            built = built.next(now, ENGLISH, |list| draw((sketches, true), list));
            if !skipped || index == frames.len() - 1 {
                let wanted = expected(Tree::of(&built.root));
                if let Some(bytes) = frame(&sent, &built, now, now - Step(scene.step)) {
                    scene.apply(&bytes);
                    stream.push(bytes);
                    pictures.push(as_json(&wanted));
                }
                sent = built.clone();
                prop_assert_eq!(&scene.root, &wanted);
            }
        }
        prop_assert_eq!(painter.borrow_mut().rebuild(&stream), pictures);
    });
}

/// The size of each frame after the first, for a view that is drawn once a step.
fn frame_sizes(steps: u64, view: impl Fn(f32, &mut List)) -> Vec<usize> {
    let mut sent = Picture::default();
    let sizes = (0..steps).filter_map(|step| {
        let next = sent.next(Step(step), ENGLISH, |list| view(Steps(step).as_seconds(), list));
        let bytes = frame(&sent, &next, Step(step), Steps(1));
        sent = next;
        bytes.map(|bytes| bytes.len())
    });
    sizes.skip(1).collect()
}

#[test]
fn an_unchanged_picture_sends_nothing() {
    let twinkle = Animation::wave(Channel::Opacity, 0.2, 1.0, 2.0);
    assert!(
        frame_sizes(60, |_, list| list.add(Circle::new(Vec2::ONE, 2.0).animated(twinkle)))
            .is_empty()
    );
}

#[test]
fn straight_flight_is_free_and_a_turn_costs_one_small_frame() {
    let sizes = frame_sizes(240, |seconds, list| {
        let position = 300.0 * vec2(seconds.min(2.0), (seconds - 2.0).max(0.0));
        let velocity = if seconds < 2.0 { Vec2::X } else { Vec2::Y } * 300.0;
        list.add(Circle::new(Vec2::ZERO, 40.0).moving(position, velocity, 1.0));
    });
    assert_eq!(sizes, [14]);
}

thread_local! {
    static BUILDS: RefCell<Vec<u8>> = RefCell::default();
}

fn counted_ball(radius: u8, list: &mut List) {
    BUILDS.with_borrow_mut(|builds| builds.push(radius));
    list.add(Circle::new(Vec2::ZERO, radius.into()));
}

fn picture(language: Language, view: impl FnOnce(&mut List)) -> Picture {
    Picture::default().next(Step(0), language, view)
}

fn scene(picture: &Picture) -> Scene {
    let mut scene = Scene::default();
    scene.apply(&frame(&Picture::default(), picture, Step(0), Steps(0)).unwrap());
    scene
}

#[test]
fn a_remembered_group_is_rebuilt_only_when_its_inputs_change() {
    [1, 1, 1, 2, 2].into_iter().fold(Picture::default(), |picture, radius| {
        picture.next(Step(0), ENGLISH, |list| {
            list.remember("ball", Group::new(), radius, counted_ball)
        })
    });
    assert_eq!(BUILDS.take(), [1, 2]);
}

#[test]
fn a_shared_group_is_built_once_for_all_who_have_the_same_inputs_and_kept_while_any_has_it() {
    let ball =
        |radius| picture(ENGLISH, |list| list.share("ball", Group::new(), radius, counted_ball));
    let pictures = [1, 2, 1].map(ball);
    assert!(frame(&pictures[0], &pictures[1], Step(0), Steps(0)).is_some());
    drop(pictures);
    ball(1);
    assert_eq!(BUILDS.take(), [1, 2, 1]);
}

#[test]
fn neither_cache_gives_one_language_or_one_view_for_another() {
    let join: fn((), &mut List) =
        |(), list| list.add(Text::new(words!("front-join"), 9.0, Color::WHITE));
    let more: fn((), &mut List) =
        |(), list| list.add(Text::new(words!("dashboard-more"), 9.0, Color::WHITE));
    let mut last = Picture::default();
    for (language, view, text) in [
        (ENGLISH, join, "Join"),
        (Language::made_up(), join, "JJoiin"),
        (Language::made_up(), more, "MMorre"),
    ] {
        last = last.next(Step(0), language, |list| {
            list.remember("own", Group::new(), (), view);
            list.share("shared", Group::new(), (), view);
        });
        assert_eq!(scene(&last).texts(), [text; 2]);
    }
}

#[test]
fn a_zone_is_where_its_shape_is_shown_and_the_topmost_wins() {
    let disc = |number| Group::new().zone(Numbered(number), Reach::Disc { radius: 10.0 });
    let view = |list: &mut List| {
        let window = Group::new().at(vec2(100.0, 50.0)).scaled(2.0).clipped(vec2(60.0, 60.0));
        list.add_group(window, |list| {
            list.add(disc(1));
            list.add(disc(2).at(vec2(0.0, 12.0)));
            list.add(disc(3).moving(vec2(25.0, 0.0), Vec2::ZERO, 1.0));
            list.add(disc(4).shown(false));
        });
    };
    let targets = picture(ENGLISH, view).targets;
    let at = |x, y| targets.zone_at(vec2(x, y)).map(|(&Numbered(number), share)| (number, share));
    assert_eq!(at(90.0, 50.0), Some((1, vec2(-0.5, 0.0))));
    assert_eq!(at(100.0, 64.0), Some((2, vec2(0.0, -0.5))));
    assert_eq!(at(155.0, 50.0), Some((3, vec2(0.25, 0.0))));
    assert_eq!([at(165.0, 50.0), at(100.0, 25.0)], [None; 2], "clipped off, and out of reach");
    assert_eq!(targets.origin_of(Numbered(2)), Some(vec2(100.0, 74.0)));
}

#[test]
fn only_a_control_that_is_on_show_and_enabled_can_be_pressed() {
    let button = |number| Button::bare(Area::default(), Words::default(), Numbered(number));
    let targets = picture(ENGLISH, |list| {
        list.add_all([button(1), button(2).enabled(false), button(3).shown(false)]);
        list.add(Group::new().zone(Numbered(4), Reach::Point));
    })
    .targets;
    let pressed = [1, 2, 3, 4, 5].map(|number| targets.pressed(Numbered(number).id()).is_some());
    assert_eq!(pressed, [true, false, false, false, false]);
    assert_eq!(targets.pressed(Numbered(1).id()).unwrap().get(), Some(&Numbered(1)));
}

#[test]
fn a_flow_gives_words_the_room_that_they_measure_and_never_more_than_it_has() {
    let text = |words: &str| Text::new(Words::verbatim(words), 20.0, Color::WHITE);
    picture(ENGLISH, |list| {
        let [narrow, wide] = ["iiii", "WWWW"].map(|words| list.width_of(&text(words)));
        assert!(wide > 3.0 * narrow && list.width_of(&text("iiii").bold()) > narrow);
        assert_eq!(list.width_of(&text("e\u{301}")), list.width_of(&text("é")));

        let mut row = list.flow(Area::new(0.0, 0.0, 150.0, 30.0), 5.0);
        assert_eq!(row.left(text("iiii")).area(), Area::new(0.0, 0.0, narrow, 30.0));
        assert_eq!(row.right(text("WWWW")).area(), Area::new(150.0 - wide, 0.0, wide, 30.0));
        assert_eq!(row.left(text("WWWW")).area().size.x, 140.0 - narrow - wide);

        let mut column = list.flow(Area::new(0.0, 0.0, wide, 200.0), 5.0);
        assert_eq!(column.top(text("WWWW i i WWWW")).area().size.y, 3.0 * 25.0);
        assert_eq!(column.top(text("i")).area(), Area::new(0.0, 80.0, wide, 25.0));

        let shrunk = list.shrink(text("WWWW"), wide / 2.0, 5.0);
        assert!((0.45 * wide..=0.5 * wide).contains(&list.width_of(&shrunk)));
    });
}
