//! Linux, Windows and macOS.

mod files;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod speaker;
#[cfg(unix)]
mod termination;
mod window;

use std::sync::mpsc::Receiver;

use eframe::egui::{Context, ViewportCommand};
pub use window::open_window;

use self::{files::FileDialog, speaker::Speaker};
use crate::app::{Platform, Request, Signal, text::Words};
use crate::ui::Outbox;
use crate::ui::picture::PictureJob;

/// Until the first frame gives the one in the player's language.
const TITLE: &str = "Snake 贪吃蛇";

/// Whatever may wait (a disk, a dialog, a sound card, a pad) waits on a thread of its own.
struct Desktop {
    ctx: Context,
    inbox: Receiver<Signal>,
    outbox: Outbox,
    file_dialog: FileDialog,
    speaker: Speaker,
    title: &'static str,
}

impl Desktop {
    fn new(ctx: &Context) -> Self {
        let (outbox, inbox) = Outbox::open(ctx);
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        gamepad::watch(outbox.clone());
        #[cfg(unix)]
        termination::watch(ctx.clone());
        let (file_dialog, speaker) = (FileDialog::default(), Speaker::default());
        Self { ctx: ctx.clone(), inbox, outbox, file_dialog, speaker, title: TITLE }
    }
}

impl Platform for Desktop {
    fn poll(&mut self) -> Vec<Signal> {
        let (dropped, focused) = self.ctx.input(|input| (input.raw.dropped_files.clone(), input.focused));
        if !dropped.is_empty() {
            files::read_all(dropped.iter().map(|file| file.path().to_owned()).collect(), self.outbox.clone());
        }
        // Unlike keys, a pad is heard by every window.
        self.inbox.try_iter().filter(|signal| focused || !matches!(signal, Signal::Pad { .. })).collect()
    }

    fn request(&mut self, request: Request) {
        let (ctx, outbox) = (&self.ctx, self.outbox.clone());
        match request {
            Request::Play(sound, volume) => self.speaker.play(sound, volume),
            Request::PickFile => self.file_dialog.open(outbox),
            Request::SaveFile(name, text) => outbox.send(Signal::FileSaved(files::download(&name, text))),
            Request::SavePicture(picture, settings, language) => {
                std::thread::spawn(move || {
                    let (name, bytes) =
                        (picture.file_name(), PictureJob::start(*picture, *settings, language).finish());
                    outbox.send(Signal::PictureSaved(files::download(&name, bytes)));
                });
            }
            Request::Copy(text) | Request::Share(text) => {
                ctx.copy_text(text);
                outbox.send(Signal::Copied(true));
            }
            Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::FullScreen => {
                let full = ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            Request::ShowLanguage(language) => {
                let title = Words::of(language).title;
                if std::mem::replace(&mut self.title, title) != title {
                    ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
                }
            }
            Request::Exit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Request::Vibrate(_) | Request::CatchBack(_) | Request::Install | Request::OpenLab => {}
        }
    }

    fn locales(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }
}
