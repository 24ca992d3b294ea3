//! The menu bar, and a menu: dropped from the bar or, in a small window, as a sheet.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Color32, Rect, Sense, WidgetInfo, pos2, vec2};

use super::{Sheet, backdrop, menu_rows};
use crate::app::{Command, Dialog, MenuId};
use crate::ui::style::Font;
use crate::ui::style::FormFactor;
use crate::ui::widgets::{Canvas, Cut, Emphasis, GAP, Row, TARGET, row, scrolled};

pub const BAR_HEIGHT: f32 = 40.0;
const DROPPED_WIDTH: f32 = 300.0;
const DROPPED_ROW: f32 = 32.0;
const SEPARATOR: f32 = 9.0;
const INSET: f32 = 6.0;

fn titles(canvas: &Canvas<'_>, window: Rect) -> [(MenuId, Rect); 6] {
    let mut bar = window.shrink2(vec2(10.0, 0.0)).cut_top(BAR_HEIGHT).shrink2(vec2(0.0, 5.0));
    MenuId::BAR.map(|menu| {
        let width =
            canvas.text_width(menu_rows::title(canvas.words, menu), Font::plain(14.0, Color32::WHITE));
        (menu, bar.cut_left(width + 22.0))
    })
}

/// While a menu is `open`, the pointer switches menus by passing over the bar.
pub fn draw_bar(canvas: &mut Canvas<'_>, window: Rect, open: Option<MenuId>) {
    for (menu, rect) in titles(canvas, window) {
        let (title, is_open) = (menu_rows::title(canvas.words, menu), open == Some(menu));
        let sense = if open.is_some() { Sense::CLICK } else { Sense::click() };
        let command = if is_open { Command::BACK } else { Dialog::Menu(menu).into() };
        let response = canvas.trigger(rect, sense, WidgetInfo::labeled(Role::Button, true, title), command);
        let is_passed_over = response.hovered()
            && canvas.ui.input(|input| input.pointer.is_moving() && !input.pointer.any_down());
        if open.is_some() && !is_open && is_passed_over {
            canvas.send(Dialog::Menu(menu));
        }
        let ink =
            canvas.surface(rect, &response, if is_open { Emphasis::Plain } else { Emphasis::Quiet }, 8.0);
        canvas.caption(rect, Align::Center, title, Font::plain(14.0, ink));
    }
}

pub fn draw(canvas: &mut Canvas<'_>, window: Rect, form: FormFactor, menu: MenuId) {
    let menu = if form == FormFactor::Roomy && menu == MenuId::Index { MenuId::Game } else { menu };
    let rows = menu_rows::rows(canvas, menu);
    let place = MenuId::BAR.iter().position(|&in_bar| in_bar == menu);
    let dropped_from = place.filter(|_| form == FormFactor::Roomy);
    let row_height = if dropped_from.is_some() { DROPPED_ROW } else { TARGET };
    let height_of = move |row: &Row| if matches!(row, Row::Separator) { SEPARATOR } else { row_height };
    let height = rows.iter().map(height_of).sum();
    let content = |canvas: &mut Canvas<'_>, mut rect: Rect| {
        rows.into_iter().for_each(|one| row(canvas, rect.cut_top(height_of(&one)), one));
    };

    let Some(index) = dropped_from else {
        let mut sheet = Sheet::padded(window, menu_rows::title(canvas.words, menu), 360.0, INSET);
        sheet.back_to =
            if menu == MenuId::Scale { Some(MenuId::Options) } else { place.map(|_| MenuId::Index) };
        return sheet.draw(canvas, height, content);
    };
    backdrop(canvas, Color32::TRANSPARENT);
    let left = titles(canvas, window)[index].1.left().min(window.right() - DROPPED_WIDTH - GAP);
    let size = vec2(DROPPED_WIDTH, (height + 2.0 * INSET).min(window.height() - BAR_HEIGHT - GAP));
    let card = Rect::from_min_size(pos2(left, window.top() + BAR_HEIGHT - 2.0), size);
    canvas.card(card, 12.0);
    scrolled(canvas, card.shrink(INSET), height, content);
    draw_bar(canvas, window, Some(menu));

    // A left or right that no picker took moves along the bar.
    let nudge = std::mem::take(&mut canvas.output.nudge);
    if nudge != 0 {
        let neighbour = (index as i32 + nudge).rem_euclid(MenuId::BAR.len() as i32);
        canvas.send(Dialog::Menu(MenuId::BAR[neighbour as usize]));
    }
}
