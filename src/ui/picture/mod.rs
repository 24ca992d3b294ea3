//! Pictures of a recorded game, drawn by the window's own painter with no display.

mod film;

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Align2, Context, Painter, Pos2, RawInput, Rect, Vec2, vec2};
use snake_engine::{Game, Record};
use snake_match::Opinion;
use snake_raster::Image;

use super::board::{Look, Placement, Scene};
use super::style::{Font, Palette, install_fonts};
use crate::app::Picture;
use crate::app::text::Words;
use crate::session::{Timeline, Venue};
use crate::settings::{Language, Settings};
pub use film::Film;

/// Every picture names its maker, so that a command can tell that it may replace one.
pub const MAKER: &str = "Made by Snake";

// Sizes are in points.
const CAPTION: f32 = 34.0;
const MARGIN: f32 = 6.0;
const LARGEST_CELL: f32 = 48.0;
/// Room for the caption of four snakes.
const LEAST_WIDTH: f32 = 320.0;

/// The picture of a frame's `shapes`. Call it before the next frame, which may change the font's texture.
pub fn render(ctx: &Context, shapes: Vec<ClippedShape>, size: Vec2) -> Image {
    let scale = ctx.pixels_per_point();
    Image::of(&ctx.tessellate(shapes, scale), &ctx.fonts(|fonts| fonts.image()), size, scale)
}

/// A picture that was asked for in the window, on its way to being a file.
pub enum PictureJob {
    Done(Vec<u8>),
    Film(Box<Film>),
}

impl PictureJob {
    pub fn start(Picture { record, step, opinion }: Picture, settings: Settings, language: Language) -> Self {
        let (steps, camera) = (record.steps(), Camera::new(record, settings, language));
        #[cfg(not(target_arch = "wasm32"))]
        opinion.iter().for_each(|_| camera.use_system_fonts());
        match step {
            Some(step) => Self::Done(camera.png(step, opinion.as_ref())),
            None => Self::Film(Box::new(Film::new(camera, 0..=steps, Default::default()))),
        }
    }

    /// Does a little of the work. False if none is left.
    pub fn go_on(&mut self) -> bool {
        if let Self::Film(film) = self { film.draw_frame() } else { false }
    }

    /// Does the rest, and gives the file.
    pub fn finish(self) -> Vec<u8> {
        match self {
            Self::Done(bytes) => bytes,
            Self::Film(film) => film.finish(),
        }
    }
}

/// Takes pictures of one game, in the player's theme and language.
pub struct Camera {
    ctx: Context,
    timeline: Timeline,
    venue: Venue,
    settings: Settings,
    words: &'static Words,
}

/// How large a picture is.
#[derive(Clone, Copy)]
struct Format {
    size: Vec2,
    /// Pixels to a point.
    scale: f32,
}

impl Camera {
    pub fn new(record: Record, settings: Settings, language: Language) -> Self {
        let ctx = Context::default();
        install_fonts(&ctx, language);
        let venue = Venue::of(&record);
        Self { ctx, timeline: Timeline::new(record), venue, settings, words: Words::of(language) }
    }

    /// Lets a bot's marks use the system's fonts, as they do in the window.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn use_system_fonts(&self) {
        self.ctx.add_font_provider(std::sync::Arc::new(egui_system_font_provider::SystemFontProvider::new()));
    }

    /// A PNG file of the position after `step` steps, sharp enough for print.
    pub fn png(&self, step: u64, opinion: Option<&Opinion>) -> Vec<u8> {
        self.shoot(self.format(640.0, 2.0), &self.timeline.at(step), 1.0, opinion).to_png(MAKER)
    }

    /// With a board whose longer side is about `side` points.
    fn format(&self, side: f32, scale: f32) -> Format {
        let map = &self.timeline.record().setup().map;
        // The board's edge is half a cell wide.
        let cells = vec2(map.width() as f32, map.height() as f32) + Vec2::splat(1.0);
        let cell = (side / cells.max_elem()).round().clamp(2.0, LARGEST_CELL);
        let size = cells * cell + Vec2::splat(2.0 * MARGIN + 2.0) + vec2(0.0, CAPTION - MARGIN);
        Format { size: size.max(vec2(LEAST_WIDTH, 0.0)), scale }
    }

    fn shoot(&self, format: Format, game: &Game, glide: f32, opinion: Option<&Opinion>) -> Image {
        let (Self { settings, venue, .. }, page) = (self, Rect::from_min_size(Pos2::ZERO, format.size));
        let look = Look::new(settings.theme, settings.scenery.world(venue.world()), settings.skin);
        let scene = Scene {
            glide,
            grid_lines: settings.grid_lines,
            hides_food: venue.level.as_ref().is_some_and(|level| level.is_puzzle() && level.stars(game) > 0),
            ..Scene::new(game, look).with(opinion)
        };
        let mut input = RawInput { screen_rect: Some(page), ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(format.scale);
        let mut output = self.ctx.run_ui(input, |ui| {
            ui.painter().rect_filled(page.expand(1.0), 0.0, Palette::of(settings.theme).window);
            let space = page.shrink(MARGIN).with_min_y(CAPTION);
            scene.draw(ui.painter(), Placement::fit(game.board(), space, format.scale));
            self.caption(ui.painter(), page.with_max_y(CAPTION).shrink2(vec2(2.0 * MARGIN, 0.0)), game, look);
        });
        output.textures_delta.clear();
        render(&self.ctx, output.shapes, format.size)
    }

    /// Each snake's score in its own colour, and the step.
    fn caption(&self, painter: &Painter, strip: Rect, game: &Game, look: Look) {
        let (words, quiet) = (self.words, Font::plain(15.0, Palette::of(self.settings.theme).quiet));
        let write = |at, side, text: String, font: Font| painter.text(at, side, text, font.id(), font.colour);
        let mut last = write(strip.left_center(), Align2::LEFT_CENTER, words.score.to_owned(), quiet);
        for (index, snake) in game.snakes().iter().enumerate() {
            let (at, font) =
                (last.right_center() + vec2(10.0, 0.0), Font::bold(18.0, look.score_colour(index)));
            last = write(at, Align2::LEFT_CENTER, snake.score().to_string(), font);
        }
        write(strip.right_center(), Align2::RIGHT_CENTER, words.steps(game.steps()), quiet);
    }
}
