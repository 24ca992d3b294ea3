//! Stands in for the window system and the player's hands.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use chrono::{DateTime, Days, FixedOffset, NaiveDate};
use eframe::App as _;
use eframe::egui::epaint::{ClippedShape, MarginF32};
use eframe::egui::{
    Color32, Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, SafeAreaInsets, Shape,
    TouchDeviceId, TouchId, TouchPhase, UiBuilder, Vec2, ViewportId, Visuals, pos2, vec2,
};
use serde_json::Value;
use snake::app::{App, Delivery, Launch, Opening, Platform, Request, Signal, Sound};
use snake::settings::{BoardChoice, Choices};
use snake::store::{Memory, Store};
use snake::ui::Window;
use snake_engine::{Direction, Record, Recorder};
use snake_pilot::Kind;

/// One meal straight ahead, and then the edge.
pub const SHORT_GAME: &str = "........\n........\n>>1*....\n........\n........\n.......*";
/// Something that a player does.
pub type Act = fn(&mut Driver);

pub const FRAME: u64 = 25;

/// What the app has asked of its platform, and what the platform is about to tell it.
#[derive(Default)]
pub struct Outside {
    pub signals: Vec<Signal>,
    pub sounds: Vec<Sound>,
    pub vibrations: usize,
    pub clipboard: String,
    pub saved_file: String,
    pub saved_picture: Vec<u8>,
    pub locale: String,
    pub has_touch: bool,
    pub refuses_to_copy: bool,
    /// How many days have passed since [`today`].
    pub days_later: u64,
}

pub struct FakePlatform(pub Rc<RefCell<Outside>>);

impl Platform for FakePlatform {
    fn poll(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.0.borrow_mut().signals)
    }
    fn request(&mut self, request: Request) {
        let mut outside = self.0.borrow_mut();
        match request {
            Request::Play(sound, _) => outside.sounds.push(sound),
            Request::Vibrate(_) => outside.vibrations += 1,
            Request::SaveFile(name, text) => {
                outside.saved_file = text;
                outside.signals.push(Signal::FileSaved(Ok(Delivery::Written(name))));
            }
            Request::SavePicture(picture, settings, language) => {
                outside.signals.push(Signal::PictureSaved(Ok(Delivery::Written(picture.file_name()))));
                outside.saved_picture =
                    snake::ui::picture::PictureJob::start(*picture, *settings, language).finish();
            }
            Request::Copy(text) | Request::Share(text) => {
                let is_allowed = !outside.refuses_to_copy;
                if is_allowed {
                    outside.clipboard = text;
                }
                outside.signals.push(Signal::Copied(is_allowed));
            }
            _ => {}
        }
    }
    fn locales(&self) -> Vec<String> {
        vec![self.0.borrow().locale.clone()]
    }
    fn now(&self) -> DateTime<FixedOffset> {
        noon_of(today() + Days::new(self.0.borrow().days_later))
    }
    fn has_touch(&self) -> bool {
        self.0.borrow().has_touch
    }
}

/// The day on which every test starts.
pub fn today() -> NaiveDate {
    "2027-03-20".parse().unwrap()
}

pub fn noon_of(day: NaiveDate) -> DateTime<FixedOffset> {
    format!("{day}T12:00:00+08:00").parse().unwrap()
}

pub fn on(map: &str) -> Choices {
    Choices { board: BoardChoice::Drawn { name: "test".into(), text: map.into() }, ..Choices::default() }
}

pub fn after_move(record: Record, direction: Direction) -> Record {
    let mut recorder = Recorder::resume(record);
    recorder.step(&[direction]);
    recorder.into_record()
}

/// `record` with the moves that `kind` makes up to this many meals. Its notes stay as they are.
pub fn after_meals(record: Record, kind: Kind, meals: u32) -> Record {
    let (mut pilot, mut recorder) = (kind.pilot(record.setup().seed, 0), Recorder::resume(record));
    while !recorder.game().is_over() && recorder.game().meals() < meals {
        let direction = pilot.steer(recorder.game().view(0));
        recorder.step(&[direction]);
    }
    recorder.into_record()
}

pub fn chosen(choices: Choices) -> Opening {
    Opening::Chosen { choices, seed: Some(1) }
}

pub fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

/// A key going down and up.
pub fn tap(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| key_event(key, pressed, Modifiers::NONE))
}

pub fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub fn touch_event(phase: TouchPhase, x: f32, y: f32) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos: pos2(x, y), force: None }
}

pub struct Driver {
    pub app: Window,
    pub ctx: Context,
    pub outside: Rc<RefCell<Outside>>,
    pub size: Vec2,
    /// How long the app said that it could sleep after the last frame.
    pub sleep: Duration,
    pub millis: u64,
    /// What a notch and a home bar cover.
    pub insets: MarginF32,
    /// Where to save a picture of the next frame.
    pub picture_wanted: Option<PathBuf>,
    last_click: Option<Pos2>,
}

impl Driver {
    pub fn new(opening: Opening) -> Self {
        Self::on_storage(opening, &Memory::default())
    }

    pub fn on_storage(opening: Opening, storage: &Memory) -> Self {
        Self::with(opening, Store::on(storage.clone()), Outside::default(), vec2(720.0, 700.0))
    }

    pub fn with(opening: Opening, store: Store, outside: Outside, size: Vec2) -> Self {
        let (ctx, outside) = (Context::default(), Rc::new(RefCell::new(outside)));
        let platform = Box::new(FakePlatform(outside.clone()));
        let app = Window::new(&ctx, App::new(Launch { opening, ..Launch::default() }, store, platform));
        let mut driver = Self {
            app,
            ctx,
            outside,
            size,
            sleep: Duration::ZERO,
            millis: 0,
            insets: MarginF32::ZERO,
            picture_wanted: None,
            last_click: None,
        };
        driver.settle();
        driver
    }

    /// A game that is running, with its first step played.
    pub fn playing(choices: Choices) -> Self {
        Self::start(choices, &Memory::default())
    }

    pub fn start(choices: Choices, storage: &Memory) -> Self {
        let mut driver = Self::on_storage(chosen(choices), storage);
        driver.keys(&[Key::Space, Key::Space]);
        driver
    }

    pub fn export(&mut self) -> String {
        self.click(&["Options", "Export your data"]);
        self.outside.borrow().saved_file.clone()
    }

    pub fn share(&mut self) -> String {
        self.send(vec![Event::Copy]);
        self.outside.borrow().clipboard.clone()
    }

    pub fn drop_file(&mut self, name: &str, text: &str) {
        self.signal(Signal::File { name: name.into(), text: Ok(text.into()) });
    }

    /// One frame, `millis` after the last.
    pub fn frame(&mut self, millis: u64, events: Vec<Event>) {
        self.millis += millis;
        let mut input = RawInput {
            time: Some(self.millis as f64 / 1000.0),
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor())),
            safe_area_insets: Some(SafeAreaInsets(self.insets / self.ctx.zoom_factor())),
            events,
            ..RawInput::default()
        };
        self.app.raw_input_hook(&self.ctx, &mut input);
        let output = self.ctx.run_ui(input, |ui| {
            let safe_area = UiBuilder::new().max_rect(ui.ctx().content_rect());
            ui.scope_builder(safe_area, |ui| self.app.show(ui));
        });
        self.sleep = output.viewport_output[&ViewportId::ROOT].repaint_delay;
        if let Some(path) = self.picture_wanted.take() {
            let [red, green, blue, _] =
                self.app.clear_color(&Visuals::dark()).map(|part| (part * 255.0) as u8);
            let ground =
                Shape::rect_filled(self.ctx.viewport_rect(), 0.0, Color32::from_rgb(red, green, blue));
            let ground = ClippedShape::new(Rect::EVERYTHING, ground);
            let shapes = [ground].into_iter().chain(output.shapes.clone()).collect();
            let image = snake::ui::picture::render(&self.ctx, shapes, self.size / self.ctx.zoom_factor());
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, image.to_png("test")).unwrap();
        }
        output.drop_without_applying_deltas();
    }

    /// A few frames in which no time passes.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(0, Vec::new()));
    }

    pub fn wait(&mut self, millis: u64) {
        (0..millis / FRAME).for_each(|_| self.frame(FRAME, Vec::new()));
    }

    pub fn send(&mut self, events: Vec<Event>) {
        self.frame(0, events);
        self.settle();
    }

    pub fn signal(&mut self, signal: Signal) {
        self.outside.borrow_mut().signals.push(signal);
        self.send(Vec::new());
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send(vec![key_event(key, true, modifiers), key_event(key, false, modifiers)]);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.chord(Modifiers::NONE, key));
    }

    /// Clicks as a person would, who takes a moment before clicking again in the same place.
    pub fn click_at(&mut self, pos: Pos2) {
        if self.last_click.replace(pos).is_some_and(|last| last.distance(pos) < 60.0) {
            self.frame(400, Vec::new());
        }
        self.click_at_once(pos);
    }

    pub fn click_at_once(&mut self, pos: Pos2) {
        self.frame(0, vec![Event::PointerMoved(pos)]);
        self.frame(0, vec![button_event(pos, true)]);
        self.send(vec![button_event(pos, false), Event::PointerGone]);
    }

    /// The place of a control, by its accessible name.
    pub fn control(&self, name: &str) -> Rect {
        let controls = self.parts("controls");
        let found = controls.iter().find(|(other, _)| other == name);
        found.unwrap_or_else(|| panic!("no {name:?} among {controls:?}")).1
    }

    /// Clicks each of these controls in turn.
    pub fn click(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click_at(self.control(name).center()));
    }

    /// Lets the game run until it is over and takes keys again.
    pub fn finish(&mut self) {
        for _ in 0..600 {
            if self.is("phase") == "over" {
                return self.wait(350);
            }
            self.frame(100, Vec::new());
        }
        panic!("the game does not end");
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.app.status()).unwrap()
    }

    /// A field of the status as text, which is empty for `null`.
    pub fn is(&self, field: &str) -> String {
        self.status()[field].as_str().unwrap_or_default().to_owned()
    }

    pub fn steps(&self) -> u64 {
        self.status()["steps"].as_u64().unwrap()
    }

    /// The `controls` or the `texts` on screen.
    pub fn parts(&self, kind: &str) -> Vec<(String, Rect)> {
        let part = |part: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|field| part[field].as_f64().unwrap() as f32);
            (part["name"].as_str().unwrap().to_owned(), Rect::from_min_size(pos2(x, y), vec2(width, height)))
        };
        self.status()[kind].as_array().unwrap().iter().map(part).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.parts("texts").iter().any(|(shown, _)| shown.contains(text))
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(
            self.shows(text),
            "no {text:?} among {:?}",
            self.parts("texts").iter().map(|part| &part.0).collect::<Vec<_>>()
        );
    }
}
