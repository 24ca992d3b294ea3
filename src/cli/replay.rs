//! `snake replay`.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use snake_engine::Record;
use snake_match::{Opinion, Retrace};

use super::args::{Moment, ReplayOptions};
use super::failure_report::FailureReport;
use super::language::{language, settings, words};
use super::terminal::{CommandError, Output, counted, tame};
use super::{OpenWindow, files, output_file, report, window};
use crate::app::{Bots, Launch, Opening};
use crate::bots::{self, Computer};
use crate::session::{Timeline, fatal_step};
use crate::settings::Language;
use crate::store::Store;
use crate::ui::picture::{Camera, Film};

pub(super) fn replay(
    options: &ReplayOptions,
    language: Option<Language>,
    out: &mut Output,
    open_window: OpenWindow,
) -> Result<(), CommandError> {
    let record = files::record(&options.game)?;
    if options.code {
        return out.line(record.to_code());
    }
    let subject = Subject::new(Store::open().upgrade(record), options)?;
    let (record, step) = (subject.timeline.record(), options.step.map(|it| subject.step(it)).transpose()?);
    if options.watch {
        let (record, pilot) = (Box::new(record.clone()), options.pilot.clone());
        let bots =
            Bots { pilot: subject.pilot.and_then(Computer::program).cloned().map(Rc::new), rival: None };
        let opening = match (&pilot, step, options.snake) {
            (None, None, None) => Opening::Watch(record),
            _ => Opening::Examine { record, step: step.unwrap_or(0), snake: subject.snake, pilot },
        };
        return window::show(Launch { opening, language, bots }, open_window);
    }
    let done = match (options, step) {
        (ReplayOptions { gif: Some(file), from, to, .. }, _) => subject.write_gif(file, *from, *to, out),
        (ReplayOptions { png: Some(file), .. }, _) => subject.write_png(file, step, out),
        (_, Some(step)) if options.style.json => subject.print_turn(step, out),
        (_, Some(step)) => subject.print_position(step, out),
        (ReplayOptions { pilot: Some(pilot), .. }, None) => subject.print_differences(pilot.name(), out),
        (_, None) => out.line(report::result(&record.replay(), record, None, options.style)),
    };
    let done = done.and(out.flush());
    // The end of this program would kill a bot that is still exiting.
    bots::wait_for_dropped_bots(Duration::MAX);
    done
}

/// The game, the snake in it that is examined, and the computer that is asked about it.
struct Subject<'a> {
    timeline: Timeline,
    snake: usize,
    pilot: Option<&'a Computer>,
}

impl<'a> Subject<'a> {
    fn new(record: Record, options: &'a ReplayOptions) -> Result<Self, CommandError> {
        let (pilot, steerers) = (options.pilot.as_ref(), record.steerers());
        let own = pilot.map(|pilot| pilot.snake_in(&record));
        let snake = options.snake.map(|number| usize::from(number) - 1).or(own).unwrap_or(0);
        if snake >= steerers.len() {
            let snakes = counted(steerers.len() as u64, "snake");
            return Err(CommandError::Refused(format!(
                "--snake is {}, but the game has {snakes}",
                snake + 1
            )));
        }
        Ok(Self { timeline: Timeline::new(record), snake, pilot })
    }

    fn step(&self, moment: Moment) -> Result<u64, CommandError> {
        let (last, refuse) = (self.timeline.steps(), CommandError::Refused);
        match moment {
            Moment::After(step) if step <= last => Ok(step),
            Moment::After(step) => {
                Err(refuse(format!("the game has {}, and no step {step}", counted(last, "step"))))
            }
            Moment::Fatal => fatal_step(&self.timeline, self.snake)
                .ok_or_else(|| refuse("no snake crashed in this game, so it has no fatal step".to_owned())),
        }
    }

    /// Hands `take` the pilot's opinions up to the step `last`, if there is a pilot. Its failure is the error.
    fn review(&self, last: u64, mut take: impl FnMut(Opinion)) -> Result<(), CommandError> {
        let (Some(pilot), record, mut failure) = (self.pilot, self.timeline.record(), None) else {
            return Ok(());
        };
        let take = |opinion: Opinion| {
            failure = FailureReport::of_opinion(&opinion, pilot.name(), record.setup().seed);
            take(opinion);
        };
        bots::review(pilot, record, self.snake, |step| step <= last, take);
        failure.map_or(Ok(()), |report| Err(report.to_error(record.moves().len() > 1)))
    }

    /// The pilot's opinion at `step`, or else the last one before.
    fn last_opinion(&self, step: u64) -> Result<Option<Opinion>, CommandError> {
        let mut last = None;
        self.review(step, |opinion| last = Some(opinion))?;
        Ok(last)
    }

    fn print_turn(&self, step: u64, out: &mut Output) -> Result<(), CommandError> {
        let mut walk = Retrace::new(self.timeline.record());
        while walk.game().steps() < step && walk.step() {}
        if !walk.is_to_move(self.snake) {
            let cause =
                format!("snake {} has no turn at step {step}, as its game is over by then", self.snake + 1);
            return Err(CommandError::Refused(cause));
        }
        out.text(&String::from_utf8_lossy(&walk.turn(self.snake).line()))
    }

    fn print_position(&self, step: u64, out: &mut Output) -> Result<(), CommandError> {
        out.line(report::position(&self.timeline.at(step), self.timeline.record()))?;
        let opinion = self.last_opinion(step)?.filter(|opinion| opinion.step == step);
        let (Some(opinion), Some(name)) = (opinion, self.pilot.map(Computer::name)) else { return Ok(()) };
        out.line(move_in_words(&opinion, name))?;
        let time = opinion.thought.map(|time| words().thought(format!("{:.3}", 1000.0 * time.as_secs_f64())));
        let workings = opinion.workings.unwrap_or_default();
        let log = workings.log.iter().map(|line| format!("| {line}"));
        let mut lines =
            time.into_iter().chain([workings.say].into_iter().filter(|it| !it.is_empty())).chain(log);
        lines.try_for_each(|line| out.line(format!("  {}", tame(&line))))
    }

    fn print_differences(&self, name: &str, out: &mut Output) -> Result<(), CommandError> {
        let (words, mut moves, mut others, mut printed) = (words(), 0, 0, Ok(()));
        self.review(u64::MAX, |opinion| {
            moves += u64::from(opinion.played.is_some());
            if opinion.differs() && opinion.answer.is_ok() && printed.is_ok() {
                (others, printed) = (others + 1, out.line(move_in_words(&opinion, name)));
            }
        })?;
        printed?;
        out.line(tame(&if others == 0 {
            words.same_moves(name)
        } else {
            words.other_moves(name, others, moves)
        }))?;
        fatal_step(&self.timeline, self.snake).map_or(Ok(()), |step| out.line(words.fatal_step(step)))
    }

    /// With no `step`, it shows the end, or the last position on which the pilot has something to draw.
    fn write_png(&self, file: &Path, step: Option<u64>, out: &mut Output) -> Result<(), CommandError> {
        output_file::check_picture(file, "png")?;
        let opinion = self.last_opinion(step.unwrap_or(u64::MAX))?;
        let step = step.or(opinion.as_ref().map(|it| it.step)).unwrap_or(self.timeline.steps());
        let png = self.camera().png(step, opinion.as_ref().filter(|opinion| opinion.step == step));
        write(file, &png, out)
    }

    fn write_gif(
        &self,
        file: &Path,
        from: Option<Moment>,
        to: Option<Moment>,
        out: &mut Output,
    ) -> Result<(), CommandError> {
        let first = from.map_or(Ok(0), |from| self.step(from))?;
        let last = to.map_or(Ok(self.timeline.steps()), |to| self.step(to))?;
        if first > last {
            return Err(CommandError::Refused(format!("--from is {first}, which is after --to, {last}")));
        }
        output_file::check_picture(file, "gif")?;
        let mut opinions = BTreeMap::new();
        self.review(last, |mut opinion| {
            if Film::may_show(&(first..=last), opinion.step) {
                opinion.workings.iter_mut().for_each(|workings| workings.log.clear());
                opinions.insert(opinion.step, opinion);
            }
        })?;
        write(file, &Film::new(self.camera(), first..=last, opinions).finish(), out)
    }

    fn camera(&self) -> Camera {
        let camera = Camera::new(self.timeline.record().clone(), settings(), language());
        if self.pilot.is_some_and(|pilot| pilot.program().is_some()) {
            camera.use_system_fonts();
        }
        camera
    }
}

fn write(file: &Path, picture: &[u8], out: &mut Output) -> Result<(), CommandError> {
    output_file::write(file, picture, &output_file::may_replace_picture)?;
    // Nothing may follow a picture that went into a pipe.
    if file.is_file() { out.line(tame(&words().wrote(file.display()))) } else { Ok(()) }
}

fn move_in_words(opinion: &Opinion, name: &str) -> String {
    let (step, now) = (opinion.step, opinion.answer.as_ref().map_or('?', |now| now.letter()));
    tame(&match opinion.played.filter(|_| opinion.differs()) {
        Some(played) => words().moves_otherwise(step, name, now, played.letter()),
        None => words().moves_now(step, name, now),
    })
}
