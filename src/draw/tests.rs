use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::node::{FIELD_COUNT, Node, Value};
use super::scene::{Scene, SceneNode};
use super::*;
use crate::testing::seeded;
use crate::time::{Step, Steps};

/// Few keys and few looks, so that pictures in a row have much in common, repeated keys included.
#[derive(Clone, Debug, Hash)]
struct Sketch {
    key: Option<u8>,
    look: u8,
    children: Vec<Sketch>,
}

fn sketches() -> impl Strategy<Value = Vec<Sketch>> {
    let sketch = |children: BoxedStrategy<Vec<Sketch>>| {
        (prop::option::weighted(0.8, 0..6u8), 0..24u8, children)
            .prop_map(|(key, look, children)| Sketch { key, look, children })
    };
    let tree = sketch(Just(Vec::new()).boxed())
        .prop_recursive(3, 30, 5, move |inner| sketch(prop::collection::vec(inner, 0..6).boxed()));
    prop::collection::vec(tree, 0..7)
}

fn draw(sketches: &[Sketch], list: &mut List) {
    for Sketch { key, look, children } in sketches {
        let size = f32::from(look / 6);
        let area = Area::new(size, -size, 300.0 * size, 20.0);
        let view = |list: &mut List| draw(children, list);
        match (key, look % 6) {
            (None, _) => list.add(Circle::new(area.size, size).shown(look % 2 == 0)),
            (Some(key), 0) => list.add_keyed(key, Rect::new(area).fill(Color::WHITE)),
            (Some(key), 1) => list.add_keyed(key, Rect::new(area).rounded(size).turned(size)),
            (Some(key), 2) => {
                list.add_keyed(key, Text::new(area, "å".repeat(*look as usize), 12.0, Color::BLACK))
            }
            (Some(key), 3) => {
                list.group(key, Group::new().moving(area.size, area.corner, 1.0), view)
            }
            (Some(key), 4) => list.group(key, Group::new().at(area.corner).scaled(size), view),
            (Some(key), _) => list.remember(key, Group::new(), children, view),
        }
    }
}

/// What the painter should hold, worked out without the code that finds changes.
fn expected(node: &Node) -> SceneNode {
    let numbers =
        |numbers: &[i32]| numbers.iter().map(|&n| rmpv::Value::from(n)).collect::<Vec<_>>();
    let value = |value: Value| match value {
        Value::Number(number) => rmpv::Value::from(number),
        Value::Numbers(list) => numbers(list).into(),
        Value::Text(text) => text.into(),
        Value::Motion(motion) => {
            let since = vec![motion.since.0.into()];
            [numbers(&motion.origin), numbers(&motion.velocity), since].concat().into()
        }
    };
    let field = |field: usize| Some((field as u64, value(node.fields.get(field)?)));
    SceneNode {
        fields: (0..FIELD_COUNT).filter_map(field).collect(),
        children: node.children().iter().map(expected).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn changes_rebuild_every_sent_picture_whichever_are_skipped(
        frames in prop::collection::vec((sketches(), any::<bool>()), 1..10),
    ) {
        let (mut built, mut sent, mut scene) = (Picture::default(), Picture::default(), Scene::default());
        for (index, (sketches, skipped)) in frames.iter().enumerate() {
            let now = Step(2 * index as u64);
            built = built.next(now, |list| draw(sketches, list));
            if !skipped || index == frames.len() - 1 {
                if let Some(bytes) = frame(&sent, &built, now, now - Step(scene.step)) {
                    scene.apply(&bytes);
                }
                sent = built.clone();
                prop_assert_eq!(&scene.root, &expected(&built.root));
            }
        }
    }
}

/// The size of each frame after the first, for a view that is drawn once a step.
fn frame_sizes(steps: u64, view: impl Fn(f32, &mut List)) -> Vec<usize> {
    let mut sent = Picture::default();
    let sizes = (0..steps).filter_map(|step| {
        let next = sent.next(Step(step), |list| view(Steps(step).as_seconds(), list));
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

#[test]
fn a_remembered_group_is_rebuilt_only_when_its_inputs_change() {
    let (mut picture, mut builds) = (Picture::default(), 0);
    for input in [1, 1, 1, 2, 2] {
        picture = picture
            .next(Step(0), |list| list.remember("panel", Group::new(), input, |_| builds += 1));
    }
    assert_eq!(builds, 2);
}

#[test]
fn a_shared_group_is_built_once_for_all_who_have_the_same_inputs_and_kept_while_any_has_it() {
    let mut builds = Vec::new();
    let mut picture = |radius: u8| {
        Picture::default().next(Step(0), |list| {
            list.share("ball", Group::new(), radius, |list| {
                builds.push(radius);
                list.add(Circle::new(Vec2::ZERO, radius.into()));
            });
        })
    };
    let pictures = [1, 2, 1].map(&mut picture);
    assert!(frame(&pictures[0], &pictures[1], Step(0), Steps(0)).is_some());
    drop(pictures);
    picture(1);
    assert_eq!(builds, [1, 2, 1]);
}
