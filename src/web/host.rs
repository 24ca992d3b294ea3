//! What the game can ask of the page's scripts.

use std::sync::mpsc::Receiver;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::text::Words;
use crate::app::{Delivery, Platform, Request, Signal};
use crate::devices::synth;
use crate::store::Fault;
use crate::ui::Outbox;
use crate::ui::picture::PictureJob;

/// The browser converts to its device's rate.
const SAMPLE_RATE: u32 = 44_100;

#[wasm_bindgen]
extern "C" {
    /// The object that `web/app/host.js` makes.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method)]
    fn play(this: &Host, samples: &[f32], rate: u32);
    #[wasm_bindgen(method)]
    fn vibrate(this: &Host, millis: u32);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Host);
    #[wasm_bindgen(method, catch, js_name = saveFile)]
    fn save_file(this: &Host, name: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(method)]
    fn share(this: &Host, code: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Host);
    #[wasm_bindgen(method, js_name = catchBack)]
    fn catch_back(this: &Host, is_wanted: bool);
    #[wasm_bindgen(method, js_name = toggleFullScreen)]
    fn toggle_full_screen(this: &Host);
    #[wasm_bindgen(method, js_name = showLanguage)]
    fn show_language(this: &Host, tag: &str, title: &str);
    #[wasm_bindgen(method, js_name = forgetLink)]
    pub fn forget_link(this: &Host);
    #[wasm_bindgen(method)]
    fn install(this: &Host);
    #[wasm_bindgen(method, js_name = hasLab)]
    fn has_lab(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = openLab)]
    fn open_lab(this: &Host);
    #[wasm_bindgen(method, js_name = canInstall)]
    pub fn can_install(this: &Host) -> bool;
    /// True only once: when there is progress that the browser will not promise to keep.
    #[wasm_bindgen(method, js_name = takeStorageWarning)]
    pub fn take_storage_warning(this: &Host) -> bool;
    #[wasm_bindgen(method)]
    fn locales(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, js_name = hasTouch)]
    fn has_touch(this: &Host) -> bool;
    /// The CSS pixels that a notch or a home bar covers at one edge.
    #[wasm_bindgen(method)]
    pub fn inset(this: &Host, edge: &str) -> f32;
    /// Called for every frame, with the colour of the background.
    #[wasm_bindgen(method)]
    pub fn painted(this: &Host, red: f32, green: f32, blue: f32);
}

pub struct Browser {
    pub host: Host,
    pub inbox: Receiver<Signal>,
    pub outbox: Outbox,
    /// With their files' names. A page has one thread, so each frame draws a little of the first.
    pub drawings: Vec<(String, PictureJob)>,
}

impl Browser {
    fn download(&self, name: &str, bytes: &[u8]) -> Result<Delivery, Fault> {
        self.host.save_file(name, bytes).map_err(|error| Fault::Other(error.message().into()))?;
        Ok(Delivery::Offered(name.to_owned()))
    }
}

impl Platform for Browser {
    fn poll(&mut self) -> Vec<Signal> {
        if let Some((_, drawing)) = self.drawings.first_mut() {
            self.outbox.wake();
            if !drawing.go_on() {
                let (name, drawing) = self.drawings.remove(0);
                self.outbox.send(Signal::PictureSaved(self.download(&name, &drawing.finish())));
            }
        }
        self.inbox.try_iter().collect()
    }

    fn request(&mut self, request: Request) {
        let host = &self.host;
        match request {
            Request::Play(sound, volume) => {
                host.play(&synth::samples(sound, volume, SAMPLE_RATE), SAMPLE_RATE)
            }
            Request::Vibrate(millis) => host.vibrate(millis),
            Request::PickFile => host.pick_file(),
            Request::SaveFile(name, text) => {
                self.outbox.send(Signal::FileSaved(self.download(&name, text.as_bytes())))
            }
            Request::SavePicture(picture, settings, language) => {
                self.drawings.push((picture.file_name(), PictureJob::start(*picture, *settings, language)));
                self.outbox.wake();
            }
            Request::Copy(text) => host.copy(&text),
            Request::Share(code) => host.share(&code),
            Request::Paste => host.paste(),
            Request::FullScreen => host.toggle_full_screen(),
            Request::ShowLanguage(language) => host.show_language(language.tag(), Words::of(language).title),
            Request::CatchBack(is_wanted) => host.catch_back(is_wanted),
            Request::Install => host.install(),
            Request::OpenLab => host.open_lab(),
            Request::Exit => {}
        }
    }

    fn has_lab(&self) -> bool {
        self.host.has_lab()
    }

    fn locales(&self) -> Vec<String> {
        self.host.locales()
    }

    fn has_touch(&self) -> bool {
        self.host.has_touch()
    }

    fn is_browser(&self) -> bool {
        true
    }
}
