//! The real interface, driven with no window and no waiting: by keys, clicks, touches and pads.

mod choices;
mod driver;
mod feel;
mod honesty;
mod identity;
mod keeping;
mod layout;
mod menus;
mod monkey;
mod sharing;
mod stray;
mod touch_and_pad;
