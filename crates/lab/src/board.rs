//! The board in the page, which the game's own painter draws.

use std::{cell::RefCell, rc::Rc};

use eframe::egui::{Context, Ui, Visuals};
use eframe::{Frame, WebOptions, WebRunner, web_sys::HtmlCanvasElement};
use snake::settings::{Language, Skin, Theme};
use snake::ui::board::{Effects, Look, Placement, Scene};
use snake::ui::style::{Palette, install_fonts};
use snake_engine::Game;
use snake_levels::World;
use snake_match::Reply;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use crate::{bout::Bout, catalogue::setting};

struct ShownPosition {
    game: Game,
    world: World,
    glide: f32,
    /// The bot's snake, and what it asked to have drawn.
    reply: Option<(usize, Reply)>,
}

#[derive(Default)]
struct CanvasState {
    ctx: Option<Context>,
    picture: Option<ShownPosition>,
    effects: Effects,
}

#[wasm_bindgen]
pub struct BoardCanvas(Rc<RefCell<CanvasState>>);

#[wasm_bindgen]
impl BoardCanvas {
    /// Takes over a canvas. `theme` and `skin` are names from the game's settings. Fails without WebGL.
    pub async fn start(
        canvas: HtmlCanvasElement,
        theme: String,
        skin: String,
    ) -> Result<BoardCanvas, JsValue> {
        let state = Rc::<RefCell<CanvasState>>::default();
        let window = CanvasApp { state: Rc::clone(&state), theme: setting(&theme), skin: setting(&skin) };
        let create: eframe::AppCreator = Box::new(move |creation| {
            install_fonts(&creation.egui_ctx, Language::English);
            window.state.borrow_mut().ctx = Some(creation.egui_ctx.clone());
            Ok(Box::new(window))
        });
        let options = WebOptions { dithering: false, ..WebOptions::default() };
        WebRunner::new().start(canvas, options, create).await?;
        Ok(Self(state))
    }

    /// Shows the position after `step` steps, with the route and marks of the line `reply`.
    ///
    /// `glide` is how far the snakes have come in that step. Only a game that `is_playing` has effects.
    pub fn show(&self, bout: &mut Bout, step: u32, glide: f32, reply: &str, is_playing: bool) {
        let (state, happened) = (&mut *self.0.borrow_mut(), bout.seek(step.into()));
        if is_playing && step > 0 {
            happened.into_iter().for_each(|event| state.effects.start(event));
        } else {
            state.effects = Effects::default();
        }
        let reply = bout.reply(reply).map(|reply| (bout.plan.snake, reply));
        state.picture =
            Some(ShownPosition { game: bout.shown.0.clone(), world: bout.plan.world, glide, reply });
        state.ctx.iter().for_each(Context::request_repaint);
    }
}

struct CanvasApp {
    state: Rc<RefCell<CanvasState>>,
    theme: Theme,
    skin: Skin,
}

impl eframe::App for CanvasApp {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut Frame) {
        let CanvasState { picture: Some(picture), effects, .. } = &mut *self.state.borrow_mut() else {
            return;
        };
        effects.age(ui.input(|input| input.stable_dt).min(0.1));
        let (game, look) = (&picture.game, Look::new(self.theme, Some(picture.world), self.skin));
        let mut scene = Scene { glide: picture.glide, effects: Some(effects), ..Scene::new(game, look) };
        if let Some((snake, reply)) = &picture.reply {
            let head = game.snakes()[*snake].head();
            scene.routes[*snake] = reply.route.strip_prefix(&[head]).unwrap_or(&reply.route);
            scene.labels = &reply.marks;
        }
        scene.draw(ui.painter(), Placement::fit(game.board(), ui.max_rect(), ui.pixels_per_point()));
        if effects.is_moving() {
            ui.ctx().request_repaint();
        }
    }

    fn clear_color(&self, _visuals: &Visuals) -> [f32; 4] {
        Palette::of(self.theme).window.to_normalized_gamma_f32()
    }
}
