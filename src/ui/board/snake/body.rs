//! A snake's body: a tube with a shadow, an outline and markings.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::{Color32, Pos2, Vec2, emath::remap_clamp, vec2};

use super::skins::Coat;
use super::spine::{Spine, Strand};
use crate::ui::board::pen::{Frame, Pen, Section};

// In cells, with the outline. The body stays under a half, so that a gap shows between neighbouring runs.
const RADIUS: f32 = 0.405;
const TIP_RADIUS: f32 = 0.13;
const TAPER: f32 = 3.5;
const BULGE_RADIUS: f32 = 0.125;
const BULGE_REACH: f32 = 1.0;
/// A swallowed apple has shrunk to nothing by this distance.
const DIGESTION: f32 = 30.0;
// To keep frames quick, a long snake has rougher curves, and the far end of a very long one has no markings.
const ROUGH_LENGTH: f32 = 500.0;
const MARKED_LENGTH: f32 = 1600.0;
pub const SHADOW: Color32 = Color32::from_black_alpha(40);
pub const SHADOW_DROP: f32 = 0.11;

pub struct Body {
    pub spine: Spine,
    pub coat: Coat,
    pub cell: f32,
    pub pixel: f32,
    /// The distance of each meal on its way down.
    pub meals: Vec<f32>,
    /// How far a wave of light has run from the head, as a part of the length.
    pub shimmer: Option<f32>,
}

impl Body {
    /// Whether cells are large enough for an outline, markings and a face.
    pub fn has_detail(&self) -> bool {
        self.cell >= 5.99 * self.pixel
    }

    /// In cells.
    pub fn outline_width(&self) -> f32 {
        if self.has_detail() { (0.9 * self.pixel / self.cell).max(0.045) } else { 0.0 }
    }

    /// A pen that suits the snake's length.
    pub fn pen(&self) -> Pen {
        if self.spine.length > ROUGH_LENGTH { Pen::rough(self.pixel) } else { Pen::new(self.pixel) }
    }

    /// A long snake leaves no floor for a shadow to fall on.
    pub fn shadow(&self) -> Option<Color32> {
        let strength = remap_clamp(self.spine.length, 300.0..=500.0, 1.0..=0.0);
        (strength > 0.0 && self.has_detail()).then(|| SHADOW.gamma_multiply(strength))
    }

    /// The length over which the tail narrows. Even a short snake keeps a neck.
    fn taper(&self) -> f32 {
        (self.spine.length * 0.75).clamp(0.01, TAPER)
    }

    /// In cells.
    fn radius(&self, distance: f32) -> f32 {
        let left = (self.spine.length - distance) / self.taper();
        let taper = if left < 1.0 { (left.max(0.0) * FRAC_PI_2).sin() } else { 1.0 };
        let near = self.meals.iter().filter(|&&meal| (meal - distance).abs() < BULGE_REACH);
        let swell = near.map(|meal| {
            (0.5 + 0.5 * ((meal - distance) / BULGE_REACH * PI).cos()) * (1.0 - meal / DIGESTION)
        });
        TIP_RADIUS + (RADIUS - TIP_RADIUS) * taper + BULGE_RADIUS * swell.fold(0.0, f32::max)
    }

    pub fn colour(&self, distance: f32) -> Color32 {
        // A short snake is the front of a longer one.
        let part = distance / self.spine.length.max(4.0);
        let colour = self.coat.colour(part);
        let light = |wave: f32| (1.0 - ((part - wave).abs() * 7.0)).max(0.0) * 0.75;
        self.shimmer.map_or(colour, |wave| colour.lerp_to_gamma(Color32::WHITE, light(wave)))
    }

    /// The distances, in order, at which the width or the colour changes its course.
    fn stops(&self) -> Vec<f32> {
        let length = self.spine.length;
        let spread = |from: f32, to: f32, count: u8| {
            (0..=count).map(move |i| from + (to - from) * f32::from(i) / f32::from(count))
        };
        let mut stops: Vec<f32> =
            spread(0.0, length, 30).chain(spread(length - self.taper(), length, 10)).collect();
        for meal in self.meals.iter().filter(|&&meal| meal < DIGESTION) {
            stops.extend(spread(meal - BULGE_REACH, meal + BULGE_REACH, 12));
        }
        stops.sort_by(f32::total_cmp);
        stops
    }

    fn sections(&self, strand: &Strand, stops: &[f32], bend_steps: usize) -> Vec<Section> {
        let mut stops = stops.iter().copied().skip_while(|&stop| stop <= strand.ends()[0]).peekable();
        let mut distances = Vec::with_capacity(strand.joints.len() * (bend_steps + 1));
        for joint in &strand.joints {
            let radius = strand.bend_radius(joint);
            for step in 0..=bend_steps {
                let distance = joint.distance + radius * (2.0 * step as f32 / bend_steps as f32 - 1.0);
                distances.extend(std::iter::from_fn(|| stops.next_if(|&stop| stop < distance)));
                if distances.last().is_none_or(|last| distance - last > 0.001) {
                    distances.push(distance);
                }
            }
        }
        let section = |(distance, frame): (f32, Frame)| Section {
            centre: frame.origin,
            side: frame.forward.rot90(),
            radius: self.radius(distance) * self.cell,
            colour: self.colour(distance),
        };
        strand.frames(distances.into_iter()).map(section).collect()
    }

    pub fn paint(&self, pen: &mut Pen) {
        let bend_steps = if self.has_detail() { (self.pen().corners(self.cell * 0.9) / 4).max(3) } else { 1 };
        let stops = self.stops();
        let strands: Vec<_> =
            self.spine.strands.iter().map(|strand| self.sections(strand, &stops, bend_steps)).collect();
        if let Some(shadow) = self.shadow() {
            self.layer(pen, &strands, vec2(0.0, SHADOW_DROP * self.cell), 0.0, Some(shadow));
        }
        if self.has_detail() {
            self.layer(pen, &strands, Vec2::ZERO, 0.0, Some(self.coat.outline));
        }
        self.layer(pen, &strands, Vec2::ZERO, self.outline_width() * self.cell, None);
        if self.has_detail() {
            self.markings(pen);
        }
    }

    fn layer(
        &self,
        pen: &mut Pen,
        strands: &[Vec<Section>],
        shift: Vec2,
        inset: f32,
        colour: Option<Color32>,
    ) {
        let change = |section: &Section| Section {
            centre: section.centre + shift,
            side: section.side,
            radius: section.radius - inset,
            colour: colour.unwrap_or(section.colour),
        };
        for (sections, strand) in strands.iter().zip(&self.spine.strands) {
            pen.tube(sections.iter().map(change));
            let ends = [(sections.first(), 0.0, -1.0), (sections.last(), self.spine.length, 1.0)];
            for ((end, distance, outward), reached) in ends.into_iter().zip(strand.ends()) {
                if let Some(end) = end.map(change).filter(|_| reached == distance) {
                    pen.round_end(end, outward);
                }
            }
        }
    }

    /// They keep their distance from the head, so they travel with the body.
    fn markings(&self, pen: &mut Pen) {
        let mut stamp = self.pen();
        let full = RADIUS - self.outline_width();
        for &form in self.coat.marking {
            stamp.form(Frame::upright(Pos2::ZERO, self.cell * full / 0.36), self.coat.marking_colour, form);
        }
        let last = (self.spine.length - 0.5).min(MARKED_LENGTH);
        for strand in &self.spine.strands {
            let [front, back] = strand.ends();
            let distances =
                (front.ceil().max(1.0) as u32..=back.min(last) as u32).map(|distance| distance as f32);
            for (distance, frame) in strand.frames(distances) {
                pen.stamp(
                    &stamp,
                    frame.within([0.0; 2], (self.radius(distance) - self.outline_width()) / full),
                );
            }
        }
    }
}
