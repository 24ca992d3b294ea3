//! A virtual screen, which can be watched and typed on.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat, InputFocus, KEY_PRESS_EVENT,
            KEY_RELEASE_EVENT, Window,
        },
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

use super::process::Process;
use crate::shell;

/// Well above the numbers that real screens have.
const DISPLAYS: std::ops::Range<u32> = 80..90;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Screen {
    pub display: String,
    x: RustConnection,
    _server: Process,
}

impl Screen {
    pub fn start() -> Result<Self> {
        for display in DISPLAYS.map(|number| format!(":{number}")) {
            let mut xvfb =
                shell::command("Xvfb -displayfd 1 -screen 0 1280x800x24 -br -nolisten tcp -terminate");
            let mut server = Process::start(xvfb.arg(&display).stdout(Stdio::piped()))?;
            // It prints a line when it is ready, and ends if the number is taken.
            if BufReader::new(server.stdout()?).lines().next().is_some() {
                let (x, _) = x11rb::connect(Some(&display))?;
                let news = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
                x.change_window_attributes(x.setup().roots[0].root, &news)?.check()?;
                return Ok(Self { display, x, _server: server });
            }
        }
        anyhow::bail!("Xvfb cannot start")
    }

    /// Waits for a window to appear, and gives it the keyboard.
    pub fn next_window(&self) -> Result<Window> {
        let window = wait_for("a window", || {
            while let Some(event) = self.x.poll_for_event()? {
                if let Event::MapNotify(shown) = event
                    && !shown.override_redirect
                {
                    return Ok(Some(shown.window));
                }
            }
            Ok(None)
        })?;
        self.x.set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME)?.check()?;
        Ok(window)
    }

    /// A few pixels in the middle of a window, a third of the way down.
    pub fn sample(&self, window: Window) -> Result<Vec<u8>> {
        let size = self.x.get_geometry(window)?.reply()?;
        let (x, y) = ((size.width / 2) as i16 - 32, (size.height / 3) as i16);
        Ok(self.x.get_image(ImageFormat::Z_PIXMAP, window, x, y, 64, 1, u32::MAX)?.reply()?.data)
    }

    /// Presses the key that types this ASCII character.
    pub fn press(&self, character: char) -> Result<()> {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let mut keys = (first..=last).zip(map.keysyms.chunks(map.keysyms_per_keycode.into()));
        let (key, _) = keys.find(|(_, symbols)| symbols[0] == u32::from(character)).context("no such key")?;
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            self.x.xtest_fake_input(event, key, x11rb::CURRENT_TIME, x11rb::NONE, 0, 0, 0)?;
        }
        Ok(self.x.flush()?)
    }
}

/// Looks every half millisecond.
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = look()? {
            return Ok(found);
        }
        ensure!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_micros(500));
    }
}
