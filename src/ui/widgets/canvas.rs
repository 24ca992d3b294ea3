//! Somewhere to draw.

use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Color32, CursorIcon, Id, Key, Painter, Rect, Response, Sense, Shadow, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo,
};
use snake_engine::Game;
use snake_levels::World;

use super::{Emphasis, FrameReport, NamedRect, Opener};
use crate::app::text::Words;
use crate::app::{App, Command};
use crate::settings::Side;
use crate::settings::{Choices, Settings, Theme};
use crate::ui::board::{Effects, Look, Placement, Scene};
use crate::ui::style::Palette;

/// Somewhere to draw. It reads the state and can change it only by commands.
pub struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub app: &'a App,
    pub settings: &'a Settings,
    pub effects: &'a Effects,
    pub unzoomed_size: Vec2,
    pub palette: &'static Palette,
    pub words: &'static Words,
    pub output: &'a mut FrameReport,
    /// False under a menu or a dialog, where controls are only a picture.
    pub is_live: bool,
    pub has_touch: bool,
}

impl<'a> Canvas<'a> {
    /// The choices that menus show and change.
    pub fn choices(&self) -> &'a Choices {
        self.app.screen().choices(self.app.services())
    }

    pub fn fit(&self, game: &Game, space: Rect) -> Placement {
        Placement::fit(game.board(), space, self.ui.pixels_per_point())
    }

    /// Paints a position at rest, as large as fits.
    pub fn picture(&self, game: &Game, space: Rect, world: World) -> Placement {
        let at = self.fit(game, space);
        if self.ui.is_rect_visible(at.outer) {
            Scene::new(game, self.look(world)).draw(self.painter(), at);
        }
        at
    }

    /// How a board is painted, in its own world unless the player has picked another.
    pub fn look(&self, own: World) -> Look {
        Look::new(self.settings.theme, self.settings.scenery.world(own), self.settings.skin)
    }

    /// A list of shortcuts such as `R, F2`, without those that the player steers with.
    pub fn free_keys(&self, labels: &str) -> String {
        let steers =
            |label: &str| Key::from_name(label).is_some_and(|key| self.settings.keys.steers(key.name()));
        Vec::from_iter(labels.split(", ").filter(|label| !steers(label))).join(", ")
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.output.commands.push(command.into());
    }

    /// The same canvas, on another `Ui`.
    pub fn on<'b>(&'b mut self, ui: &'b mut Ui) -> Canvas<'b> {
        Canvas { ui, output: self.output, ..*self }
    }

    pub(super) fn next_id(&mut self) -> Id {
        self.output.count += 1;
        Id::unique((self.output.layer, self.output.count, self.is_live))
    }

    /// Stands in for a control that is hidden for now, so that the focus stays on any that follows it.
    pub fn skip_control(&mut self) {
        self.next_id();
    }

    /// Makes `rect` a control with an accessible name. Tab reaches it if `sense` is focusable.
    pub fn control(&mut self, rect: Rect, sense: Sense, info: WidgetInfo) -> Response {
        let id = self.next_id();
        if !self.is_live {
            return self.ui.interact(rect, id, Sense::hover());
        }
        self.output.controls.push(NamedRect { name: info.label.clone().unwrap_or_default(), rect });
        let response = self.ui.interact(rect, id, sense).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| info.clone());
        if info.role == Role::RadioButton
            && info.selected == Some(true)
            && self.output.opened_by == Some(Opener::Keys)
        {
            response.request_focus();
        }
        if response.has_focus() && !self.ui.clip_rect().contains_rect(rect) {
            self.ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
        }
        response
    }

    /// A control that sends `command` when pressed.
    pub fn trigger(&mut self, rect: Rect, sense: Sense, info: WidgetInfo, command: Command) -> Response {
        let response = self.control(rect, sense, info);
        if response.clicked() {
            self.send(command);
        }
        response
    }

    /// The same for a plain button.
    pub fn pressable(&mut self, rect: Rect, name: &str, command: impl Into<Command>) -> Response {
        self.trigger(rect, Sense::click(), WidgetInfo::labeled(Role::Button, true, name), command.into())
    }

    /// The same for a control that is chosen or not, such as a tab or a switch.
    pub fn selectable(
        &mut self,
        rect: Rect,
        role: Role,
        is_on: bool,
        name: &str,
        command: Command,
    ) -> Response {
        self.trigger(rect, Sense::click(), WidgetInfo::selected(role, true, is_on, name), command)
    }

    /// A side's steering keys in words, such as `W A S D`.
    pub fn steering_keys(&self, side: Side) -> String {
        match self.settings.keys.listed(side) {
            arrows if arrows == "Up Left Down Right" => self.words.arrow_keys.to_owned(),
            keys => keys,
        }
    }

    pub fn is_hot(&self, response: &Response) -> bool {
        self.is_live && (response.hovered() || response.has_focus())
    }

    pub fn focus_ring(&self, response: &Response, radius: f32) {
        if response.has_focus() {
            self.ring(response.rect, radius, self.palette.highlight);
        }
    }

    /// Marks `rect` by a line just inside it.
    pub fn ring(&self, rect: Rect, radius: f32, colour: Color32) {
        self.painter().rect_stroke(rect, radius, Stroke::new(2.0, colour), StrokeKind::Inside);
    }

    /// Keeps clicks on `rect` from what lies below. Tab and screen readers pass over it.
    pub fn catch_clicks(&mut self, rect: Rect) -> Response {
        let id = self.next_id();
        let response = self.ui.interact(rect, id, if self.is_live { Sense::CLICK } else { Sense::hover() });
        self.ui.ctx().accesskit_node_builder(id, |node| node.set_hidden());
        response
    }

    /// Paints a button's surface, and returns the colour for what goes on it.
    pub fn surface(&self, rect: Rect, response: &Response, emphasis: Emphasis, radius: f32) -> Color32 {
        let (palette, is_hot) = (self.palette, self.is_hot(response));
        let (fill, ink) = match emphasis {
            Emphasis::Primary => (palette.accent, palette.on_accent),
            Emphasis::Plain => (palette.button, palette.text),
            Emphasis::Tile => (palette.card, palette.text),
            Emphasis::Quiet if is_hot => (palette.button, palette.text),
            Emphasis::Quiet => (Color32::TRANSPARENT, palette.quiet),
        };
        let glows = is_hot && emphasis != Emphasis::Quiet;
        let fill = if glows { fill.lerp_to_gamma(palette.text, 0.1) } else { fill };
        // The ring needs a gap round a surface that is as bright as itself.
        let inset = if response.has_focus() && emphasis == Emphasis::Primary { 4.0 } else { 0.0 };
        let pressed = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        self.painter().rect_filled(rect.shrink(inset + pressed), radius, fill);
        if emphasis == Emphasis::Tile && self.settings.theme != Theme::Dark {
            // In the other themes a card is too near the window's colour.
            self.painter().rect_stroke(rect, radius, Stroke::new(1.0, palette.outline), StrokeKind::Inside);
        }
        self.focus_ring(response, radius + (response.rect.height() - rect.height()) / 2.0);
        ink
    }

    /// This frame's left or right, if it is meant for this control.
    pub(super) fn take_nudge(&mut self, response: &Response) -> i32 {
        if response.has_focus() { std::mem::take(&mut self.output.nudge) } else { 0 }
    }

    /// A raised surface.
    pub fn card(&mut self, rect: Rect, radius: f32) {
        self.catch_clicks(rect);
        let shadow = Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(70) };
        self.painter().add(shadow.as_shape(rect, radius));
        let stroke = Stroke::new(1.0, self.palette.outline);
        self.painter().rect(rect, radius, self.palette.card, stroke, StrokeKind::Inside);
    }
}
