//! Takes readings of the gamepads, through gilrs.

use std::thread;

use gilrs::{Axis, Button, Gamepad, GilrsBuilder};

use super::Outbox;
use crate::devices::pads::{Pads, Reading};

/// The W3C's standard layout, in order.
const LAYOUT: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

/// Starts a thread that sleeps until a pad does something. If the system has no pads to offer, it ends.
pub fn watch(outbox: Outbox) {
    thread::spawn(move || {
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut pads = Pads::default();
        loop {
            let readings: Vec<Reading> = gilrs.gamepads().map(|(_, pad)| read(&pad)).collect();
            for signal in pads.update(&readings) {
                outbox.send(signal);
            }
            gilrs.next_event_blocking(None);
        }
    });
}

fn read(pad: &Gamepad) -> Reading {
    let down = LAYOUT.iter().enumerate().filter(|(_, button)| pad.is_pressed(**button));
    Reading {
        id: pad.id().into(),
        buttons: down.map(|(number, _)| 1 << number).sum(),
        stick: [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)],
    }
}
