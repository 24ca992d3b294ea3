//! The window.

use eframe::egui::{Context, Ui};

use crate::{launch::Launch, platform::Platform, store::Store};

/// The whole interface.
pub struct App {}

impl App {
    pub fn new(_ctx: &Context, _launch: Launch, _store: Store, _platform: Box<dyn Platform>) -> Self {
        Self {}
    }

    /// Pauses and saves at once: the window is closing, or the page is hidden.
    pub fn suspend(&mut self) {}

    /// One line of JSON about what is on screen, for tests that drive a real window or browser.
    pub fn status(&self) -> String {
        String::new()
    }
}

impl eframe::App for App {
    fn ui(&mut self, _ui: &mut Ui, _frame: &mut eframe::Frame) {}
}
