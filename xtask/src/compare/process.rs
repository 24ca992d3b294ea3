//! A running program, as Linux accounts for it.

use std::{
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use crate::shell;

/// /proc counts CPU time in hundredths of a second, so over one second a tick is one per cent.
const IDLE_SECONDS: u32 = 10;

/// Ends when it is dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let program = command.get_program().display().to_string();
        command.stderr(Stdio::null()).spawn().map(Self).with_context(|| format!("is {program} installed?"))
    }

    pub fn stdout(&mut self) -> Result<ChildStdout> {
        self.0.stdout.take().context("the output is not piped")
    }

    pub fn resident_megabytes(&self) -> Result<f64> {
        let status = shell::read_text(format!("/proc/{}/status", self.0.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("the program has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    /// Watches it for a while, once its animations have had time to end.
    pub fn idle_cpu_percent(&self) -> Result<f64> {
        thread::sleep(Duration::from_secs(10));
        let before = self.cpu_ticks()?;
        thread::sleep(Duration::from_secs(IDLE_SECONDS.into()));
        Ok((self.cpu_ticks()? - before) / f64::from(IDLE_SECONDS))
    }

    fn cpu_ticks(&self) -> Result<f64> {
        let stat = shell::read_text(format!("/proc/{}/stat", self.0.id()))?;
        let (_, after_name) = stat.rsplit_once(')').context("/proc has a new format")?;
        let user_and_system = after_name.split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| Ok(ticks.parse::<f64>()?)).sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
