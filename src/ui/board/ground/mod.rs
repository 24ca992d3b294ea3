//! The part of the picture that never moves: floor, walls and edge. It is built once, and kept.

mod outline;
mod scenery;
mod terrain;
mod walls;
mod worlds;

use std::sync::Arc;

use eframe::egui::cache::FramePublisher;
use eframe::egui::{Id, Mesh, Painter, Rect, Shape, vec2};
use snake_engine::{Board, Tile};

pub use terrain::Terrain;

use super::pen::Pen;
use super::{Look, Placement};

/// More squares than this would cost more to draw than they help.
const MOST_SQUARES: i32 = 128 * 128;

/// Where the walls are.
#[derive(Hash, Debug)]
pub struct Plan {
    pub width: i32,
    pub height: i32,
    pub wraps: bool,
    /// Row by row, or empty if there are none.
    pub walls: Vec<bool>,
}

impl Plan {
    pub fn of(board: &Board) -> Self {
        let mut walls = Vec::new();
        if board.floor_count() < board.area() {
            walls.reserve(board.area());
            board.cells().for_each(|cell| walls.push(board.tile(cell) == Tile::Wall));
        }
        Self { width: board.width() as i32, height: board.height() as i32, wraps: board.wraps(), walls }
    }

    /// A deadly edge counts as wall, so that walls which touch it join it.
    pub fn is_wall(&self, x: i32, y: i32) -> bool {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.walls.get((y * self.width + x) as usize) == Some(&true)
        } else {
            !self.wraps
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }
}

pub fn paint(painter: &Painter, plan: &Plan, at: &Placement, look: Look, grid_lines: bool) {
    type Cache = FramePublisher<Id, Arc<Mesh>>;
    let place = [at.rect.min, at.rect.max, at.outer.min, at.outer.max]
        .map(|corner| [corner.x, corner.y].map(f32::to_bits));
    let key = Id::unique((plan, place, at.pixel.to_bits(), look.ground_key(), grid_lines));
    let kept = painter.ctx().memory_mut(|memory| memory.caches.cache::<Cache>().get(&key).cloned());
    let mesh = kept.unwrap_or_else(|| {
        Arc::new(if look.is_lcd() {
            super::lcd::ground(plan, at, grid_lines)
        } else {
            build(plan, at, &look.terrain(), grid_lines)
        })
    });
    painter.ctx().memory_mut(|memory| memory.caches.cache::<Cache>().set(key, mesh.clone()));
    painter.add(Shape::Mesh(mesh));
}

fn build(plan: &Plan, at: &Placement, terrain: &Terrain, grid_lines: bool) -> Mesh {
    let mut pen = Pen::new(at.pixel);
    pen.rect(at.rect, terrain.floor[0]);
    if at.cell_pixels() >= 4.0 && plan.width * plan.height <= MOST_SQUARES {
        for (x, y) in plan.cells().filter(|&(x, y)| (x ^ y) & 1 == 1 && !plan.is_wall(x, y)) {
            pen.rect(
                Rect::from_min_size(at.point(x as f32, y as f32), vec2(at.cell, at.cell)),
                terrain.floor[1],
            );
        }
    }
    if grid_lines {
        grid(&mut pen, plan, at, terrain);
    }
    scenery::on_floor(&mut pen, plan, at, terrain);
    walls::paint(&mut pen, plan, at, terrain);
    pen.mesh
}

pub fn grid(pen: &mut Pen, plan: &Plan, at: &Placement, terrain: &Terrain) {
    if at.cell_pixels() < 4.0 {
        return;
    }
    let colour = terrain.ink.gamma_multiply(0.18);
    for x in 1..plan.width {
        pen.rect(Rect::from_min_size(at.point(x as f32, 0.0), vec2(at.pixel, at.rect.height())), colour);
    }
    for y in 1..plan.height {
        pen.rect(Rect::from_min_size(at.point(0.0, y as f32), vec2(at.rect.width(), at.pixel)), colour);
    }
}
