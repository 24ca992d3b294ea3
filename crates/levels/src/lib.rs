//! Snake's levels, and the worlds that they belong to.

#![warn(missing_docs)]

mod world;

pub use world::World;
