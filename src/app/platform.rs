//! What the desktop and the browser do differently. The app knows only [`Platform`].

use chrono::{DateTime, FixedOffset};
use snake_engine::{Direction, Happening, Record};
use snake_match::Opinion;

use super::Program;
use crate::settings::{Language, Settings};
use crate::store::{self, Fault};

/// The machine round the window. Tests use one that only takes notes.
pub trait Platform {
    /// What has happened outside the window since the last frame.
    fn poll(&mut self) -> Vec<Signal>;

    fn request(&mut self, request: Request);

    /// The system's languages, such as `zh-TW`, the preferred one first.
    fn locales(&self) -> Vec<String>;

    /// The time where the player is, which picks the daily game.
    fn now(&self) -> DateTime<FixedOffset> {
        store::now()
    }

    /// Whether a finger is the main pointer.
    fn has_touch(&self) -> bool {
        false
    }

    /// A page cannot close itself or start a program, and the browser keeps some keys.
    fn is_browser(&self) -> bool {
        false
    }

    /// Whether the site was built with the bot lab.
    fn has_lab(&self) -> bool {
        false
    }
}

/// What the app asks of the machine. One that makes no sense there is passed over.
#[derive(Clone)]
pub enum Request {
    /// Starts a sound, at a volume from 0 to 1.
    Play(Sound, f32),
    /// For so many milliseconds.
    Vibrate(u32),
    /// Asks the player for a file, which comes back as a [`Signal::File`].
    PickFile,
    /// Hands the player a file of this name and text, and answers with a [`Signal::FileSaved`].
    SaveFile(String, String),
    /// Draws a picture without holding up the window, hands it to the player, and answers with a
    /// [`Signal::PictureSaved`].
    SavePicture(Box<Picture>, Box<Settings>, Language),
    /// Puts text on the clipboard, and answers with a [`Signal::Copied`].
    Copy(String),
    /// The same for a challenge code, which on a web site becomes a link.
    Share(String),
    /// Asks for the clipboard's text, which comes back as a paste or a [`Signal::File`] with no name.
    Paste,
    FullScreen,
    /// Lets the title, and a page's language, follow the game's.
    ShowLanguage(Language),
    /// Whether a phone's Back button should come as a [`Signal::Back`], and not leave the app.
    CatchBack(bool),
    /// Installs the site as an app.
    Install,
    OpenLab,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A meal, with its place in a run of quick ones, from 0.
    Eat(u8),
    Bonus,
    Crash,
    Win,
    /// A level's first, second or third star, from 0.
    Star(u8),
    NewBest,
    Flip,
    /// A trail has covered this many tenths of the floor.
    Covered(u8),
    Twist(Happening),
}

/// News from outside the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A file was picked or dropped. `text` is its decoded content, or why it cannot be read.
    File {
        name: String,
        text: Result<String, Fault>,
    },
    /// A bot's file was picked or dropped. Nothing has been run.
    Bot(Program),
    /// Whether the clipboard took the text.
    Copied(bool),
    FileSaved(Result<Delivery, Fault>),
    PictureSaved(Result<Delivery, Fault>),
    /// A link with a challenge code was opened while the game was running.
    Link(String),
    /// The player has progress stored, and the browser will not promise to keep it.
    DataAtRisk {
        can_install: bool,
    },
    /// A phone's Back button.
    Back,
    /// A press on gamepad number `pad`, counted from 0 in the order of plugging in.
    Pad {
        pad: usize,
        press: PadPress,
    },
    PadUnplugged,
}

/// A picture of a game that the player has asked for.
#[derive(Clone)]
pub struct Picture {
    pub record: Record,
    /// The position for a PNG. With none, it is a GIF of the whole game.
    pub step: Option<u64>,
    /// Drawn over that position.
    pub opinion: Option<Opinion>,
}

impl Picture {
    pub fn file_name(&self) -> String {
        self.step.map_or("snake.gif".to_owned(), |step| format!("snake-step-{step}.png"))
    }
}

/// What became of a file that the player was handed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It has been written to this place.
    Written(String),
    /// The browser was asked to download it under this name. It never says whether it did.
    Offered(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadPress {
    /// The direction pad or the left stick.
    Direction(Direction),
    /// The south button.
    Confirm,
    /// The east button.
    Back,
    /// Start.
    Pause,
    /// Select, or the north button.
    Menu,
}
