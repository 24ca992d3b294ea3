//! A GIF that is written frame by frame. Each frame holds only the pixels that have changed.

use std::collections::BTreeMap;

use color_quant::NeuQuant;
use gif::{AnyExtension, DisposalMethod, Encoder, Extension, Frame, Repeat};

use crate::Image;

/// Half of what a GIF may have, which looks as good and packs better.
const COLOURS: usize = 127;
/// The colour that lets the frame before show through.
const UNCHANGED: u8 = COLOURS as u8;
/// How many pixels the quantiser needs to settle.
const LEAST_EXAMPLES: usize = 60_000;
const IN_MEMORY: &str = "a frame fits its picture, and memory takes whatever is written";

/// The few colours that stand for all those of an animation.
pub struct ColourTable {
    quantiser: NeuQuant,
    /// The nearest colour, once it is known, by the upper six bits of red, green and blue.
    nearest: Vec<Option<u8>>,
}

impl ColourTable {
    /// One that suits these pictures.
    pub fn of(examples: &[Image]) -> Self {
        let mut counts = BTreeMap::new();
        for run in examples.iter().flat_map(|image| image.pixels.chunk_by(|one, next| one == next)) {
            *counts.entry(run[0]).or_insert(0) += run.len();
        }
        // By its square root, a small apple counts for something beside the wide floor.
        let weighted = counts.iter().flat_map(|(&[r, g, b], count)| [r, g, b, 255].repeat(count.isqrt()));
        let once: Vec<u8> = weighted.collect();
        let pixels = once.repeat((4 * LEAST_EXAMPLES).div_ceil(once.len().max(1)));
        Self { quantiser: NeuQuant::new(1, COLOURS, &pixels), nearest: vec![None; 1 << 18] }
    }

    fn index_of(&mut self, [r, g, b]: [u8; 3]) -> u8 {
        let key = usize::from(r >> 2) << 12 | usize::from(g >> 2) << 6 | usize::from(b >> 2);
        *self.nearest[key].get_or_insert_with(|| self.quantiser.index_of(&[r, g, b, 255]) as u8)
    }
}

/// A GIF file in the making, which plays for ever.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    palette: ColourTable,
    /// The colour that each pixel has after the frames so far.
    shown: Vec<u8>,
}

impl Animation {
    /// For frames of this size, in pixels. A comment in the file names `software` as its maker.
    pub fn new(width: u16, height: u16, palette: ColourTable, software: &str) -> Self {
        let colours = [palette.quantiser.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let comment = AnyExtension(Extension::Comment as u8);
        encoder.write_raw_extension(comment, &[software.as_bytes()]).expect(IN_MEMORY);
        Self { encoder, palette, shown: vec![UNCHANGED; usize::from(width) * usize::from(height)] }
    }

    /// Adds a frame that stays for so many hundredths of a second.
    pub fn add(&mut self, image: &Image, hundredths: u16) {
        let change = |(pixel, shown): (&[u8; 3], &mut u8)| {
            let colour = self.palette.index_of(*pixel);
            if std::mem::replace(shown, colour) == colour { UNCHANGED } else { colour }
        };
        let frame = Frame {
            width: image.width as u16,
            height: image.height as u16,
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: image.pixels.iter().zip(&mut self.shown).map(change).collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
    }

    /// The size of the file so far.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// The whole file.
    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_has_changed_and_a_rare_colour_survives() {
        let floor = Image { width: 100, height: 100, pixels: vec![[60, 160, 70]; 10_000] };
        let mut apple = floor.clone();
        apple.pixels[..9].fill([255, 70, 80]);
        let mut animation =
            Animation::new(100, 100, ColourTable::of(&[floor.clone(), apple.clone()]), "test");
        [floor, apple].iter().for_each(|image| animation.add(image, 5));

        let (bytes, mut options) = (animation.finish(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        let drawn: Vec<_> = frames[1].buffer.chunks(4).filter(|pixel| pixel[3] > 0).collect();
        assert_eq!(drawn.len(), 9);
        assert!(
            drawn[0].iter().zip([255, 70, 80]).all(|(got, wanted)| got.abs_diff(wanted) < 4),
            "{drawn:?}"
        );
    }
}
