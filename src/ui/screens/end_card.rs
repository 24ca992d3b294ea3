//! The card that ends a game.

use eframe::egui::{Align, Align2, Rect, Vec2, vec2};
use snake_engine::Game;

use super::hud::Layout;
use super::toolbar;

use crate::app::screens::{EndText, Playing};
use crate::app::text::Words;
use crate::app::{Command, DataAction, Deletable, GameAction, List, Place, star_lands};
use crate::session::Ending;
use crate::ui::board::{Placement, paint_star};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, button_row, name_field};

const WIDTH: f32 = 336.0;
/// The largest share of the board that the card may lie over.
const MOST_HIDDEN: f32 = 0.7;
const PADDING: f32 = 14.0;
const ROW: f32 = TARGET + 6.0;

pub struct EndCard {
    text: EndText,
    /// The score or the tally. A level and a game against rivals have none.
    figure: String,
    stars: Option<u8>,
    main: Button,
    rows: Vec<Vec<Button>>,
    has_name_field: bool,
}

impl EndCard {
    pub fn of(canvas: &Canvas<'_>, playing: &Playing, ending: Ending) -> Self {
        let (round, session) = (&playing.round, &playing.round.session);
        let is_solo_score = session.level().is_none() && session.game().snakes().len() == 1;
        let figure = match round.tally {
            Some([first, second]) => format!("{first} : {second}"),
            None if is_solo_score => session.score().to_string(),
            None => String::new(),
        };
        let words = canvas.words;
        let label = match playing.way_on() {
            Command::Go(Place::Level(_)) => words.next_level,
            Command::Go(_) => words.levels,
            _ if session.level().is_none() => words.play_again,
            _ if ending == Ending::GoalMet => words.again,
            _ => words.try_again,
        };
        // The last two buttons have a row of their own. In a level, the first two do: their labels are long.
        let mut first = choices(words, playing, canvas.app.is_trial());
        let last = first.split_off(if session.level().is_some() { 2 } else { first.len() - 2 });
        let rows = [first, last].into_iter().filter(|row| !row.is_empty()).collect();
        Self {
            text: EndText::of(round, ending, canvas.app.services()),
            figure,
            stars: round.result.as_ref().and_then(|result| result.stars),
            main: Button::text(label, playing.way_on()).primary(),
            rows,
            has_name_field: playing.typed_name.is_some(),
        }
    }

    fn detail_font(canvas: &Canvas<'_>) -> Font {
        Font::plain(13.0, canvas.palette.quiet)
    }

    /// All but the stars, the title and the figure.
    fn body_height(&self, canvas: &Canvas<'_>, width: f32) -> f32 {
        let detail =
            canvas.paragraph_height(width - 2.0 * PADDING, &self.text.detail, Self::detail_font(canvas));
        2.0 * PADDING + detail + GAP + (1 + usize::from(self.has_name_field) + self.rows.len()) as f32 * ROW
            - 6.0
    }

    /// The stars, the title and the figure lie one over the other, or in a small window side by side.
    fn header_height(&self, is_stacked: bool) -> f32 {
        let above = if self.stars.is_some() { 58.0 } else { 0.0 };
        if is_stacked { 32.0 + above + if self.figure.is_empty() { 0.0 } else { 56.0 } } else { 38.0 }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, card: Rect, playing: &Playing) {
        let palette = canvas.palette;
        canvas.card(card, 20.0);
        let mut rest = card.shrink(PADDING);
        let mut header = rest.cut_top(card.height() - self.body_height(canvas, card.width()));
        let title_font =
            Font::bold(20.0, if self.text.is_good_news { palette.highlight } else { palette.text });
        let aside = Rect::from_min_size(card.right_top() + vec2(-TARGET - 2.0, 2.0), Vec2::splat(TARGET));
        if header.height() > self.header_height(false) + 1.0
            || (self.stars.is_none() && self.figure.is_empty())
        {
            if let Some(stars) = self.stars {
                draw_stars(canvas, header.cut_top(58.0).translate(vec2(0.0, -6.0)), stars, playing);
            }
            canvas.label(
                header.cut_top(32.0).shrink2(vec2(30.0, 0.0)),
                Align::Center,
                &self.text.title,
                title_font,
            );
            canvas.label(header, Align::Center, &self.figure, Font::bold(54.0, palette.text));
        } else {
            header.cut_right(TARGET - PADDING + 2.0);
            let figure = canvas.label(header, Align::Max, &self.figure, Font::bold(30.0, palette.text));
            header.cut_right(figure.width() + 4.0);
            self.stars.into_iter().for_each(|stars| {
                draw_stars(
                    canvas,
                    header.cut_right(if self.figure.is_empty() { 92.0 } else { 64.0 }),
                    stars,
                    playing,
                )
            });
            canvas.label(header.with_max_x(header.right() - 4.0), Align::Min, &self.text.title, title_font);
        }
        let font = Self::detail_font(canvas);
        let detail = rest.cut_top(canvas.paragraph_height(rest.width(), &self.text.detail, font) + GAP);
        canvas.paragraph(detail, Align::Center, &self.text.detail, font);

        let mut row = || rest.cut_top(ROW).cut_top(TARGET);
        if let Some(typed) = &playing.typed_name {
            name_field(
                canvas,
                row(),
                typed,
                |typed| Command::Game(GameAction::TypeName(typed)),
                |typed| Command::Game(GameAction::TypeName(typed)).then(Command::Game(GameAction::KeepName)),
            );
        }
        self.main.draw(canvas, row());
        self.rows.into_iter().for_each(|buttons| button_row(canvas, row(), buttons));
        Button::new(Icon::EYE, canvas.words.see_board, GameAction::PutCardAside(true))
            .quiet()
            .draw_round(canvas, aside);
    }
}

/// The buttons under the main one.
fn choices(words: &Words, playing: &Playing, is_trial: bool) -> Vec<Button> {
    let (round, session) = (&playing.round, &playing.round.session);
    let rewind = session.can_rewind().then(|| Button::new(Icon::REWIND, words.rewind, GameAction::Rewind));
    let replay = Some(Button::new(Icon::PLAY, words.replay, GameAction::WatchThis));
    let share = Some(Button::new(Icon::SHARE, words.share, Command::Share));
    let way_out = Some(toolbar::way_out(words, session, is_trial));
    let Some(level) = session.level() else {
        let new_match =
            Button::new(Icon::RESTART, words.new_match, DataAction::AskToDelete(Deletable::Tally));
        let other = match session.players() {
            1 => Some(Button::new(Icon::TROPHY, words.leaderboard, List::TOP_TEN)),
            _ => round.tally.is_some_and(|tally| tally != [0; 2]).then_some(new_match),
        };
        return [rewind, replay, share, other, way_out].into_iter().flatten().collect();
    };

    // Live rivals answer the player and not a ghost, and a puzzle is no race.
    let can_race = playing.offers_par && level.rivals().is_empty() && !level.is_puzzle();
    let race = can_race.then(|| Button::new(Icon::FLAG, words.race_par, GameAction::RacePar));
    let watch = playing.offers_par.then(|| Button::new(Icon::EYE, words.watch_par, GameAction::WatchPar));
    let goes_on = !playing.way_on().does(&GameAction::Restart);
    let again = goes_on.then(|| Button::new(Icon::RESTART, words.again, GameAction::Restart));
    let way_out = match playing.way_on() {
        Command::Go(Place::Levels(_)) => Some(Button::new(Icon::HOME, words.home, Place::Home)),
        _ => way_out,
    };
    let share = share.filter(|_| session.ending() == Some(Ending::GoalMet));
    [again.or(rewind).or(replay), race, watch, share, way_out].into_iter().flatten().collect()
}

/// The stars land one by one, each a little too large at first. The middle one is the largest.
fn draw_stars(canvas: &Canvas<'_>, rect: Rect, earned: u8, playing: &Playing) {
    const FALL: f32 = 0.22;
    let since_end = playing.round.session.since_end().filter(|_| !canvas.settings.reduced_motion);
    let side = rect.height().min(rect.width() / 2.7);
    for (star, (x, y, size)) in (0..).zip([(-0.95, 0.1, 0.78), (0.0, 0.0, 1.0), (0.95, 0.1, 0.78)]) {
        let place = Rect::from_center_size(rect.center() + vec2(x, y) * side, Vec2::splat(side * size));
        let until_landing =
            since_end.map_or(0.0, |time| star_lands(star).saturating_sub(time).as_secs_f32() / FALL);
        paint_star(canvas.painter(), place, false, canvas.palette);
        if star < earned && until_landing < 1.0 {
            let mut painter = canvas.painter().clone();
            painter.multiply_opacity(1.0 - until_landing * until_landing);
            paint_star(&painter, place.scale_from_center(1.0 + 1.2 * until_landing), true, canvas.palette);
        }
    }
}

pub struct CardPlace {
    pub card: Rect,
    /// Where the board goes, if the card cannot keep clear of it and of the crash in any other way.
    pub moved_board: Option<Placement>,
}

/// Where the card lies. It keeps clear of the crash, so that the player can see what happened.
/// It never lies on the `pad`, where a thumb may still be pressing.
pub fn place(
    canvas: &Canvas<'_>,
    area: Rect,
    game: &Game,
    content: &EndCard,
    layout: &Layout,
    pad: Option<Rect>,
) -> CardPlace {
    let (board, is_wide) = (layout.board, area.aspect_ratio() > 1.0);
    let window = match pad {
        Some(pad) if pad.left() > board.outer.right() => area.with_max_x(pad.left() + 6.0),
        Some(pad) => area.with_max_y(pad.top() + 6.0),
        None => area,
    }
    .shrink(6.0);
    let free = layout.clear_part(window);
    let size_for = |width: f32| {
        let width = width.min(window.width());
        let body = content.body_height(canvas, width);
        let is_stacked =
            window.height() - body - content.header_height(true) >= if is_wide { 120.0 } else { 190.0 };
        vec2(width, body + content.header_height(is_stacked))
    };
    let size = size_for(WIDTH);
    let latest =
        game.snakes().iter().filter(|snake| snake.crash().is_some_and(|crash| crash.step == game.steps()));
    let crashes: Vec<_> = latest.filter_map(|snake| board.crash_point(snake)).collect();
    let is_clear =
        |card: &Rect| !crashes.iter().any(|&crash| card.expand(board.cell.max(14.0) * 1.3).contains(crash));

    // Over the board if it is large enough, and never over the figures.
    let over_board =
        Rect::from_center_size(board.rect.center(), (board.rect.size() - Vec2::splat(24.0)).max(size));
    let spots = [
        Align2::CENTER_CENTER,
        Align2::CENTER_TOP,
        Align2::CENTER_BOTTOM,
        Align2::LEFT_CENTER,
        Align2::RIGHT_CENTER,
    ];
    let cards = [over_board, free]
        .into_iter()
        .flat_map(|space| spots.map(|spot| spot.align_size_within_rect(size, space)));
    let fits = |card: &Rect| {
        let hidden = card.intersect(board.rect).size().max(Vec2::ZERO) / board.rect.size();
        free.expand(0.5).contains_rect(*card) && hidden.x * hidden.y <= MOST_HIDDEN
    };
    if let Some(card) = cards.filter(fits).find(is_clear) {
        return CardPlace { card, moved_board: None };
    }
    let (mut rest, size) = (area.shrink(6.0), if is_wide { size_for(300.0) } else { size });
    let strip = match (is_wide, pad.is_some()) {
        (true, true) => rest.cut_left(size.x),
        (true, false) => rest.cut_right(size.x),
        (false, true) => rest.cut_top(size.y),
        (false, false) => rest.cut_bottom(size.y),
    };
    CardPlace { card: strip.at_most(size.x, size.y), moved_board: Some(canvas.fit(game, rest.shrink(GAP))) }
}
