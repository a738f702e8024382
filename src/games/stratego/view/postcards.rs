//! The start screen's ring of pictures, and the large one that hovering shows.

use std::f32::consts::TAU;

use glam::Vec2;

use super::art::{Layer, Postcard, Spots, Sprite};
use super::look::{Brush, Decor, glows};
use super::theme::*;
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::texts;
use space_stratego::draw::{
    Animation, Area, Button, Channel, Circle, Color, Group, Image, List, Rect, Stamp,
};

/// A picture's width, for a ring with a radius of 1.
pub const THUMBNAIL: f32 = 0.3;

pub fn ring(center: Vec2, radius: f32, list: &mut List) {
    let size = THUMBNAIL * radius;
    for (index, (name, _)) in Postcard::all().into_iter().enumerate() {
        let place = center
            + Vec2::from_angle((index as f32 / Postcard::COUNT as f32 - 0.25) * TAU) * radius;
        let action = PlayerAction::Supernova(index);
        list.add_group(Group::new().at(place), |list| {
            list.add(thumbnail(index, size));
            list.add(Circle::new(Vec2::ZERO, size / 2.0).stroke(GOLD, 3.0).while_hovered(action));
            // Square buttons as wide as the pictures would overlap.
            list.add(
                Button::bare(
                    Area::around(Vec2::ZERO, Vec2::splat(0.73 * size)),
                    texts::caption(name),
                    action,
                )
                .fill(Color::WHITE.alpha(0.0)),
            );
        });
    }
}

/// As many as fit side by side, and only to look at.
pub fn row(area: Area, list: &mut List) {
    const SMALLEST: f32 = 30.0;
    let size = area.size.y.min(area.size.x / 4.0 - NARROW_GAP);
    let count = if size < SMALLEST { 0 } else { (area.size.x / (size + NARROW_GAP)) as usize };
    for (index, cell) in (0..Postcard::COUNT).zip(area.columns(count)) {
        list.add(thumbnail(index, size).at(cell.center()));
    }
}

fn thumbnail(index: usize, size: f32) -> Stamp {
    Decor::Medallion(index).stamp().scaled(size / Postcard::THUMBNAIL_SIZE)
}

pub fn large(area: Area, brush: Brush, list: &mut List) {
    let place = Group::new().at(area.center()).scaled(area.size.x / Postcard::SIZE);
    list.add_group(place, |list| each_while_hovered(brush, list));
}

fn each_while_hovered(brush: Brush, list: &mut List) {
    let whole = Postcard::whole();
    for (index, (name, postcard)) in Postcard::all().into_iter().enumerate() {
        let frame = Group::new().clipped(whole.size);
        list.add_group(frame.while_hovered(PlayerAction::Supernova(index)), |list| {
            brush.still(Image::new(format!("{name}.webp"), whole.size), whole.size, list, |list| {
                list.add(Rect::new(whole).fill(SPACE));
                list.add(thumbnail(index, Postcard::SIZE));
            });
            if brush == Brush::Painted {
                list.add_group(Group::new().at(whole.corner), |list| {
                    postcard.layers.iter().for_each(|moving| layer(moving, list));
                    Postcard::spots(name).into_iter().for_each(|spots| lights(spots, list));
                });
            }
            list.add(Decor::Frame.stamp());
            headline(texts::caption(name), 30.0, INK, Decor::caption_strip(), list);
        });
    }
}

fn lights(spots: &Spots, list: &mut List) {
    glows(spots, "glow-amber", list);
    for (index, &place) in spots.glints.iter().enumerate() {
        list.add(Decor::Glint(index % Decor::RHYTHMS).stamp().at(place));
    }
}

fn layer(layer: &Layer, list: &mut List) {
    let sprite = Sprite::named(&layer.sprite);
    let motions =
        [(Channel::X, layer.travel.x), (Channel::Y, layer.travel.y), (Channel::Turns, layer.spin)];
    let motions = motions
        .into_iter()
        .filter(|(_, by)| *by != 0.0)
        .map(|(channel, by)| Animation::looping(channel, 0.0, by, layer.seconds));
    let image = sprite.image().at(layer.at).scaled(layer.scale).turned(layer.turns * TAU);
    let animations = motions.chain([sprite.playing(Animation::looping, layer.seconds)]);
    list.add(
        animations.fold(image, |image, animation| image.animated(animation.ahead_by(layer.phase))),
    );
}
