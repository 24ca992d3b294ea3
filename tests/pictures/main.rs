//! Paints boards with no display, and looks at the pixels.

mod raster;

use eframe::egui::{Align2, Color32, Context, Painter, Pos2, RawInput, Rect, Vec2, pos2, vec2};
use raster::Image;
use snake::settings::Language;
use snake::ui::look::{Font, install_fonts};

/// What `paint` draws in a window of `size` points, at `scale` pixels to a point.
fn picture(size: Vec2, scale: f32, mut paint: impl FnMut(&Painter, Rect)) -> Image {
    let (ctx, window) = (Context::default(), Rect::from_min_size(Pos2::ZERO, size));
    install_fonts(&ctx, Language::English);
    let mut input = RawInput { screen_rect: Some(window), ..RawInput::default() };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
    let mut output = ctx.run_ui(input, |ui| paint(ui.painter(), window));
    output.textures_delta.clear();
    raster::render(&ctx, output.shapes, size)
}

#[test]
fn the_rasteriser_blends_each_pixel_once_and_draws_text() {
    let image = picture(vec2(40.0, 20.0), 2.0, |painter, window| {
        painter.rect_filled(window.with_max_x(20.0), 0.0, Color32::from_white_alpha(100));
        let font = Font::bold(18.0, Color32::RED);
        painter.text(pos2(30.0, 10.0), Align2::CENTER_CENTER, "8", font.id(), font.colour);
    });
    let count = |colour: [u8; 3]| image.pixels.iter().filter(|&&pixel| pixel == colour).count();
    assert_eq!(count([100; 3]), 40 * 40);
    assert!((100..500).contains(&count([255, 0, 0])));

    let folder = tempfile::tempdir().unwrap();
    image.save(folder.path().join("new/picture.png"));
    assert!(Image::open(folder.path().join("new/picture.png")) == Some(image));
}
