//! The two lists that start a game at one press: whom to play against, and whom to watch.

use std::ops::Range;

use eframe::egui::{Align, Rect, vec2};

use snake_levels::World;
use snake_pilot::Kind;

use super::FormFactor;
use super::scaffold::Scaffold;
use crate::app::text::{Words, joined};
use crate::app::{Command, DataAction, Deletable, Dialog, Place, Request};

use crate::ui::board::{Pose, paint_snake};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, grid, tile};

const MOST_HEIGHT: f32 = 104.0;

struct Offer<'a> {
    title: String,
    line: &'a str,
    /// The snakes in its picture, which wear the skins that they will in play.
    snakes: Range<usize>,
    icon: Icon,
    command: Command,
}

pub fn versus(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, tally: [u32; 2]) {
    let (words, choices) = (canvas.words, &canvas.settings.choices);
    let has_tally = tally != [0; 2];
    let friend = Offer {
        title: joined([
            words.a_friend.to_owned(),
            if has_tally { format!("{} : {}", tally[0], tally[1]) } else { String::new() },
        ]),
        line: if canvas.has_touch { words.hint_duel_swipe } else { words.hint_duel_keys },
        snakes: 0..2,
        icon: Icon::PEOPLE,
        command: Command::Go(Place::versus(None, choices)),
    };
    // The gauge runs from 1 for the weakest rival to 5 for the strongest.
    let rivals = Kind::RIVALS.iter().enumerate().map(|(rank, &kind)| Offer {
        title: words.say(&kind),
        line: about(words, kind),
        snakes: 1..2,
        icon: Icon::gauge((1 + (4 * rank).div_ceil(Kind::RIVALS.len() - 1)) as u8),
        command: Command::Go(Place::versus(Some(kind), choices)),
    });
    let extra =
        has_tally.then_some((words.new_match, Command::Data(DataAction::AskToDelete(Deletable::Tally))));
    draw(canvas, area, form, words.versus, [friend].into_iter().chain(rivals).collect(), extra);
}

pub fn watch(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor) {
    let (words, choices) = (canvas.words, &canvas.settings.choices);
    let game = |pilot, rival| Command::Go(Place::watch(pilot, rival, choices));
    let mut offers = vec![
        Offer {
            title: words.say(&Kind::Expert),
            line: about(words, Kind::Expert),
            snakes: 0..1,
            icon: Icon::AUTOPILOT,
            command: game(Kind::Expert, None),
        },
        Offer {
            title: words.say(&Kind::Bfs),
            line: about(words, Kind::Bfs),
            snakes: 0..1,
            icon: Icon::ROUTE,
            command: game(Kind::Bfs, None),
        },
        Offer {
            title: words.a_duel.to_owned(),
            line: words.duel_line,
            snakes: 0..2,
            icon: Icon::FLAG,
            command: game(Kind::Grandmaster, Some(Kind::Champion)),
        },
    ];
    // A browser runs bots only in the lab. With no lab, it tells a computer's owner where one can run.
    let platform = &canvas.app.services().platform;
    if platform.has_lab() || !(canvas.has_touch && platform.is_browser()) {
        offers.push(Offer {
            title: words.own_bot.to_owned(),
            line: words.own_bot_line,
            snakes: 0..1,
            icon: Icon::KEYBOARD,
            command: if platform.has_lab() {
                Command::Platform(Request::OpenLab)
            } else {
                Command::Open(Dialog::OwnBot)
            },
        });
    }
    draw(canvas, area, form, words.watch, offers, None);
}

/// The line under a pilot's name.
fn about(words: &Words, kind: Kind) -> &'static str {
    match kind {
        // It has no card.
        Kind::Random => "",
        Kind::Bfs => words.bfs_line,
        Kind::Expert => words.expert_line,
        Kind::Rookie => words.rookie_line,
        Kind::Hunter => words.hunter_line,
        Kind::Champion => words.champion_line,
        Kind::Grandmaster => words.grandmaster_line,
    }
}

fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    form: FormFactor,
    title: &str,
    offers: Vec<Offer<'_>>,
    extra: Option<(&str, Command)>,
) {
    let across = if form == FormFactor::Short { 2 } else { 1 };
    let down = offers.len().div_ceil(across);
    let height = down as f32 * (MOST_HEIGHT + GAP) + 2.0 * TARGET + 24.0;
    let mut page = Scaffold::new(
        area,
        form,
        if across > 1 { 820.0 } else { 520.0 },
        if form == FormFactor::Narrow { f32::INFINITY } else { height },
    );
    let mut body = page.body.cut_top(height - 56.0);
    let mut foot = body.cut_bottom(TARGET);
    body.cut_bottom(4.0);
    for (rect, offer) in grid(body, across, down).zip(offers) {
        draw_offer(canvas, rect, offer);
    }
    let words = canvas.words;
    if let Some((label, command)) = extra {
        Button::text(label, command).quiet().draw(canvas, foot.cut_right(foot.width() / 2.0));
    }
    Button::text(words.setup, Place::Setup).quiet().draw(canvas, foot);
    let choices = &canvas.settings.choices;
    let speed = choices.setup(0).map(|setup| words.say(&setup.speed)).unwrap_or_default();
    page.finish(canvas, title, &joined([words.say(&choices.board), speed]), None);
}

fn draw_offer(canvas: &mut Canvas<'_>, rect: Rect, Offer { title, line, snakes, icon, command }: Offer<'_>) {
    tile(canvas, rect, title.split(" · ").next().unwrap_or_default(), command);
    let mut inside = rect.shrink2(vec2(12.0, 6.0));
    if rect.width() > 280.0 {
        let picture = inside.cut_left((rect.width() * 0.3).min(140.0)).shrink2(vec2(0.0, 8.0));
        let skin = canvas.look(World::Garden).skin(snakes.start);
        if snakes.len() > 1 {
            let (upper, lower) = picture.at_most(96.0, 56.0).split_top_bottom_at_fraction(0.5);
            paint_snake(canvas.painter(), upper, skin, Pose::Right, None);
            paint_snake(canvas.painter(), lower, canvas.look(World::Garden).skin(1), Pose::Left, None);
        } else {
            paint_snake(canvas.painter(), picture, skin, Pose::Winding, None);
        }
        inside.cut_left(12.0);
        icon.paint(canvas.painter(), inside.cut_right(32.0).center(), 24.0, canvas.palette.accent);
    }
    let font = Font::plain(13.0, canvas.palette.quiet);
    let mut lines =
        inside.at_most(inside.width(), 24.0 + canvas.paragraph_height(inside.width(), line, font));
    canvas.caption(lines.cut_top(24.0), Align::Min, &title, Font::bold(17.0, canvas.palette.text));
    canvas.paragraph(lines, Align::Min, line, font);
}
