//! The editor: a draft, the hand that changes it, and a solver that looks on.

mod analysis;
mod history;
mod stroke;

use analysis::Analysis;
use history::UndoHistory;
use snake_engine::{Cell, Direction, Game, Record};
use snake_levels::{Level, LevelDraft, LevelTerms, Mirror, Writing};
pub use stroke::DrawingTool;
use stroke::ToolStroke;

use super::my_levels::{self, LevelCard};
use super::{Next, Replay, start};
use crate::app::text::describe;
use crate::app::{Bots, Services};
use crate::session::origin;
use crate::store::{DraftText, OwnLevel, Store};

#[derive(Clone)]
pub enum EditorAction {
    Pick(DrawingTool),
    NextMirror,
    /// A finger or a button comes down, with this tool in place of the one that is picked.
    Press(Cell, Option<DrawingTool>),
    Drag(Cell),
    Release,
    /// The stroke was the start of a pinch, or the system took the finger away.
    CancelStroke,
    /// Moves the keyboard's cursor, and with `true` draws on the way.
    MoveCursor(Direction, bool),
    /// Draws under the cursor, perhaps with another tool.
    Tap(Option<DrawingTool>),
    Look(Lens),
    Undo,
    Redo,
    Resize([usize; 2]),
    Set(Box<LevelTerms>),
    TypeName(String),
    /// Takes up a map or a level that was pasted.
    Replace(Box<LevelDraft>),
    Play,
    WatchSolution,
    Save,
}

/// Which part of the board is in view.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    /// At 1, the whole board.
    pub zoom: f32,
    /// The middle of the view, in cells from the board's top left corner.
    pub centre: [f32; 2],
}

impl Lens {
    /// At the most, this many cells of the board's longer side are in view.
    const FEWEST_CELLS: f32 = 6.0;
}

/// Changes that follow each other, and are undone as one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ChangeRun {
    Resizing,
    Typing,
}

pub struct Editor {
    pub draft: LevelDraft,
    /// The draft as it will be played.
    pub picture: Game,
    pub analysis: Analysis,
    pub history: UndoHistory,
    pub tool: DrawingTool,
    pub mirror: Mirror,
    /// Shown once a key has moved it.
    pub cursor: Option<Cell>,
    pub lens: Lens,
    /// What is in the name's field, spaces and all.
    pub typed_name: Option<String>,
    /// The stroke under way, and the draft before it.
    stroke: Option<(ToolStroke, LevelDraft)>,
    run: Option<ChangeRun>,
    /// The draft as it is in the store, once it has been changed.
    stored: Option<DraftText>,
    /// The level of which this is a new version.
    original: Option<OwnLevel>,
    /// The start of the author's last try.
    trial: Option<Record>,
}

impl Editor {
    pub(super) fn new(draft: LevelDraft, solution: Option<&Record>) -> Self {
        let mut analysis = Analysis::default();
        analysis.follow(&draft);
        solution.into_iter().for_each(|solution| analysis.offer(solution));
        Self {
            picture: draft.picture(),
            draft,
            analysis,
            history: UndoHistory::default(),
            tool: DrawingTool::Wall,
            mirror: Mirror::Off,
            cursor: None,
            lens: Lens { zoom: 1.0, centre: [0.0; 2] },
            typed_name: None,
            stroke: None,
            run: None,
            stored: None,
            original: None,
            trial: None,
        }
    }

    pub(super) fn new_version(card: &LevelCard, name: &str) -> Self {
        let mut draft = LevelDraft::of(&card.level);
        if card.level.name(Writing::English).is_empty() {
            draft.set(|terms| terms.rename(name));
        }
        Self { original: Some(card.own.clone()), ..Self::new(draft, card.level.solution()) }
    }

    pub(super) fn resume(stored: DraftText) -> Option<Self> {
        let (draft, level) = (LevelDraft::from_text(&stored.text)?, Level::from_text(&stored.text).ok());
        Some(Self { stored: Some(stored), ..Self::new(draft, level.as_ref().and_then(Level::solution)) })
    }

    /// Whether a finger or a button is down.
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some() && self.cursor.is_none()
    }

    /// Whether `record` is of the author's try at the draft.
    pub fn is_tried_in(&self, record: &Record) -> bool {
        self.trial.as_ref().is_some_and(|trial| origin::are_tries_at_the_same(trial, record))
    }

    pub fn most_zoom(&self) -> f32 {
        let drawing = self.draft.drawing();
        (drawing.width().max(drawing.height()) as f32 / Lens::FEWEST_CELLS).max(1.0)
    }

    /// The view `factor` times nearer. It starts at the cursor, or else at the snake.
    pub fn zoomed(&self, factor: f32) -> Lens {
        let Cell { x, y } = self.cursor.unwrap_or(self.picture.snakes()[0].head());
        let centre =
            if self.lens.zoom > 1.0 { self.lens.centre } else { [x, y].map(|it| f32::from(it) + 0.5) };
        Lens { zoom: (self.lens.zoom * factor).clamp(1.0, self.most_zoom()), centre }
    }

    pub(in crate::app) fn apply(&mut self, action: EditorAction, services: &mut Services) -> Next {
        use EditorAction::*;
        let store = &mut services.store;
        // A stroke of the keys goes on for as long as each move draws.
        let goes_on = match action {
            Drag(_) | Press(..) | CancelStroke => self.is_drawing(),
            MoveCursor(_, draws) => draws && !self.is_drawing(),
            Look(_) => true,
            _ => false,
        };
        if !goes_on {
            self.end_stroke(store);
        }
        match action {
            Pick(tool) => self.tool = tool,
            NextMirror => {
                self.mirror = match self.mirror {
                    Mirror::Off => Mirror::Sideways,
                    Mirror::Sideways => Mirror::Upright,
                    Mirror::Upright => Mirror::Both,
                    Mirror::Both => Mirror::Off,
                }
            }
            // A browser reports a finger's press twice.
            Press(..) if goes_on => {}
            Press(cell, tool) => {
                self.cursor = None;
                self.begin_stroke(tool, cell);
            }
            Drag(cell) => self.continue_stroke(cell),
            Release => {}
            CancelStroke => {
                self.stroke.take().into_iter().for_each(|(_, before)| self.draft = before);
                self.picture = self.draft.picture();
            }
            MoveCursor(direction, draws) => self.move_cursor(direction, draws, store),
            Tap(tool) => {
                match self.cursor {
                    Some(cell) => self.begin_stroke(tool, cell),
                    None => self.cursor = Some(self.picture.snakes()[0].head()),
                }
                self.end_stroke(store);
            }
            Look(lens) => self.lens = Lens { zoom: lens.zoom.clamp(1.0, self.most_zoom()), ..lens },
            Undo | Redo => {
                let step = if matches!(action, Undo) { UndoHistory::undo } else { UndoHistory::redo };
                step(&mut self.history, &mut self.draft);
                (self.run, self.typed_name) = (None, None);
                self.take_stock(store);
            }
            Resize([width, height]) => {
                // Each size is cut from the picture as it was before the first, so shrinking too far loses nothing.
                let whole = self.history.last().filter(|_| self.run == Some(ChangeRun::Resizing));
                let resized = whole.unwrap_or(&self.draft).drawing().resized(width, height);
                self.change(Some(ChangeRun::Resizing), store, |draft| {
                    draft.draw(|drawing| *drawing = resized)
                });
            }
            Set(terms) => self.change(None, store, |draft| draft.set(|old| *old = *terms)),
            TypeName(typed) => {
                self.change(Some(ChangeRun::Typing), store, |draft| draft.set(|terms| terms.rename(&typed)));
                self.typed_name = Some(typed);
            }
            Replace(new) => {
                self.typed_name = None;
                self.change(None, store, |draft| *draft = *new);
            }
            Play => return self.with_level(services, Self::play),
            WatchSolution => {
                let par =
                    self.analysis.level().and_then(|level| origin::par(&level, services.words().new_level));
                return par.map_or(Next::Stay, |par| Replay::show(par, None, &mut services.store));
            }
            Save => return self.with_level(services, Self::save),
        }
        Next::Stay
    }

    fn begin_stroke(&mut self, tool: Option<DrawingTool>, cell: Cell) {
        if self.draft.drawing().get(cell).is_some() {
            self.stroke = Some((ToolStroke::new(tool.unwrap_or(self.tool), cell), self.draft.clone()));
            self.continue_stroke(cell);
        }
    }

    fn continue_stroke(&mut self, cell: Cell) {
        let is_on_board = self.draft.drawing().get(cell).is_some();
        let Some((stroke, before)) = self.stroke.as_mut().filter(|_| is_on_board) else { return };
        stroke.extend(cell);
        let drawn = stroke.drawn_on(before, self.mirror);
        if drawn != self.draft {
            (self.picture, self.draft) = (drawn.picture(), drawn);
        }
    }

    fn end_stroke(&mut self, store: &mut Store) {
        if let Some((_, before)) = self.stroke.take().filter(|(_, before)| *before != self.draft) {
            self.history.add(before);
            self.run = None;
            self.take_stock(store);
        }
    }

    fn move_cursor(&mut self, direction: Direction, draws: bool, store: &mut Store) {
        let from = self.cursor.unwrap_or(self.picture.snakes()[0].head());
        let (dx, dy) = direction.offset();
        let to = Cell::new(from.x.saturating_add_signed(dx), from.y.saturating_add_signed(dy));
        let to = if self.draft.drawing().get(to).is_some() { to } else { from };
        (self.cursor, self.lens.centre) = (Some(to), [to.x, to.y].map(|it| f32::from(it) + 0.5));
        if draws {
            if self.stroke.is_none() {
                self.begin_stroke(None, from);
            }
            self.continue_stroke(to);
            // No release ends such a stroke, so each of its cells is taken stock of.
            self.take_stock(store);
        }
    }

    /// Whether [`EditorAction::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.stroke.is_some()
    }

    fn change(&mut self, run: Option<ChangeRun>, store: &mut Store, change: impl FnOnce(&mut LevelDraft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft != before {
            if std::mem::replace(&mut self.run, run).is_none_or(|last| Some(last) != run) {
                self.history.add(before);
            }
            self.take_stock(store);
        }
    }

    /// Brings all that follows from the draft up to date.
    fn take_stock(&mut self, store: &mut Store) {
        self.picture = self.draft.picture();
        self.cursor.take_if(|cell| self.draft.drawing().get(*cell).is_none());
        self.lens.zoom = self.lens.zoom.min(self.most_zoom());
        self.analysis.follow(&self.draft);
        self.store_draft(store);
    }

    fn store_draft(&mut self, store: &mut Store) {
        let new = DraftText { text: self.draft.to_text(self.analysis.solution()) };
        if self.stored.as_ref() != Some(&new) {
            store.own_levels().keep_draft(&new);
            self.stored.replace(new).inspect(|old| store.own_levels().discard_draft(old));
        }
    }

    fn with_level(
        &mut self,
        services: &mut Services,
        then: fn(&mut Self, Level, &mut Services) -> Next,
    ) -> Next {
        let words = services.words();
        match self.analysis.level() {
            Some(level) => then(self, level, services),
            None => Next::tell(
                words.not_playable,
                String::from_iter(self.analysis.flaws.first().map(|it| words.say(it))),
            ),
        }
    }

    fn play(&mut self, level: Level, services: &mut Services) -> Next {
        let record = origin::level(&level, services.words().new_level, None);
        start::try_at(self.trial.insert(record).clone(), Bots::default(), services)
    }

    /// A level that plays differently is a new one beside its original, and each has its own stars.
    fn save(&mut self, level: Level, services: &mut Services) -> Next {
        let (words, store) = (services.words(), &mut services.store);
        let name = describe::level_name(words, &level, words.my_level);
        let is_named_alike = |own: &OwnLevel| describe::level_name(words, &own.level, &own.file_name) == name;
        let same = (self.original.clone().into_iter())
            .chain(store.own_levels().all().into_iter().filter(is_named_alike))
            .find(|own| own.level.essence() == level.essence());
        let free = if same.as_ref().is_some_and(is_named_alike) {
            name.clone()
        } else {
            my_levels::free_name(&name, words, store)
        };
        let has_its_name = free == name && !level.name(Writing::English).is_empty();
        let own = OwnLevel::new(if has_its_name { level } else { level.renamed(&free) }, "");
        my_levels::replace(same.as_ref(), Some(&own), store);
        self.stored.take().inspect(|stored| store.own_levels().discard_draft(stored));
        LevelCard::new(own, store).show()
    }

    /// The author's own finish counts as a solution. A try that was left is not one to come back to.
    pub(super) fn refresh(&mut self, store: &mut Store) {
        if self.trial.is_some() {
            for saved in store.saves().all().iter().filter(|saved| self.is_tried_in(&saved.record)) {
                store.saves().delete(&saved.slot);
            }
            self.trial = None;
        }
        if let Some(best) = self.analysis.level().and_then(|level| store.progress().best(&level)) {
            self.analysis.offer(&best);
        }
    }

    pub(super) fn advance(&mut self) {
        if !self.is_drawing() {
            self.analysis.think();
        }
    }

    /// Stores what the solver has found since the last change.
    pub(super) fn suspend(&mut self, store: &mut Store) {
        self.end_stroke(store);
        if self.stored.is_some() {
            self.store_draft(store);
        }
    }
}
