//! `snake new-bot`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::language::{language, words};
use super::output_file;
use super::terminal::{CommandError, Output, tame};
use crate::bots::JAVA_TURN;
use crate::settings::Language;

const STARTERS: [(&str, &str); 3] = [
    ("py", include_str!("../../examples/bots/starter.py")),
    ("java", include_str!("../../examples/bots/Starter.java")),
    ("js", include_str!("../../examples/bots/starter.js")),
];

const PYTHON_LESSON: [(&str, &str); 5] = [
    ("step1_safe.py", include_str!("../../examples/lesson/step1_safe.py")),
    ("step2_greedy.py", include_str!("../../examples/lesson/step2_greedy.py")),
    ("step3_bfs.py", include_str!("../../examples/lesson/step3_bfs.py")),
    ("step4_tail.py", include_str!("../../examples/lesson/step4_tail.py")),
    ("step5_lanes.py", include_str!("../../examples/lesson/step5_lanes.py")),
];

const JAVA_LESSON: [(&str, &str); 6] = [
    ("Step1Safe.java", include_str!("../../examples/lesson-java/Step1Safe.java")),
    ("Step2Greedy.java", include_str!("../../examples/lesson-java/Step2Greedy.java")),
    ("Step3Bfs.java", include_str!("../../examples/lesson-java/Step3Bfs.java")),
    ("Step4Tail.java", include_str!("../../examples/lesson-java/Step4Tail.java")),
    ("Step5Lanes.java", include_str!("../../examples/lesson-java/Step5Lanes.java")),
    ("Turn.java", JAVA_TURN),
];

const TRANSLATIONS: &str = include_str!("../../examples/translations.txt");

/// Modules that bots import, by themselves or through another one.
const PYTHON_MODULES: &[&str] =
    &["collections", "copy", "enum", "heapq", "json", "operator", "queue", "random", "re", "types", "typing"];

pub(super) fn write_starter(file: &Path, out: &mut Output) -> Result<(), CommandError> {
    let has_ending = |ending: &str| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let Some(&(ending, starter)) = STARTERS.iter().find(|(ending, _)| has_ending(ending)) else {
        let cause = "the name must end in .py, .java or .js, which picks the language";
        return Err(CommandError::bad_file(file, cause));
    };
    // Python looks beside a script before it looks in its library.
    if let Some(module) = PYTHON_MODULES.iter().find(|module| file.ends_with(format!("{module}.py"))) {
        let cause =
            format!("this name hides Python's own `{module}` from every bot in its folder; pick another");
        return Err(CommandError::bad_file(file, cause));
    }
    let text = if ending == "java" { whole_java_bot(starter, file) } else { starter.to_owned() };
    output_file::write(file, translated(&text, language()), &output_file::never)?;
    out.line(tame(&words().wrote(file.display())))?;
    suggest(file, out)
}

/// A step that is there already is kept, as its owner may have changed it.
pub(super) fn write_lesson(folder: &Path, in_java: bool, out: &mut Output) -> Result<(), CommandError> {
    fs::create_dir_all(folder).map_err(|error| output_file::cannot_write(folder, error))?;
    let lesson: &[_] = if in_java { &JAVA_LESSON } else { &PYTHON_LESSON };
    for (name, text) in lesson {
        let file = folder.join(name);
        let shown = tame(&file.display().to_string());
        if file.exists() {
            out.line(words().kept(shown))?;
        } else {
            output_file::write(&file, translated(text, language()), &output_file::never)?;
            out.line(words().wrote(shown))?;
        }
    }
    suggest(&folder.join(lesson[0].0), out)
}

/// The starter with `Turn` and its helpers as nested classes. So the file works alone, and clashes with no
/// other in its folder.
fn whole_java_bot(starter: &str, file: &Path) -> String {
    let is_import = |line: &&str| line.starts_with("import ");
    let imports: BTreeSet<_> = starter.lines().chain(JAVA_TURN.lines()).filter(is_import).collect();
    let nested = |line: &str| match line {
        "" => "\n".to_owned(),
        _ if line.starts_with("class ") || line.starts_with("enum ") => format!("    static {line}\n"),
        _ => format!("    {line}\n"),
    };
    let helpers: String = JAVA_TURN.lines().skip_while(is_import).map(nested).collect();
    let own = starter.trim_end().trim_end_matches('}');
    let own = own.replacen("import java.io.IOException;", &Vec::from_iter(imports).join("\n"), 1);
    format!("{}{helpers}}}\n", own.replace("Starter", &class_name(file)))
}

/// The file's name, as an IDE expects, unless that is no name for a class or is one that the code needs.
fn class_name(file: &Path) -> String {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let is_needed = JAVA_TURN.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == name);
    // Java's own words all begin with a small letter.
    if name.starts_with(char::is_uppercase) && !is_needed { name } else { format!("Bot_{name}") }
}

/// Each entry has a line for each [`Writing`](snake_levels::Writing).
fn translations() -> Vec<[&'static str; 3]> {
    let lines = TRANSLATIONS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    Vec::from_iter(lines).as_chunks().0.to_vec()
}

/// An example with its comments, and what it says, in `language`.
fn translated(example: &str, language: Language) -> String {
    translations()
        .iter()
        .fold(example.to_owned(), |text, entry| text.replace(entry[0], entry[language.writing() as usize]))
}

fn suggest(bot: &Path, out: &mut Output) -> Result<(), CommandError> {
    let name = tame(&bot.display().to_string());
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name };
    out.line(words().try_it)?;
    out.line(format!("  snake --pilot {word}\n  snake run --pilot {word} --games 100"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_comment_is_translated_and_every_translation_is_used() {
        let examples = STARTERS.iter().chain(&PYTHON_LESSON).chain(&JAVA_LESSON).map(|(_, text)| *text);
        let examples = Vec::from_iter(examples).join("\n");
        assert_eq!(translations().iter().find(|entry| !examples.contains(entry[0])), None);
        for language in [Language::Simplified, Language::Traditional] {
            let is_english = |line: &&str| {
                let is_comment =
                    ["# ", "//", "/**", "\"\"\""].iter().any(|mark| line.trim().starts_with(mark));
                is_comment && line.is_ascii() && line.contains('.')
            };
            assert_eq!(translated(&examples, language).lines().find(is_english), None);
        }
    }

    #[test]
    fn a_class_has_its_files_name_where_java_allows() {
        let names = ["MyBot", "Snake", "new", "2 bots", "小蛇"].map(|it| class_name(Path::new(it)));
        assert_eq!(names, ["MyBot", "Bot_Snake", "Bot_new", "Bot_2_bots", "Bot___"]);
    }
}
