//! Writes the man pages and shell completions, for `cargo xtask dist`, under the `share` folder given.

use std::{env, fs, io, path::PathBuf};

use clap_complete::Shell;

fn main() -> io::Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder"))?);
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));

    clap_mangen::generate_to(snake::cli::command(), folder("man/man1")?)?;
    for (shell, place, name) in [
        (Shell::Bash, "bash-completion/completions", "snake"),
        (Shell::Fish, "fish/vendor_completions.d", "snake.fish"),
        (Shell::Zsh, "zsh/vendor-completions", "_snake"),
    ] {
        let mut script = fs::File::create(folder(place)?.join(name))?;
        clap_complete::generate(shell, &mut snake::cli::command(), "snake", &mut script);
    }
    Ok(())
}
