//! What a ground is made of.

use eframe::egui::Color32;
use snake_levels::World;

use super::worlds::WORLDS;
use crate::ui::board::pen::Drawing;
use crate::ui::look::Palette;

/// A coat of paint along the line where wall meets floor. Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Rim {
    pub colour: Color32,
    /// How far it reaches out over the floor.
    pub reach: f32,
    /// How far it is moved down the screen, which gives a wall its height.
    pub drop: f32,
}

/// Each place takes one of a list's drawings, by the throw of a die.
type Motifs = &'static [Drawing<'static>];

#[derive(Clone, Copy)]
pub struct Terrain {
    /// The two kinds of square.
    pub floor: [Color32; 2],
    /// For lines and text on the floor.
    pub ink: Color32,
    /// The top of a wall.
    pub wall: Color32,
    /// A wall too small to have rims.
    pub small_wall: Color32,
    /// From the bottom one to the top one, which has the colour of the wall.
    pub rims: [Rim; 4],
    pub on_floor: Motifs,
    pub on_wall: Motifs,
    /// These go two to a cell, and face along the edge.
    pub on_edge: Motifs,
}

pub const fn rim(colour: Color32, reach: f32, drop: f32) -> Rim {
    Rim { colour, reach, drop }
}

impl Terrain {
    pub fn of(world: World) -> Self {
        WORLDS[world as usize]
    }

    /// No world. Walls have a bright rim and a dark core, since the rim is what a player must see.
    pub fn plain(palette: &Palette) -> Self {
        let core = palette.wall.lerp_to_gamma(palette.squares[0], 0.7);
        let none = rim(Color32::TRANSPARENT, 0.0, 0.0);
        Self {
            floor: palette.squares,
            ink: palette.text,
            wall: core,
            small_wall: palette.wall,
            rims: [none, none, rim(palette.wall, 0.0, 0.0), rim(core, -0.07, 0.0)],
            on_floor: &[],
            on_wall: &[],
            on_edge: &[],
        }
    }
}
