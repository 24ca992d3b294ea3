//! One frame: read the input, let time pass, draw, and apply what was clicked.

use std::time::Duration;

use eframe::egui::{Context, Event, RawInput, Rect, Ui, Vec2, Visuals};

use super::board::Effects;
use super::input::Input;
use super::screens::{self, Showing};
use super::style::{self, FormFactor, Palette};
use super::widgets::{Canvas, Cut, FrameReport};
use super::{dialogs, status};
use crate::app::{App, Cue, Dialog, MenuId, Screen};
use crate::session::Phase;
use crate::settings::{Language, Theme};

/// A save may fail after the frame that asked for it, so an idle window draws once more after this long.
const LAST_CHECK: Duration = Duration::from_millis(400);

pub struct Window {
    app: App,
    input: Input,
    effects: Effects,
    /// What the last frame drew.
    output: FrameReport,
    installed_look: Option<(Language, Theme)>,
    /// The size of the window before any zoom.
    size: Option<Vec2>,
    last_time: Option<f64>,
    wants_last_check: bool,
}

impl Window {
    pub fn new(ctx: &Context, app: App) -> Self {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut window = Self {
            app,
            input: Input::default(),
            effects: Effects::default(),
            output: FrameReport::default(),
            installed_look: None,
            size: None,
            last_time: None,
            wants_last_check: true,
        };
        window.install_look(ctx);
        window
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Pauses and saves at once: the window is closing, or the page is hidden.
    pub fn suspend(&mut self) {
        self.app.suspend();
    }

    /// Saves, and says whether the window may close. If not, the player is being asked.
    pub fn may_close(&mut self) -> bool {
        self.app.may_close()
    }

    /// One line of JSON about what is on screen, for tests that drive a real window or browser.
    pub fn status(&self) -> String {
        status::describe(&self.app, &self.output)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        let elapsed =
            Duration::try_from_secs_f64(now - self.last_time.replace(now).unwrap_or(now)).unwrap_or_default();

        let size = self.size.unwrap_or(ctx.content_rect().size() * ctx.zoom_factor());
        self.app.set_upright(size.x < size.y);
        self.app.age(elapsed);
        self.effects.age(elapsed.as_secs_f32());
        let navigation = self.input.read(&mut self.app, &ctx);
        self.app.advance(elapsed);
        animate(&mut self.effects, &mut self.app, elapsed, navigation.has_input);

        self.output = self.input.begin_drawing(&self.app, &ctx, navigation);
        self.draw(ui, size);
        let has_news = self.input.end_drawing(&ctx, &self.output);
        self.output.commands.drain(..).for_each(|command| self.app.apply(command));

        self.install_look(&ctx);
        self.fit_zoom(&ctx, size);
        self.app.end_frame();
        self.schedule(&ctx, has_news);
    }

    fn palette(&self) -> &'static Palette {
        Palette::of(self.app.services().settings.theme)
    }

    fn draw(&mut self, ui: &mut Ui, unzoomed_size: Vec2) {
        let (app, services) = (&self.app, self.app.services());
        // A tiling window manager can make the window any size. The picture then runs off it.
        let size = ui.max_rect().size().max(Vec2::splat(style::LEAST_SIDES.0 - 1.0));
        let window = Rect::from_min_size(ui.max_rect().min, size);
        let form = FormFactor::of(window, services.platform.has_touch());
        self.output.begin_layer(Showing::of(app).layer);
        let mut canvas = Canvas {
            ui,
            app,
            settings: &services.settings,
            palette: self.palette(),
            words: services.words(),
            effects: &self.effects,
            unzoomed_size,
            is_live: app.dialog().is_none(),
            has_touch: services.platform.has_touch() || self.input.is_by_finger(),
            output: &mut self.output,
        };

        let mut area = window;
        area.cut_top(if form == FormFactor::Roomy { dialogs::BAR_HEIGHT } else { 0.0 });
        area.cut_top(if form == FormFactor::Narrow && services.unsaved().is_some() { 12.0 } else { 0.0 });
        screens::draw(&mut canvas, area, form);
        let menu_draws_bar = matches!(app.dialog(), Some(Dialog::Menu(menu)) if *menu == MenuId::Index || MenuId::BAR.contains(menu));
        if form == FormFactor::Roomy && !menu_draws_bar {
            canvas.output.begin_layer("bar");
            dialogs::draw_bar(&mut canvas, window, None);
        }
        if services.unsaved().is_some() {
            canvas.output.begin_layer("unsaved");
            dialogs::draw_unsaved_mark(&mut canvas, window, form);
        }
        if let Some(dialog) = app.dialog() {
            canvas.output.begin_layer(dialog.name());
            canvas.is_live = true;
            dialogs::draw(&mut canvas, window, form, dialog);
        }
        if let Some(text) = services.notices.text() {
            canvas.output.begin_layer("notice");
            dialogs::draw_notice(&mut canvas, window, text);
        }
    }

    fn install_look(&mut self, ctx: &Context) {
        let look = (self.app.services().language(), self.app.services().settings.theme);
        if self.installed_look.replace(look) != Some(look) {
            style::install_fonts(ctx, look.0);
            self.palette().install(ctx);
            ctx.request_repaint();
        }
    }

    fn fit_zoom(&self, ctx: &Context, size: Vec2) {
        let zoom = style::zoom_for(size, &self.app.services().settings);
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
        }
    }

    /// Asks for the next frame only if something will have changed: an idle screen costs no CPU.
    fn schedule(&mut self, ctx: &Context, has_news: bool) {
        if has_news || self.app.is_moving() || self.effects.is_moving() {
            self.wants_last_check = true;
            return ctx.request_repaint();
        }
        let has_input =
            ctx.input(|input| input.events.iter().any(|event| matches!(event, Event::Key { .. })));
        if std::mem::replace(&mut self.wants_last_check, has_input) {
            ctx.request_repaint_after(LAST_CHECK);
        }
        let services = self.app.services();
        for left in [services.notices.time_left(), services.next_retry(), self.app.until_midnight()]
            .into_iter()
            .flatten()
        {
            ctx.request_repaint_after(left + Duration::from_millis(20));
        }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut RawInput) {
        self.size = style::unzoomed_size(raw, ctx.zoom_factor()).or(self.size);
        self.input.filter(&self.app, ctx, raw, &self.output);
    }

    fn clear_color(&self, _visuals: &Visuals) -> [f32; 4] {
        self.palette().window.to_normalized_gamma_f32()
    }
}

/// Keeps the board's `effects` in step with what has happened in this frame.
fn animate(effects: &mut Effects, app: &mut App, elapsed: Duration, has_input: bool) {
    let is_reduced = app.services().settings.reduced_motion;
    for cue in app.take_cues() {
        match cue {
            Cue::Cut => *effects = Effects::default(),
            _ if is_reduced => {}
            Cue::Event(event) => effects.start(event),
            Cue::Celebrate => effects.celebrate(),
        }
    }
    // The start screen's scene has a clock of its own, and is lively only while that runs.
    let is_lively = app.session().is_some_and(|session| has_input || session.phase() == Phase::Running);
    // The setup screen's twists move for a while after any input.
    let has_clips = has_input && matches!(app.screen(), Screen::Setup(_));
    if (is_lively || has_clips) && !is_reduced {
        effects.wake();
    }
    // With no further frame to come, a head must end its swing in this one.
    let swings = (app.is_moving() || effects.is_moving()) && !is_reduced;
    let seconds = if swings { elapsed.as_secs_f32() } else { f32::INFINITY };
    let demo = if let Screen::Home(home) = app.screen() { home.demo.as_ref() } else { None };
    let game = app.screen().game().or(demo.map(|demo| demo.session.game()));
    for (index, snake) in game.map_or(&[][..], |game| game.snakes()).iter().enumerate() {
        let facing = match app.screen() {
            Screen::Playing(playing) => playing.round.session.facing(index),
            _ => snake.heading(),
        };
        effects.turn_head(index, facing, seconds);
    }
}
