//! Turns the language files in `assets/text/` into the type `Words`, so that a missing phrase or a
//! wrong blank does not compile.
//!
//! `play = Play` becomes the field `words.play`, and `best = Best {score}` the method `words.best(score)`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The window's phrases, and the terminal's. These are kept apart, as the web app needs neither them nor a font for them.
const SETS: [(&str, &str); 2] = [("assets/text", "words.rs"), ("assets/text/terminal", "terminal_words.rs")];
/// The language that says which phrases there are, and the order of their blanks.
const MODEL: &str = "en";

type Phrases = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    SETS.iter().try_for_each(|(folder, file)| generate(folder, file))
}

fn generate(folder: &str, file: &str) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(tag) = name.strip_suffix(".txt").filter(|tag| !tag.starts_with('.')) {
            languages.insert(tag.to_owned(), read(&format!("{folder}/{name}"))?);
        }
    }
    let model = languages.get(MODEL).ok_or("there is no English")?;
    let mut code = type_of(model);
    let mut arms = String::new();
    for (tag, phrases) in &languages {
        compare(&format!("{folder}/{tag}.txt"), phrases, model);
        code += &value_of(tag, phrases);
        arms += &format!("{tag:?} => &{}, ", static_name(tag));
    }
    // A language that has no file here gets English.
    let choice = format!("match language.tag() {{ {arms}_ => &EN }}");
    code += &format!("impl Words {{ pub fn of(language: Language) -> &'static Self {{ {choice} }} }}\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(file), code)?)
}

fn refuse(file: &str, cause: &str) {
    println!("cargo::error={file}: {cause}");
}

fn read(file: &str) -> std::io::Result<Phrases> {
    let text = fs::read_to_string(file)?;
    let mut phrases = Phrases::new();
    let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once('=').map(|(name, phrase)| (name.trim(), phrase.trim().replace("\\n", "\n"))) {
            Some((name, _)) if phrases.contains_key(name) => {
                refuse(file, &format!("`{name}` is there twice"))
            }
            Some((name, phrase)) => _ = phrases.insert(name.to_owned(), phrase),
            None => refuse(file, &format!("`{line}` is not `name = phrase`")),
        }
    }
    Ok(phrases)
}

fn blanks(phrase: &str) -> Vec<&str> {
    phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn compare(file: &str, phrases: &Phrases, model: &Phrases) {
    for name in model.keys().chain(phrases.keys()).collect::<BTreeSet<_>>() {
        let [wanted, found] =
            [model, phrases].map(|all| all.get(name).map(|text| BTreeSet::from_iter(blanks(text))));
        match (wanted, found) {
            (_, None) => refuse(file, &format!("the phrase `{name}` is missing")),
            (None, _) => refuse(file, &format!("`{name}` is no phrase of {MODEL}.txt")),
            (Some(wanted), Some(found)) if wanted != found => {
                refuse(file, &format!("`{name}` must have the blanks {wanted:?}"));
            }
            _ => {}
        }
    }
}

fn type_of(model: &Phrases) -> String {
    let (mut fields, mut methods) = (String::new(), String::new());
    for (name, phrase) in model {
        let blanks = blanks(phrase);
        fields += &format!("    {}{name}: &'static str,\n", if blanks.is_empty() { "pub " } else { "" });
        if !blanks.is_empty() {
            let parameters: Vec<_> = blanks.iter().map(|blank| format!("{blank}: impl Display")).collect();
            let values: Vec<_> = blanks.iter().map(|blank| format!("({blank:?}, &{blank})")).collect();
            let (parameters, values) = (parameters.join(", "), values.join(", "));
            methods += &format!("    /// {phrase:?}\n    pub fn {name}(&self, {parameters}) -> String {{\n");
            methods += &format!("        fill(self.{name}, &[{values}])\n    }}\n");
        }
    }
    format!("/// One language's phrases.\npub struct Words {{\n{fields}}}\nimpl Words {{\n{methods}}}\n")
}

fn value_of(tag: &str, phrases: &Phrases) -> String {
    let fields: Vec<_> = phrases.iter().map(|(name, phrase)| format!("    {name}: {phrase:?},\n")).collect();
    format!("static {}: Words = Words {{\n{}}};\n", static_name(tag), fields.concat())
}

/// `zh-Hans.txt` becomes `static ZH_HANS`.
fn static_name(tag: &str) -> String {
    tag.replace('-', "_").to_uppercase()
}
