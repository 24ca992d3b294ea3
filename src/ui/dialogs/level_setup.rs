//! The setup of the level in the editor: all that is not drawn.

use eframe::egui::Rect;
use snake_engine::{MAX_SNAKES, Map, Rule, Speed};
use snake_levels::{Goal, LevelTerms, Measure, StarLimits, World};
use snake_pilot::Kind;

use super::Sheet;
use crate::app::screens::Editor;
use crate::app::text::describe;
use crate::app::{Command, EditorAction, Screen};
use crate::ui::rule_rows;
use crate::ui::style::Icon;
use crate::ui::widgets::{Canvas, Cut, GAP, Picker, Row, TARGET, row, switch, text_field};

const PICTURE: f32 = 110.0;

pub fn draw(canvas: &mut Canvas<'_>, window: Rect) {
    let Screen::Editor(editor) = canvas.app.screen() else { return };
    let (words, terms) = (canvas.words, editor.draft.terms());
    let groups = [
        goal_rows(canvas, editor),
        board_rows(canvas, editor),
        rows_of_rules(canvas, terms),
        star_rows(canvas, editor),
    ];
    let rows = groups.iter().map(Vec::len).sum::<usize>();
    let height = (1 + rows) as f32 * TARGET + groups.len() as f32 * GAP + PICTURE;
    Sheet::padded(window, words.level_setup, 420.0, GAP).draw(canvas, height, |canvas, mut rect| {
        let name =
            editor.typed_name.clone().unwrap_or_else(|| describe::name_in(words, &terms.names).to_owned());
        let on_change = |typed| Command::Editor(EditorAction::TypeName(typed));
        text_field(
            canvas,
            rect.cut_top(TARGET),
            [words.name; 2],
            &name,
            LevelTerms::LONGEST_NAME,
            on_change,
            on_change,
        );
        for (index, group) in groups.into_iter().enumerate() {
            row(canvas, rect.cut_top(GAP), Row::Separator);
            // The sheet hides the board, whose size and world are set next.
            if index == 1 {
                canvas.picture(&editor.picture, rect.cut_top(PICTURE).shrink(4.0), terms.world);
            }
            group.into_iter().for_each(|it| row(canvas, rect.cut_top(TARGET), it));
        }
    });
}

fn set(terms: &LevelTerms, change: impl FnOnce(&mut LevelTerms)) -> Command {
    let mut terms = Box::new(terms.clone());
    change(&mut terms);
    Command::Editor(EditorAction::Set(terms))
}

/// A number between two arrows. The larger it is, the larger its steps.
fn number(icon: Icon, label: &str, value: u64, least: u64, command: impl Fn(u64) -> Command) -> Row {
    let stride = |value| match value {
        ..30 => 1,
        30..100 => 5,
        _ => 20,
    };
    let (down, up) = (stride(value.saturating_sub(1)), stride(value));
    let steps = [value.saturating_sub(1) / down * down, (value / up).saturating_add(1).saturating_mul(up)];
    Row::Picker(icon, Picker::between(label, value.to_string(), steps.map(|it| command(it.max(least)))))
}

fn goal_rows(canvas: &Canvas<'_>, editor: &Editor) -> Vec<Row> {
    let (words, terms) = (canvas.words, editor.draft.terms());
    let (eat, shown) = match terms.goal {
        Goal::Eat(_) => (terms.goal, words.kind_eat),
        Goal::Fill => (editor.draft.all_apples(), words.kind_fill),
        Goal::Outlast => (editor.draft.all_apples(), words.kind_outlast),
    };
    let set_goal = |goal| set(terms, |terms| terms.goal = goal);
    let goal = Picker::new(words.goal, shown, &[eat, Goal::Fill, Goal::Outlast], &terms.goal, set_goal);
    let mut rows = vec![Row::Picker(Icon::FLAG, goal)];
    match terms.goal {
        Goal::Eat(count) => {
            rows.push(number(Icon::RING, words.apples_to_eat, count.into(), 1, |count| {
                set_goal(Goal::Eat(count as u32))
            }));
        }
        Goal::Fill => {}
        Goal::Outlast => {
            let (count, kind) = (terms.rivals.len(), terms.rivals.first().copied().unwrap_or(Kind::Rookie));
            let seat = |count, kind| set(terms, |terms| terms.rivals = vec![kind; count]);
            let counts = Vec::from_iter(1..MAX_SNAKES);
            let rivals =
                Picker::new(words.rivals, count.to_string(), &counts, &count, |count| seat(count, kind));
            let strength = Picker::new(words.rival_strength, words.say(&kind), Kind::RIVALS, &kind, |kind| {
                seat(count, kind)
            });
            rows.extend([Row::Picker(Icon::AUTOPILOT, rivals), Row::Picker(Icon::gauge(5), strength)]);
        }
    }
    rows.push(switch(
        Icon::STEP_FORWARD,
        words.puzzle_switch,
        "",
        terms.is_puzzle,
        set(terms, |terms| terms.is_puzzle ^= true),
    ));
    if !terms.is_puzzle {
        let set_speed = |speed| set(terms, |terms| terms.speed = speed);
        let speed =
            Picker::new(words.speed, words.say(&terms.speed), &Speed::LEVELS, &terms.speed, set_speed);
        rows.push(Row::Picker(Icon::gauge(3), speed));
    }
    rows
}

fn board_rows(canvas: &Canvas<'_>, editor: &Editor) -> Vec<Row> {
    let (words, terms, drawing) = (canvas.words, editor.draft.terms(), editor.draft.drawing());
    let (width, height, least) = (drawing.width(), drawing.height(), *Map::SIDES.start() as u64);
    let resize = |sides| Command::Editor(EditorAction::Resize(sides));
    let set_world = |world| set(terms, |terms| terms.world = world);
    vec![
        number(Icon::WRAP, words.width, width as u64, least, |side| resize([side as usize, height])),
        number(Icon::CORNERS, words.height, height as u64, least, |side| resize([width, side as usize])),
        Row::Picker(
            Icon::GLOBE,
            Picker::new(words.world, words.say(&terms.world), &World::ALL, &terms.world, set_world),
        ),
    ]
}

fn rows_of_rules(canvas: &Canvas<'_>, terms: &LevelTerms) -> Vec<Row> {
    let of_rule = |&rule: &Rule| {
        let set_rule = |value| set(terms, |terms| terms.rules = terms.rules.with(rule, value));
        rule_rows::row_of(canvas.words, rule, terms.rules.get(rule), set_rule)
    };
    let seed =
        number(Icon::DICE, canvas.words.seed, terms.seed, 0, |seed| set(terms, |terms| terms.seed = seed));
    Rule::ALL.iter().map(of_rule).chain([seed]).collect()
}

fn star_rows(canvas: &Canvas<'_>, editor: &Editor) -> Vec<Row> {
    let (words, terms) = (canvas.words, editor.draft.terms());
    let by_steps = Measure::of(terms.goal) == Measure::Steps;
    let set_stars = |stars| set(terms, |terms| terms.stars = stars);
    let Some(StarLimits { two, three }) = terms.stars else {
        let gauge = editor.analysis.level().and_then(|level| level.gauge(&editor.picture));
        let (two, three) = gauge.map_or(if by_steps { (30, 20) } else { (5, 10) }, |it| (it.two, it.three));
        return vec![switch(
            Icon::STAR,
            words.stars_by_par,
            "",
            true,
            set_stars(Some(StarLimits { two, three })),
        )];
    };
    // One limit pushes the other along, so that three stars are never easier than two.
    let [harder, easier]: [fn(u64, u64) -> u64; 2] =
        if by_steps { [u64::min, u64::max] } else { [u64::max, u64::min] };
    let unit = if by_steps { words.most_steps } else { words.least_score };
    vec![
        switch(Icon::STAR, words.stars_by_par, "", false, set_stars(None)),
        number(Icon::STAR, &words.stars_limit(2, unit), two, 1, |two| {
            set_stars(Some(StarLimits { two, three: harder(two, three) }))
        }),
        number(Icon::STAR, &words.stars_limit(3, unit), three, 1, |three| {
            set_stars(Some(StarLimits { two: easier(two, three), three }))
        }),
    ]
}
