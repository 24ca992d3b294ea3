//! What the page's scripts can ask of the game.

use std::{cell::RefCell, rc::Rc};

use eframe::{
    Frame, WebOptions, WebRunner,
    egui::{Context, RawInput, SafeAreaInsets, Ui, UiBuilder, Visuals, epaint::MarginF32},
    web_sys::HtmlCanvasElement,
};
use snake_engine::Record;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use super::host::{Browser, Host};
use crate::{
    app::{App, Launch, Opening, Screen, Signal},
    devices::pads::{Pads, Reading},
    session::Phase,
    store::{self, Fault, MAX_FILE_BYTES, Store},
    ui::{Outbox, Window},
};

/// The running game.
#[wasm_bindgen]
pub struct WebGame {
    window: Rc<RefCell<Window>>,
    outbox: Outbox,
    pads: Pads,
}

#[wasm_bindgen]
impl WebGame {
    /// Starts the game on a canvas, with the code from the page's link if it had one. Fails without WebGL.
    pub async fn start(
        canvas: HtmlCanvasElement,
        host: Host,
        code: Option<String>,
    ) -> Result<WebGame, JsValue> {
        let started = Rc::new(RefCell::new(None));
        let slot = Rc::clone(&started);
        let create: eframe::AppCreator = Box::new(move |creation| {
            let ctx = creation.egui_ctx.clone();
            let (outbox, inbox) = Outbox::open(&ctx);
            let launch = Launch { opening: code.map_or(Opening::Usual, Opening::Link), ..Launch::default() };
            let platform =
                Box::new(Browser { host: host.clone(), inbox, outbox: outbox.clone(), drawings: Vec::new() });
            let window = Rc::new(RefCell::new(Window::new(&ctx, App::new(launch, Store::open(), platform))));
            slot.replace(Some(WebGame {
                window: Rc::clone(&window),
                outbox: outbox.clone(),
                pads: Pads::default(),
            }));
            Ok(Box::new(WebWindow { window, host, outbox }))
        });
        let options = WebOptions { dithering: false, ..WebOptions::default() };
        WebRunner::new().start(canvas, options, create).await?;
        started.take().ok_or(JsValue::NULL)
    }

    /// Pauses and saves.
    pub fn suspend(&self) {
        self.window.borrow_mut().suspend();
        self.outbox.wake();
    }

    /// Saves, and says whether leaving the page would lose no game.
    #[wasm_bindgen(js_name = mayClose)]
    pub fn may_close(&self) -> bool {
        self.outbox.wake();
        self.window.borrow_mut().may_close()
    }

    /// Asks for a frame.
    pub fn wake(&self) {
        self.outbox.wake();
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        self.outbox.send(Signal::Back);
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, code: String) {
        self.outbox.send(Signal::Link(code));
    }

    /// Says whether the clipboard took the text.
    pub fn copied(&self, is_copied: bool) {
        self.outbox.send(Signal::Copied(is_copied));
    }

    /// Says whether a file of this size may be read. If not, the player is told why.
    #[wasm_bindgen(js_name = admitFile)]
    pub fn admit_file(&self, name: String, bytes: f64) -> bool {
        let fits = bytes <= MAX_FILE_BYTES as f64;
        if !fits {
            self.outbox.send(Signal::File { name, text: Err(Fault::TooLarge { max_bytes: MAX_FILE_BYTES }) });
        }
        fits
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: String, bytes: &[u8]) {
        self.outbox.send(Signal::File { name, text: store::decode_text(bytes) });
    }

    #[wasm_bindgen(js_name = refuseFile)]
    pub fn refuse_file(&self, name: String, cause: String) {
        self.outbox.send(Signal::File { name, text: Err(Fault::Other(cause)) });
    }

    /// Takes four numbers for each gamepad: its index, its buttons as bits, and its stick's x and y.
    #[wasm_bindgen(js_name = readPads)]
    pub fn read_pads(&mut self, numbers: &[f32]) {
        let read = |&[id, buttons, x, y]: &[f32; 4]| Reading {
            id: id as usize,
            buttons: buttons as u32,
            stick: [x, y],
        };
        let readings: Vec<Reading> = numbers.as_chunks().0.iter().map(read).collect();
        for signal in self.pads.update(&readings) {
            self.outbox.send(signal);
        }
    }

    /// For tests: a line of JSON about what is on screen.
    pub fn status(&self) -> String {
        self.window.borrow().status()
    }

    /// For tests: the steps and the last board of a record, which must be the same as on the desktop.
    pub fn replay(&self, record: &str) -> Result<String, String> {
        let record = Record::from_json(record).map_err(|error| error.to_string())?;
        let end = record.replay();
        let scores: Vec<String> = end.snakes().iter().map(|snake| snake.score().to_string()).collect();
        Ok(format!("{} steps, scores {}\n{end}", end.steps(), scores.join(" ")))
    }
}

/// The window, with the duties of a web page.
struct WebWindow {
    window: Rc<RefCell<Window>>,
    host: Host,
    outbox: Outbox,
}

/// Whether a reload could only get a link's game back from the address.
fn needs_link(app: &App) -> bool {
    app.services().unsaved().is_some() || matches!(app.screen(), Screen::Replay(_))
}

/// Whether a dialog would interrupt nothing: no game is under way, and no result or other dialog is on show.
fn is_at_rest(app: &App) -> bool {
    let is_busy =
        app.session().is_some_and(|session| session.game().steps() > 0 || session.phase() != Phase::Ready);
    !is_busy && app.dialog().is_none() && !matches!(app.screen(), Screen::Replay(_))
}

impl eframe::App for WebWindow {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let [left, right, top, bottom] =
            ["left", "right", "top", "bottom"].map(|edge| self.host.inset(edge) / ctx.zoom_factor());
        input.safe_area_insets = Some(SafeAreaInsets(MarginF32 { left, right, top, bottom }));
        self.window.borrow_mut().raw_input_hook(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let safe_area = UiBuilder::new().max_rect(ui.ctx().content_rect());
        ui.scope_builder(safe_area, |ui| self.window.borrow_mut().ui(ui, frame));
        if !needs_link(self.window.borrow().app()) {
            self.host.forget_link();
        }
        if is_at_rest(self.window.borrow().app()) && self.host.take_storage_warning() {
            self.outbox.send(Signal::DataAtRisk { can_install: self.host.can_install() });
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        let colour @ [red, green, blue, _] = self.window.borrow().clear_color(visuals);
        self.host.painted(red, green, blue);
        colour
    }
}
