//! Layout by cutting strips off a rectangle.

use eframe::egui::{Rect, pos2, vec2};

use super::GAP;

/// Each method returns a strip and leaves the rest in `self`. None cuts more than there is.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The middle part that is at most this large.
    fn at_most(&self, width: f32, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }

    fn at_most(&self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(vec2(width, height)))
    }
}

/// `count` equal columns with a gap between them.
pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let stride = (rect.width() + GAP) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            pos2(rect.left() + stride * index as f32, rect.top()),
            vec2(stride - GAP, rect.height()),
        )
    })
}

/// Equal cells with a gap between them, row by row.
pub fn grid(rect: Rect, across: usize, down: usize) -> impl Iterator<Item = Rect> {
    let stride = (rect.height() + GAP) / down as f32;
    (0..down).flat_map(move |row| {
        let top = rect.top() + stride * row as f32;
        columns(Rect::from_x_y_ranges(rect.x_range(), top..=top + stride - GAP), across)
    })
}
