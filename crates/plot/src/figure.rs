//! Draws the figure. Each entrant has a symbol as well as a colour, so that it reads in black and white.

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Sample;

// Sizes are in pixels. At the width of a page, the smallest text is about 9 points.
const WIDTH: u32 = 760;
const TITLE_HEIGHT: u32 = 44;
const ROW_HEIGHT: u32 = 30;
const AXIS_HEIGHT: u32 = 52;
const GROWTH_HEIGHT: u32 = 340;
const MARGIN: u32 = 24;
const LEAST_NAMES_WIDTH: u32 = 76;
const MAX_NAME_CHARS: usize = 24;
const MAX_TITLE_CHARS: usize = 72;
const SYMBOLS_ON_A_LINE: usize = 5;

/// More lines than this cannot be told apart, so only the first entrants get one.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 98, 168),
    RGBColor(204, 80, 0),
    RGBColor(0, 132, 96),
    RGBColor(168, 60, 140),
    RGBColor(30, 30, 30),
    RGBColor(150, 116, 0),
    RGBColor(40, 140, 190),
    RGBColor(190, 30, 50),
];
const GREY: RGBColor = RGBColor(110, 110, 110);
const GRID: RGBColor = RGBColor(224, 224, 224);
/// A square, a triangle, a diamond and a triangle on its tip. Each is used filled, and then hollow.
const SYMBOLS: [&[(i32, i32)]; 4] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -6), (6, 4), (-6, 4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(0, 6), (6, -4), (-6, -4)],
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

/// The figure's words, in the reader's language.
#[derive(Clone, Copy, Debug)]
pub struct Labels<'a> {
    /// Stands above the figure.
    pub title: &'a str,
    /// Names the axis of the scores. A box holds the middle half of the games, its bar is the median, its dot
    /// the mean, and its line runs from the worst game to the best.
    pub score: &'a str,
    /// Names the upright axis of the second plot.
    pub mean_length: &'a str,
    /// Names its level axis.
    pub steps: &'a str,
}

/// What both plots are drawn on, and from.
struct Plots<'a, 'b> {
    page: &'a Area<'b>,
    /// The room for the names, which is the left margin of both.
    left: u32,
    labels: &'a Labels<'a>,
    entrants: &'a [(String, &'a Sample)],
}

/// The text of an SVG file. Give the best entrant first. One with no game is left out.
pub fn svg(labels: &Labels<'_>, entrants: &[(&str, &Sample)]) -> String {
    let played = entrants.iter().filter(|(_, sample)| sample.games() > 0);
    let entrants: Vec<_> = played.map(|(name, sample)| (plain(name, MAX_NAME_CHARS), *sample)).collect();
    let mut text = String::new();
    draw(&mut text, labels, &entrants).expect("a string takes whatever is drawn");
    text
}

fn draw(text: &mut String, labels: &Labels<'_>, entrants: &[(String, &Sample)]) -> Drawn {
    let scores_height = ROW_HEIGHT * entrants.len().max(1) as u32 + AXIS_HEIGHT;
    let size = (WIDTH, TITLE_HEIGHT + scores_height + GROWTH_HEIGHT);
    let page = SVGBackend::with_string(text, size).into_drawing_area();
    page.fill(&WHITE)?;
    let centre = (WIDTH as i32 / 2, TITLE_HEIGHT as i32 / 2);
    page.draw_text(&plain(labels.title, MAX_TITLE_CHARS), &font(22, HPos::Center), centre)?;
    let (scores, growth) = page.margin(TITLE_HEIGHT, 0, 0, MARGIN).split_vertically(scores_height);
    // A Chinese character is about twice as wide as a letter.
    let width = |name: &str| name.chars().map(|letter| if letter.is_ascii() { 9 } else { 15 }).sum::<u32>();
    let left = entrants.iter().map(|(name, _)| width(name) + 40).fold(LEAST_NAMES_WIDTH, u32::max);
    let plots = Plots { page: &page, left, labels, entrants };
    draw_scores(&plots, &scores)?;
    draw_growth(&plots, &growth)?;
    Ok(page.present()?)
}

/// A box plot with a row for each entrant. Its names and symbols are the legend of both plots.
fn draw_scores(&Plots { page, left, labels, entrants }: &Plots<'_, '_>, area: &Area<'_>) -> Drawn {
    let best = entrants.iter().map(|(_, sample)| sample.quantile(1.0)).fold(5.0, f64::max);
    let rows = entrants.len().max(1) as f64;
    let mut chart = ChartBuilder::on(area)
        .margin_left(left)
        .x_label_area_size(AXIS_HEIGHT)
        .build_cartesian_2d(0.0..best * 1.04, 0.0..rows)?;
    (chart.configure_mesh().disable_y_mesh().max_light_lines(0).bold_line_style(GRID))
        .label_style(("sans-serif", 18))
        .x_labels(best.min(10.0) as usize + 1)
        .x_label_formatter(&whole)
        .x_desc(labels.score)
        .draw()?;
    for (row, (name, sample)) in entrants.iter().enumerate() {
        let at = |score: f64| chart.backend_coord(&(score, rows - row as f64 - 0.5));
        let [worst, low, median, high, best] =
            [0.0, 0.25, 0.5, 0.75, 1.0].map(|it| at(sample.quantile(it)).0);
        let (colour, (edge, y)) = (*COLOURS.get(row).unwrap_or(&GREY), at(0.0));
        let bar = |x: i32, reach: i32, width: u32| {
            PathElement::new([(x, y - reach), (x, y + reach)], colour.stroke_width(width))
        };
        page.draw(&PathElement::new([(worst, y), (best, y)], colour))?;
        for style in [WHITE.filled(), colour.mix(0.2).filled(), colour.into()] {
            page.draw(&Rectangle::new([(low, y - 9), (high, y + 9)], style))?;
        }
        for line in [bar(worst, 5, 1), bar(best, 5, 1), bar(median, 9, 3)] {
            page.draw(&line)?;
        }
        page.draw(&Circle::new(at(sample.mean_score()), 3, BLACK.filled()))?;
        page.draw_text(name, &font(18, HPos::Right), (edge - 30, y))?;
        draw_symbol(page, row, (edge - 17, y))?;
    }
    Ok(())
}

fn draw_growth(&Plots { page, left, labels, entrants }: &Plots<'_, '_>, area: &Area<'_>) -> Drawn {
    let entrants = &entrants[..entrants.len().min(COLOURS.len())];
    // A snake that circles for ever must not squeeze the others into a corner.
    let last_step = entrants.iter().map(|(_, sample)| sample.last_growth()).fold(10, u64::max);
    let lines: Vec<_> = entrants.iter().map(|(_, sample)| sample.mean_lengths(last_step)).collect();
    let longest = lines.iter().flatten().map(|(_, length)| *length).fold(10.0, f64::max);
    let mut chart = ChartBuilder::on(area)
        .margin_top(MARGIN / 2)
        .margin_bottom(MARGIN / 2)
        .margin_left(left - LEAST_NAMES_WIDTH + 10)
        .y_label_area_size(LEAST_NAMES_WIDTH - 10)
        .x_label_area_size(AXIS_HEIGHT)
        .build_cartesian_2d(0.0..last_step as f64 * 1.04, 0.0..longest * 1.06)?;
    (chart.configure_mesh().max_light_lines(0).bold_line_style(GRID))
        .label_style(("sans-serif", 18))
        .x_labels(8)
        .y_labels(8)
        .x_label_formatter(&whole)
        .y_label_formatter(&whole)
        .x_desc(labels.steps)
        .y_desc(labels.mean_length)
        .draw()?;
    for (entrant, line) in lines.iter().enumerate().rev() {
        let mut points: Vec<_> = line.iter().map(|point| chart.backend_coord(point)).collect();
        points.dedup();
        page.draw(&PathElement::new(points.clone(), COLOURS[entrant].stroke_width(2)))?;
        // Each line has its symbols at other steps, so that lines which run together show them all.
        let gap = (WIDTH - left) as i32 / SYMBOLS_ON_A_LINE as i32;
        let first = points[0].0 + gap * (entrant as i32 + 1) / (lines.len() as i32 + 1);
        let on_line = |x: i32| points.windows(2).find(|pair| pair[1].0 > x).map(|pair| (x, pair[0].1));
        let places = (first..).step_by(gap as usize).map_while(on_line).chain(points.last().copied());
        places.into_iter().try_for_each(|place| draw_symbol(page, entrant, place))?;
    }
    Ok(())
}

fn draw_symbol(page: &Area<'_>, entrant: usize, (x, y): (i32, i32)) -> Drawn {
    let Some(colour) = COLOURS.get(entrant) else { return Ok(()) };
    let corners: Vec<_> = SYMBOLS[entrant % SYMBOLS.len()].iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
    page.draw(&Polygon::new(corners.clone(), if entrant < SYMBOLS.len() { *colour } else { WHITE }))?;
    Ok(page.draw(&PathElement::new([&corners[..], &corners[..2]].concat(), colour.stroke_width(2)))?)
}

fn font(size: u32, side: HPos) -> TextStyle<'static> {
    TextStyle::from(("sans-serif", size)).pos(Pos::new(side, VPos::Center))
}

fn whole(number: &f64) -> String {
    if number.fract().abs() < 0.01 { format!("{number:.0}") } else { String::new() }
}

/// Cuts text that is long, and leaves out the characters that XML cannot hold.
fn plain(text: &str, max_chars: usize) -> String {
    let mut letters = text.chars().filter(|it| !it.is_control() && !matches!(it, '\u{FFFE}' | '\u{FFFF}'));
    let kept: String = letters.by_ref().take(max_chars).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}

#[cfg(test)]
mod tests {
    use snake_engine::{Record, Setup};

    use super::*;

    #[test]
    fn any_number_of_entrants_is_drawn_and_a_name_stays_text() {
        let mut sample = Sample::default();
        sample.add(&Record::new(Setup::new("garden".parse().unwrap())).unwrap(), 0);
        let labels = Labels { title: "", score: "得分", mean_length: "", steps: "" };
        for count in [0, 1, 40] {
            let text = svg(&labels, &vec![("<b>\u{1B}&小明", &sample); count]);
            assert_eq!(text.matches("&lt;b&gt;&amp;小明").count(), count);
            assert!(text.contains("得分") && text.trim_end().ends_with("</svg>"));
        }
    }
}
