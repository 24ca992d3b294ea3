//! The interface. Each frame reads the input, lets time pass, draws, and applies what was clicked.

pub mod board;
mod command;
mod input;
pub mod look;
mod overlays;
mod screens;
mod state;
mod status;
mod text;
mod widgets;

use std::time::Duration;

use eframe::egui::{Context, Event, RawInput, Rect, Ui, Vec2, Visuals};

use crate::app::Launch;
use crate::app::Platform;
use crate::settings::{Language, Theme};
use crate::store::Store;
use input::Input;
use screens::Form;
use state::{MenuId, Overlay, State};
use widgets::{Canvas, Cut, Output};

/// A save may fail after the frame that asked for it, so an idle window looks once more.
const LAST_LOOK: Duration = Duration::from_millis(400);

pub struct App {
    state: State,
    input: Input,
    /// What the last frame drew.
    output: Output,
    installed_look: Option<(Language, Theme)>,
    last_time: Option<f64>,
    wants_last_look: bool,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, store: Store, platform: Box<dyn Platform>) -> Self {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut app = Self {
            state: State::new(ctx, launch, store, platform),
            input: Input::default(),
            output: Output::default(),
            installed_look: None,
            last_time: None,
            wants_last_look: true,
        };
        app.install_look(ctx);
        app
    }

    /// Pauses and saves at once: the window is closing, or the page is hidden.
    pub fn suspend(&mut self) {
        self.state.suspend();
    }

    /// One line of JSON about what is on screen, for tests that drive a real window or browser.
    pub fn status(&self) -> String {
        status::describe(&self.state, &self.output)
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        let elapsed =
            Duration::try_from_secs_f64(now - self.last_time.replace(now).unwrap_or(now)).unwrap_or_default();

        self.state.fit_window(ui.max_rect());
        self.state.age(elapsed);
        let navigation = self.input.read(&mut self.state, &ctx);
        self.state.advance(elapsed);
        self.output = self.input.begin_drawing(&self.state, &ctx, navigation);
        self.draw(ui);
        let has_news = self.input.end_drawing(&ctx, &self.output);
        self.output.commands.drain(..).for_each(|command| self.state.apply(command));

        self.install_look(&ctx);
        self.fit_zoom(&ctx);
        let can_go_back = self.state.can_go_back();
        self.state.platform.catch_back(can_go_back);
        self.schedule(&ctx, has_news);
    }

    fn draw(&mut self, ui: &mut Ui) {
        let state = &self.state;
        // A tiling window manager can make the window any size. The picture then runs off it.
        let window = Rect::from_min_size(
            ui.max_rect().min,
            ui.max_rect().size().max(Vec2::splat(look::LEAST_SIDES.0 - 1.0)),
        );
        let has_touch = state.platform.has_touch() || self.input.is_by_finger();
        let form = Form::of(window, state.platform.has_touch());
        self.output.begin_layer(state.scene());
        let (palette, words, is_live) = (state.palette(), state.words(), state.overlay.is_none());
        let mut canvas = Canvas { ui, state, palette, words, output: &mut self.output, is_live, has_touch };

        let mut area = window;
        area.cut_top(if form == Form::Roomy { overlays::BAR_HEIGHT } else { 0.0 });
        screens::draw(&mut canvas, area, form);
        let menu_draws_bar = matches!(state.overlay, Some(Overlay::Menu(menu)) if menu != MenuId::Rules);
        if form == Form::Roomy && !menu_draws_bar {
            canvas.output.begin_layer("bar");
            overlays::draw_bar(&mut canvas, window, None);
        }
        if let Some(overlay) = &state.overlay {
            canvas.output.begin_layer(overlay.name());
            canvas.is_live = true;
            overlays::draw(&mut canvas, window, form, overlay);
        }
        if let Some((text, _)) = &state.notice {
            canvas.output.begin_layer("notice");
            overlays::draw_notice(&mut canvas, window, text);
        }
    }

    fn install_look(&mut self, ctx: &Context) {
        let look = (self.state.language(), self.state.settings.theme);
        if self.installed_look.replace(look) != Some(look) {
            look::install_fonts(ctx, look.0);
            self.state.palette().install(ctx);
            ctx.request_repaint();
        }
    }

    fn fit_zoom(&self, ctx: &Context) {
        let zoom = look::zoom_for(ctx, self.state.settings.scale_percent);
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
        }
    }

    /// Asks for the next frame only if something will have changed: an idle screen costs no CPU.
    fn schedule(&mut self, ctx: &Context, has_news: bool) {
        if has_news || self.state.is_moving() {
            self.wants_last_look = true;
            return ctx.request_repaint();
        }
        let has_input =
            ctx.input(|input| input.events.iter().any(|event| matches!(event, Event::Key { .. })));
        if std::mem::replace(&mut self.wants_last_look, has_input) {
            ctx.request_repaint_after(LAST_LOOK);
        }
        if let Some((_, left)) = self.state.notice {
            ctx.request_repaint_after(left + Duration::from_millis(20));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut RawInput) {
        self.input.pace(&self.state, ctx, raw);
    }

    fn clear_color(&self, _visuals: &Visuals) -> [f32; 4] {
        self.state.palette().window.to_normalized_gamma_f32()
    }
}
