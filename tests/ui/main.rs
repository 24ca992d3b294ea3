//! The real interface, driven with no window and no waiting: by keys, clicks, touches and pads.

#[cfg(unix)]
mod bots;
mod choices;
mod driver;
mod editor;
mod feel;
mod honesty;
mod identity;
mod layout;
mod levels;
mod menus;
mod monkey;
mod origins;
mod own_game;
mod saving;
mod sharing;
mod stray;
mod touch_and_pad;
mod tour;
mod twists;
