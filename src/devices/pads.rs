//! Turns the state of the gamepads into presses. The desktop and the browser only take the readings.

use snake_engine::Direction::{self, Down, Left, Right, Up};

use crate::app::{PadPress, Signal};

/// The buttons in use, by their number in the W3C's standard gamepad layout.
const BUTTONS: [(u32, PadPress); 9] = [
    (0, PadPress::Confirm),
    (1, PadPress::Back),
    (3, PadPress::Menu),
    (8, PadPress::Menu),
    (9, PadPress::Pause),
    (12, PadPress::Direction(Up)),
    (13, PadPress::Direction(Down)),
    (14, PadPress::Direction(Left)),
    (15, PadPress::Direction(Right)),
];

/// How far the stick must lean to point somewhere, and how far it must return to let go.
const PUSHED: f32 = 0.5;
const RELEASED: f32 = 0.3;
/// How much further the stick must lean a new way than the old way: 11° past the diagonal.
const TURNED: f32 = 1.5;

/// One pad at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// The system's number for the pad.
    pub id: usize,
    /// Bit `n` is set while button `n` of the standard layout is down.
    pub buttons: u32,
    /// The left stick, from -1 to 1: rightwards, then downwards.
    pub stick: [f32; 2],
}

/// The pads that are plugged in. A seat outlives its pad, so that unplugging player 1's pad does not
/// hand snake 1 to player 2.
#[derive(Default)]
pub struct Pads {
    seats: Vec<Option<Pad>>,
}

#[derive(Default)]
struct Pad {
    id: usize,
    buttons: u32,
    pointing: Option<Direction>,
}

impl Pads {
    /// Takes a reading of every pad that is plugged in, and tells what changed.
    pub fn update(&mut self, readings: &[Reading]) -> Vec<Signal> {
        let mut signals = Vec::new();
        for seat in &mut self.seats {
            if seat.take_if(|pad| readings.iter().all(|reading| reading.id != pad.id)).is_some() {
                signals.push(Signal::PadUnplugged);
            }
        }
        for reading in readings {
            let number = self.seat_of(reading.id);
            let pad = self.seats[number].get_or_insert(Pad { id: reading.id, ..Pad::default() });
            signals.extend(pad.presses(reading).map(|press| Signal::Pad { pad: number, press }));
        }
        signals
    }

    /// The pad's own seat, or else the first that is free.
    fn seat_of(&mut self, id: usize) -> usize {
        let own = self.seats.iter().position(|seat| seat.as_ref().is_some_and(|pad| pad.id == id));
        own.or_else(|| self.seats.iter().position(Option::is_none)).unwrap_or_else(|| {
            self.seats.push(None);
            self.seats.len() - 1
        })
    }
}

impl Pad {
    fn presses(&mut self, reading: &Reading) -> impl Iterator<Item = PadPress> {
        let pressed = reading.buttons & !self.buttons;
        let pointing = point(reading.stick, self.pointing);
        let pushed = pointing.filter(|_| pointing != self.pointing);
        (self.buttons, self.pointing) = (reading.buttons, pointing);
        let buttons = BUTTONS.into_iter().filter(move |(button, _)| pressed >> button & 1 == 1);
        buttons.map(|(_, press)| press).chain(pushed.map(PadPress::Direction))
    }
}

/// Where the stick points. It favours where it pointed `before`, so a thumb that trembles on a
/// diagonal, or at the rim of the dead zone, makes one turn and not a stream of them.
fn point([x, y]: [f32; 2], before: Option<Direction>) -> Option<Direction> {
    let lean = |direction| match direction {
        Up => -y,
        Down => y,
        Left => -x,
        Right => x,
    };
    let most = [Up, Down, Left, Right].into_iter().max_by(|a, b| lean(*a).total_cmp(&lean(*b)))?;
    let pushed = lean(most) >= PUSHED;
    let held = before.filter(|held| lean(*held) >= RELEASED);
    match held {
        Some(held) if !pushed || lean(most) < lean(held) * TURNED => Some(held),
        _ => pushed.then_some(most),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn(pad: usize, direction: Direction) -> Signal {
        Signal::Pad { pad, press: PadPress::Direction(direction) }
    }

    fn holding(id: usize, buttons: u32) -> Reading {
        Reading { id, buttons, ..Reading::default() }
    }

    fn moving(path: impl IntoIterator<Item = [f32; 2]>) -> Vec<Signal> {
        let mut pads = Pads::default();
        path.into_iter().flat_map(|stick| pads.update(&[Reading { stick, ..Reading::default() }])).collect()
    }

    /// The stick, `reach` of the way out and `degrees` clockwise from the right.
    fn at(degrees: i32, reach: f32) -> [f32; 2] {
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        [reach * cos, reach * sin]
    }

    #[test]
    fn a_stick_in_the_dead_zone_does_nothing() {
        assert_eq!(moving((0..360).map(|degrees| at(degrees, 0.49))), []);
        assert_eq!(moving([[f32::NAN, f32::NAN]]), []);
    }

    #[test]
    fn a_full_circle_makes_each_turn_once() {
        let turns = [Right, Down, Left, Up, Right].map(|direction| turn(0, direction));
        assert_eq!(moving((0..=360).map(|degrees| at(degrees, 1.0))), turns);
    }

    #[test]
    fn trembling_on_a_diagonal_makes_one_turn() {
        for diagonal in [45, 135, 225, 315] {
            for reach in [0.7, 1.0] {
                let path = [-8, 8].repeat(20).into_iter().map(|off| at(diagonal + off, reach));
                assert_eq!(moving(path).len(), 1, "{diagonal}° at {reach}");
            }
        }
    }

    #[test]
    fn the_stick_must_come_back_before_it_presses_again() {
        let pushes = |reaches: &[f32]| moving(reaches.iter().map(|reach| at(0, *reach))).len();
        assert_eq!(pushes(&[0.55, 0.45, 0.55, 0.35, 1.0]), 1);
        assert_eq!(pushes(&[0.55, 0.1, 0.55]), 2);
    }

    #[test]
    fn a_flick_across_the_centre_counts() {
        assert_eq!(moving([[1.0, 0.0], [-1.0, 0.0]]), [turn(0, Right), turn(0, Left)]);
    }

    #[test]
    fn a_held_button_presses_once() {
        for (button, press) in BUTTONS {
            let mut pads = Pads::default();
            let signals = [1, 1, 0, 1].map(|down| pads.update(&[holding(0, down << button)]));
            let pressed = vec![Signal::Pad { pad: 0, press }];
            assert_eq!(signals, [pressed.clone(), vec![], vec![], pressed]);
        }
    }

    #[test]
    fn each_player_keeps_a_seat_while_pads_come_and_go() {
        const UP: u32 = 1 << 12;
        let mut pads = Pads::default();
        assert_eq!(pads.update(&[holding(7, UP), holding(3, 0)]), [turn(0, Up)]);
        assert_eq!(pads.update(&[holding(3, UP)]), [Signal::PadUnplugged, turn(1, Up)]);
        assert_eq!(pads.update(&[holding(3, UP), holding(9, UP)]), [turn(0, Up)]);
    }
}
