//! Measures the shipped program on a virtual screen, side by side with GNOME's snake game.

mod process;
mod screen;

use std::{
    env,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use serde_json::Value;

use self::{
    process::Process,
    screen::{Screen, wait_for},
};
use crate::{dist, shell};

const NIBBLES: &str = "/usr/games/gnome-nibbles";
const LAUNCHES: usize = 11;
const KEY_PRESSES: u64 = 61;
const STEP_MILLIS: u64 = 50;
const TIMED_STEPS: u64 = 60_000 / STEP_MILLIS;

pub fn run() -> Result<()> {
    anyhow::ensure!(Path::new(NIBBLES).exists(), "the comparison needs: apt install gnome-nibbles xvfb");
    let snake = env::var_os("SNAKE").map_or_else(dist::binary, |path| Ok(PathBuf::from(path)))?;
    let screen = Screen::start()?;
    side_by_side(&screen, [&snake, Path::new(NIBBLES)])?;
    idle_screens(&screen, &snake)?;
    key_to_picture(&screen, &snake)?;
    step_timing(&screen, &snake)
}

/// A program with no saved data, and no desktop services to wait for.
fn alone(screen: &Screen, program: &Path, options: &str) -> Result<Command> {
    let home = shell::target_dir().join("compare");
    shell::make_empty(&home.join("data"))?;
    let mut command = Command::new(program);
    command.args(options.split_whitespace()).env_clear().env("DISPLAY", &screen.display);
    command.env("HOME", &home).env("XDG_DATA_HOME", home.join("data")).env("LANG", "C.UTF-8");
    command.envs([
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ("GSETTINGS_BACKEND", "memory"),
        ("NO_AT_BRIDGE", "1"),
    ]);
    Ok(command)
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The value that this part of the values do not exceed.
fn quantile(values: impl IntoIterator<Item = f64>, part: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * part) as usize]
}

fn side_by_side(screen: &Screen, programs: [&Path; 2]) -> Result<()> {
    let mut launches = [Vec::new(), Vec::new()];
    // In turns, so that both meet the same load.
    for _ in 0..LAUNCHES {
        for (program, launches) in programs.iter().zip(&mut launches) {
            let mut command = alone(screen, program, "")?;
            let start = Instant::now();
            let process = Process::start(&mut command)?;
            let window = screen.next_window()?;
            let to_window = millis(start.elapsed());
            let is_drawn = |pixels: Vec<u8>| pixels.chunks(4).any(|pixel| pixel[..3] != [0; 3]);
            wait_for("a picture", || Ok(is_drawn(screen.sample(window)?).then_some(())))?;
            let to_picture = millis(start.elapsed());
            thread::sleep(Duration::from_secs(1));
            launches.push([to_window, to_picture, process.resident_megabytes()?]);
        }
    }
    println!("{:28}{:>8}{:>10}{:>8}", format!("median of {LAUNCHES}"), "snake", "nibbles", "ratio");
    let rows = ["launch to window, ms", "launch to picture, ms", "resident memory, MB"];
    for (row, name) in rows.into_iter().enumerate() {
        let [ours, theirs] =
            launches.each_ref().map(|all| quantile(all.iter().map(|launch| launch[row]), 0.5));
        println!("{name:28}{ours:8.0}{theirs:10.0}{:8.2}", ours / theirs);
    }
    Ok(())
}

fn idle_screens(screen: &Screen, snake: &Path) -> Result<()> {
    let cases = [
        ("nibbles, start screen", Path::new(NIBBLES), ""),
        ("snake, start screen", snake, ""),
        ("snake, paused", snake, "dp"),
        ("snake, game over", snake, "w"),
    ];
    for (name, program, keys) in cases {
        let process = Process::start(&mut alone(screen, program, "")?)?;
        screen.next_window()?;
        for key in keys.chars() {
            thread::sleep(Duration::from_millis(500));
            screen.press(key)?;
        }
        println!("idle CPU of {name}: {:.1}%", process.idle_cpu_percent()?);
    }
    Ok(())
}

/// A turn is hard to tell from the glide, so this times G, which shows the grid and takes the same path.
fn key_to_picture(screen: &Screen, snake: &Path) -> Result<()> {
    let _process = Process::start(&mut alone(screen, snake, "--wrap --seed 1 --speed 2000")?)?;
    let window = screen.next_window()?;
    for (key, state) in [(' ', "waiting"), ('d', "in play")] {
        thread::sleep(Duration::from_millis(500));
        screen.press(key)?;
        let mut delays = Vec::new();
        for press in 0..KEY_PRESSES {
            // Uneven pauses meet every part of a frame.
            thread::sleep(Duration::from_millis(200 + press));
            let before = screen.sample(window)?;
            screen.press('g')?;
            let start = Instant::now();
            wait_for("the grid", || Ok((screen.sample(window)? != before).then_some(())))?;
            delays.push(millis(start.elapsed()));
        }
        let [median, high] = [0.5, 0.95].map(|part| quantile(delays.clone(), part));
        println!("key to picture, {state}: median {median:.1} ms, 95th percentile {high:.1} ms");
    }
    Ok(())
}

/// How far from its due time each step is drawn, over a minute.
fn step_timing(screen: &Screen, snake: &Path) -> Result<()> {
    let mut command = alone(screen, snake, &format!("--pilot expert --seed 1 --speed {STEP_MILLIS}"))?;
    let mut process = Process::start(command.env("SNAKE_PRINT_STATUS", "1").stdout(Stdio::piped()))?;
    let statuses = BufReader::new(process.stdout()?).lines();
    screen.next_window()?;

    let mut drawn: Vec<(u64, Instant)> = Vec::new();
    let mut has_started = false;
    for line in statuses {
        let now = Instant::now();
        let status: Value = serde_json::from_str(&line?)?;
        if status["screen"] == "home" && !std::mem::replace(&mut has_started, true) {
            screen.press(' ')?;
        }
        // The first steps share their frames with the making of the screen's glyphs.
        let Some(step) = status["steps"].as_u64().and_then(|steps| steps.checked_sub(20)) else { continue };
        if drawn.last().is_none_or(|(last, _)| step > *last) {
            drawn.push((step, now));
        }
        if step >= TIMED_STEPS || status["phase"] == "over" {
            break;
        }
    }
    let (&(first, start), &(last, end)) = drawn.first().zip(drawn.last()).context("the game never ran")?;
    let errors = drawn
        .iter()
        .map(|(step, time)| (millis(*time - start) - ((step - first) * STEP_MILLIS) as f64).abs());
    println!(
        "{} steps of {STEP_MILLIS} ms took {:.0} ms; 95% were within {:.1} ms of their time",
        last - first,
        millis(end - start),
        quantile(errors, 0.95),
    );
    Ok(())
}
