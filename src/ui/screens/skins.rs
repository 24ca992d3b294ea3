//! The skins, each with the stars that it still needs.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, Sense, WidgetInfo, vec2};

use super::FormFactor;
use super::scaffold::Scaffold;
use crate::app::Command;
use crate::app::text::joined;
use crate::settings::Skin;
use crate::ui::board::{Pose, paint_snake};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Canvas, Cut, Emphasis, grid};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, stars: u32) {
    let page = Scaffold::new(area, form, 820.0, if area.width() < 560.0 { 900.0 } else { 580.0 });
    let across = if area.width() < 560.0 && area.height() > 560.0 { 1 } else { 2 };
    for (rect, &skin) in grid(page.body, across, Skin::ALL.len().div_ceil(across)).zip(Skin::ALL) {
        draw_skin(canvas, rect, skin, stars);
    }
    page.finish(canvas, canvas.words.my_snake, "", Some(stars));
}

fn draw_skin(canvas: &mut Canvas<'_>, rect: Rect, skin: Skin, stars: u32) {
    let (words, palette, name) = (canvas.words, canvas.palette, canvas.words.say(&skin));
    let is_chosen = canvas.settings.skin == skin;
    let is_locked = stars < skin.stars_needed() && !is_chosen;
    let how = words.earn_skin(skin.stars_needed());
    let spoken = if is_locked { joined([&name, &how]) } else { name.clone() };
    let response = canvas.control(
        rect,
        Sense::click(),
        WidgetInfo::selected(Role::RadioButton, !is_locked, is_chosen, spoken),
    );
    if response.clicked() && !is_locked {
        canvas.send(Command::set(canvas.settings, |settings| settings.skin = skin));
    }
    canvas.surface(rect, &response, Emphasis::Tile, 16.0);
    if is_chosen && !response.has_focus() {
        canvas.ring(rect, 16.0, palette.accent);
    }
    let mut inside = rect.shrink2(vec2(14.0, (rect.height() * 0.12).min(16.0)));
    let mut side = if rect.width() > 260.0 { inside.cut_right(104.0) } else { inside.cut_bottom(20.0) };
    paint_snake(
        canvas.painter(),
        inside.at_most(260.0, 80.0),
        skin,
        Pose::Winding,
        is_locked.then_some(palette.card),
    );
    if is_locked {
        Icon::LOCK.paint(canvas.painter(), inside.center(), 22.0, palette.text);
        let font = Font::plain(13.0, palette.quiet);
        if side.height() > 20.0 {
            side = side.at_most(side.width(), canvas.paragraph_height(side.width(), &how, font));
            canvas.paragraph(side, Align::Max, &how, font);
        } else {
            canvas.caption(side.expand2(vec2(6.0, 0.0)), Align::Center, &how, font);
        }
    } else {
        canvas.caption(
            side,
            Align::Max,
            &name,
            Font::bold(14.0, if is_chosen { palette.accent } else { palette.quiet }),
        );
    }
}
