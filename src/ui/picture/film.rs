//! A GIF of a game. It plays at the game's own speed if that fits, and else as much faster as it must.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use snake_match::Opinion;
use snake_raster::{Animation, ColourTable};

use super::{Camera, Format, MAKER};

const MAX_BYTES: usize = 5_000_000;
// Times are in hundredths of a second, as in the file.
const FRAME_TIME: u16 = 5;
const FIRST_FRAME_TIME: u16 = 40;
const LAST_FRAME_TIME: u16 = 150;
/// With the first and the last, they take just under 20 seconds.
const MAX_FRAMES_BETWEEN: usize = 360;
/// In a long game, only so many evenly spread steps can be shown, and need an opinion.
const MAX_STEPS_SHOWN: u64 = 2000;
const PALETTE_EXAMPLES: u64 = 6;

/// A GIF in the making. It is drawn a frame at a time, so that a window can go on meanwhile.
pub struct Film {
    camera: Camera,
    format: Format,
    steps: RangeInclusive<u64>,
    opinions: BTreeMap<u64, Opinion>,
    animation: Animation,
    frames: usize,
    /// The step of the next frame. It has a fraction where a snake is between two cells.
    next: Option<f64>,
}

impl Film {
    /// Whether a film of these `steps` may show that `step`.
    pub fn may_show(steps: &RangeInclusive<u64>, step: u64) -> bool {
        steps.contains(&step) && shown_for(steps, step) == step
    }

    /// `steps` must lie within the game. The `opinions` are drawn at their steps.
    pub fn new(camera: Camera, steps: RangeInclusive<u64>, opinions: BTreeMap<u64, Opinion>) -> Self {
        let (format, (first, last)) = (camera.format(480.0, 1.0), steps.clone().into_inner());
        let example = |part: u64| {
            let step = shown_for(&steps, first + (last - first) * part / (PALETTE_EXAMPLES - 1));
            camera.shoot(format, &camera.timeline.at(step), 1.0, opinions.get(&step))
        };
        let examples: Vec<_> = (0..PALETTE_EXAMPLES).map(example).collect();
        let (width, height) = (examples[0].width as u16, examples[0].height as u16);
        let animation = Animation::new(width, height, ColourTable::of(&examples), MAKER);
        Self { camera, format, steps, opinions, animation, frames: 0, next: Some(first as f64) }
    }

    /// Draws the next frame. False if there is none.
    pub fn draw_frame(&mut self) -> bool {
        let Some(moment) = self.next else { return false };
        let (step, last) = (shown_for(&self.steps, moment.ceil() as u64), *self.steps.end() as f64);
        let (game, glide) = (self.camera.timeline.at(step), (1.0 + moment - step as f64).min(1.0));
        let image = self.camera.shoot(self.format, &game, glide as f32, self.opinions.get(&step));
        let (before, is_first, is_last) = (self.animation.bytes(), self.frames == 0, moment >= last);
        let time = match (is_first, is_last) {
            (_, true) => LAST_FRAME_TIME,
            (true, _) => FIRST_FRAME_TIME,
            _ => FRAME_TIME,
        };
        self.animation.add(&image, time);

        // No frame takes more than 12 bits for a pixel. Room is kept for two such, one of them the last.
        let room = MAX_BYTES.saturating_sub(self.animation.bytes() + 3 * image.pixels.len() + 10_000);
        // The first frame is whole, so its size says nothing of the others.
        let frame_bytes = if is_first { 1 } else { self.animation.bytes() - before };
        let frames_between =
            (MAX_FRAMES_BETWEEN - self.frames.min(MAX_FRAMES_BETWEEN)).min(room / frame_bytes);
        let own_pace = 10.0 * f64::from(FRAME_TIME) / f64::from(game.speed().millis());
        let next = if frames_between == 0 {
            last
        } else {
            last.min(moment + own_pace.max((last - moment) / (frames_between + 1) as f64))
        };
        (self.frames, self.next) = (self.frames + 1, (!is_last).then_some(next));
        true
    }

    /// Draws what is left, and gives the file.
    pub fn finish(mut self) -> Vec<u8> {
        while self.draw_frame() {}
        self.animation.finish()
    }
}

/// The step at or before `step` that a film can show.
fn shown_for(steps: &RangeInclusive<u64>, step: u64) -> u64 {
    let stride = (steps.end() - steps.start()) / MAX_STEPS_SHOWN + 1;
    if step == *steps.end() { step } else { step - (step - steps.start()) % stride }
}
