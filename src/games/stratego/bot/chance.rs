//! Each bot draws from a generator of its own, so its choices follow from the seed.

pub type Rng = rand::rngs::Xoshiro256PlusPlus;
