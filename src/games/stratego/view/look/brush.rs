//! The choice between painted art and plain shapes, made in one place.

use glam::Vec2;

use crate::games::stratego::view::art::Sprite;
use space_stratego::draw::{Group, Image, List};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Brush {
    Painted,
    /// No image is named, so none is fetched.
    Plain,
}

impl Brush {
    /// The image, with the `plain` shapes standing in while it loads; or those alone.
    pub fn image(self, image: Image, list: &mut List, plain: impl FnOnce(&mut List)) {
        match self {
            Brush::Painted => list.add_group(image, plain),
            Brush::Plain => plain(list),
        }
    }

    /// An image of `size` that is scaled once and then copied, which is both smoother and quicker.
    pub fn still(self, image: Image, size: Vec2, list: &mut List, plain: impl FnOnce(&mut List)) {
        list.add_group(Group::new().cached(size), |list| self.image(image, list, plain));
    }

    pub fn sprite(self, name: &str, list: &mut List, plain: impl FnOnce(&mut List)) {
        let sprite = Sprite::named(name);
        self.still(sprite.image(), sprite.size, list, plain);
    }

    /// A small sprite that is shown turned.
    pub fn turning_sprite(self, name: &str, list: &mut List, plain: impl FnOnce(&mut List)) {
        let disc = Group::new().cached_disc(Sprite::named(name).size);
        list.add_group(disc, |list| self.sprite(name, list, plain));
    }

    /// Shows nothing, but has the painter fetch the file and keep it decoded.
    pub fn fetch(self, file: &str, list: &mut List) {
        self.image(Image::new(file, Vec2::ZERO), list, |_| {});
    }

    /// Draws decoration that only the painted look has.
    pub fn ornament(self, list: &mut List, painted: impl FnOnce(&mut List)) {
        if self == Brush::Painted {
            list.add_group(Group::new().ambient(), painted);
        }
    }
}
