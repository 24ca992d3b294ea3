//! Opens the window, or says what is missing.

use std::{
    env,
    io::{self, Write},
};

use eframe::{
    Frame, NativeOptions,
    egui::{Context, RawInput, Ui, ViewportBuilder, ViewportCommand, Visuals},
    glow,
};

use super::{Desktop, TITLE};
use crate::app::{App, Launch, Opening};
use crate::store::Store;
use crate::ui;

/// The name of the desktop entry, by which Linux finds the icon.
const APP_ID: &str = "snake";
const ICON: &[u8] = include_bytes!("../../assets/icon-192.png");

/// Runs the window until it closes. The error is a message for the terminal.
pub fn open_window(launch: Launch) -> Result<(), String> {
    check_system().and_then(|()| run(launch)).map_err(|cause| {
        let message = format!("cannot open the window: {cause}. `snake run` plays without one.");
        // After a double click there is no terminal to read it in.
        #[cfg(windows)]
        rfd::MessageDialog::new().set_title(TITLE).set_description(&message).show();
        message
    })
}

fn run(launch: Launch) -> Result<(), String> {
    // The panel of an examination stands beside the board.
    let width =
        if matches!(launch.opening, Opening::Examine { pilot: Some(_), .. }) { 1060.0 } else { 720.0 };
    let viewport = ViewportBuilder::default()
        .with_title(TITLE)
        .with_app_id(APP_ID)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([width, 700.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = NativeOptions { viewport, centered: true, dithering: false, ..NativeOptions::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        let window = ui::Window::new(ctx, App::new(launch, Store::open(), Box::new(Desktop::new(ctx))));
        let printed = env::var_os("SNAKE_PRINT_STATUS").map(|_| String::new());
        Ok(Box::new(DesktopWindow { window, printed }))
    });
    eframe::run_native(APP_ID, options, create).map_err(explain)
}

fn explain(error: eframe::Error) -> String {
    use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
    match error {
        Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => {
            // Windows itself has only OpenGL 1.1.
            let remedy = if cfg!(windows) { " (it comes with the graphics card's driver)" } else { "" };
            missing("OpenGL 2", "libgl1 libgl1-mesa-dri") + remedy
        }
        WinitEventLoop(_) => {
            missing("the display cannot be reached, or a library for it", "libx11-xcb1 libxcursor1 libxi6")
        }
        _ => error.to_string(),
    }
}

fn missing(what: &str, packages: &str) -> String {
    let remedy = if cfg!(target_os = "linux") {
        format!(" (on Debian: apt install {packages})")
    } else {
        String::new()
    };
    format!("{what} is missing{remedy}")
}

/// Looks for what winit would panic without.
#[cfg(target_os = "linux")]
fn check_system() -> Result<(), String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !wayland && !is_set("DISPLAY") {
        Err("there is no display".to_owned())
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        Err(missing("libxkbcommon", "libxkbcommon0"))
    } else if !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Err(missing("libxkbcommon-x11", "libxkbcommon-x11-0"))
    } else {
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
fn check_system() -> Result<(), String> {
    Ok(())
}

/// The app, with the duties of a desktop window.
struct DesktopWindow {
    window: ui::Window,
    /// The last status printed, when a test or a benchmark has asked to follow it.
    printed: Option<String>,
}

impl eframe::App for DesktopWindow {
    fn logic(&mut self, ctx: &Context, _frame: &mut Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.window.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            // It may have been closed from the task bar, and the question must be seen.
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.window.ui(ui, frame);
        if let Some(printed) = &mut self.printed {
            let status = self.window.status();
            if status != *printed {
                let _ = writeln!(io::stdout(), "{status}");
                *printed = status;
            }
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.window.raw_input_hook(ctx, input);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.window.clear_color(visuals)
    }

    fn on_exit(&mut self, _gl: Option<&glow::Context>) {
        self.window.suspend();
    }
}
