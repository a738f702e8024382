//! All that changes a world. Other modules call only the methods that these files give to `World`.

mod artifacts;
mod battles;
mod bullets;
mod damage;
mod enemies;
mod escape;
mod feats;
mod flight;
mod guns;
mod intervention;
mod matches;
mod names;
mod orders;
mod picks;
mod rehearsal;
mod round;
mod step;
mod teams;
mod weather;
