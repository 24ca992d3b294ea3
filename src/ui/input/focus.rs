//! Which control has the keyboard. egui holds the focus; this says when it moves and when it goes.

use eframe::egui::{Context, FocusDirection, Key};

use super::keys;
use crate::app::App;
use crate::ui::widgets::{FrameReport, Opener};

#[derive(Default)]
pub struct Focus {
    /// Whether a control had the focus in the last frame.
    pub is_held: bool,
    /// Whether that control was a text field.
    pub is_typing: bool,
    /// A move that the last frame asked for.
    next_move: Option<FocusDirection>,
}

impl Focus {
    /// Moves or drops the focus before a frame is drawn.
    pub fn steer(&mut self, app: &App, ctx: &Context, is_new_view: bool, wanted: Option<FocusDirection>) {
        // In play no control keeps the focus, so arrows and Space always belong to the snake.
        let must_drop = is_new_view || keys::is_steering(app) || keys::are_ignored(app);
        let wanted = wanted.or(self.next_move.take());
        let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
        ctx.memory_mut(|memory| {
            if must_drop {
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id));
                memory.move_focus(FocusDirection::None);
            } else if !is_tabbing {
                memory.move_focus(wanted.unwrap_or(FocusDirection::None));
            }
        });
    }

    /// Notes where drawing has left the focus. Says whether it needs another frame to settle.
    pub fn follow(&mut self, ctx: &Context, output: &FrameReport) -> bool {
        self.is_held = ctx.memory(|memory| memory.focused().is_some());
        self.is_typing = ctx.text_edit_focused();
        // Left or right moves the focus if no picker took it. A dialog opened by keys needs a focus.
        self.next_move = match output.nudge {
            ..0 => Some(FocusDirection::Previous),
            0 if self.is_held || output.opened_by != Some(Opener::Keys) => None,
            0.. => Some(FocusDirection::Next),
        };
        self.next_move.is_some() || output.opened_by.is_some()
    }
}
