//! The real interface, driven with no window and no waiting: by keys, clicks, touches and pads.

mod driver;
mod feel;
mod keeping;
mod layout;
mod menus;
mod monkey;
mod sharing;
mod touch_and_pad;
