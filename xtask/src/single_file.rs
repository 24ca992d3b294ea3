//! Folds the web app into one page, which plays from a disk.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::web::{Files, gzip};

pub const ENTRY: &str = "single.js";
/// What lies between these in index.html refers to the site's other files.
const SITE_ONLY: [&str; 2] = ["<!-- site only -->", "<!-- end -->"];

pub fn page(index: &str, code: &Files, icon: &[u8], licences: &str) -> Result<String> {
    let icon = format!("\"data:image/svg+xml;base64,{}\"", BASE64_STANDARD.encode(icon));
    let page = without_site_parts(index)?.replace("\"icon.svg\"", &icon);
    let mut script = String::new();
    join_modules(ENTRY, code, &mut BTreeSet::new(), &mut script)?;
    // The scripts come first, so that a copy that was cut short can still say so.
    let parts = format!(
        "<script type=\"module\">\n{}</script>\n\
         <pre id=\"licences\" hidden>\n{}</pre>\n\
         <script id=\"packed\" type=\"application/gzip\">{}</script>\n</body>",
        inline(&script)?,
        licences.replace('&', "&amp;").replace('<', "&lt;"),
        BASE64_STANDARD.encode(gzip(&code["snake_bg.wasm"])?),
    );
    Ok(page.replace("</body>", &parts))
}

/// A script that can stand between `<script>` tags.
pub fn inline(script: &str) -> Result<&str> {
    match ["</script", "<!--"].into_iter().find(|mark| script.to_ascii_lowercase().contains(mark)) {
        Some(mark) => bail!("a script that holds {mark} cannot be written into a page"),
        None => Ok(script),
    }
}

fn without_site_parts(index: &str) -> Result<String> {
    let [start, end] = SITE_ONLY;
    let mut pieces = index.split(start);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        page += piece.split_once(end).with_context(|| format!("index.html lacks an {end}"))?.1.trim_start();
    }
    Ok(page)
}

/// Appends a module after those that it imports, as a page on a disk may import nothing.
///
/// They come to share one scope. Should two use the same name, the page's tests fail on a syntax error.
fn join_modules(name: &str, code: &Files, joined: &mut BTreeSet<String>, script: &mut String) -> Result<()> {
    if !joined.insert(name.to_owned()) {
        return Ok(());
    }
    let mut body = String::new();
    for line in str::from_utf8(code.get(name).with_context(|| format!("there is no {name}"))?)?.lines() {
        if line.starts_with("import ") {
            let import = line.split_once(" from './").filter(|(names, _)| !names.contains(" as "));
            let file = import.and_then(|(_, file)| file.strip_suffix("';"));
            let file = file.with_context(|| format!("{name}: only plain imports can be joined: {line}"))?;
            join_modules(file, code, joined, script)?;
        } else if line == "export { initSync, __wbg_init as default };" {
            body += "const init = __wbg_init;\n";
        } else {
            body += line.strip_prefix("export ").unwrap_or(line);
            body.push('\n');
        }
    }
    *script += &body;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(modules: &[(&str, &str)]) -> Result<String> {
        let code = modules.iter().map(|&(name, text)| (name.to_owned(), text.into())).collect();
        let mut script = String::new();
        join_modules("a.js", &code, &mut BTreeSet::new(), &mut script).map(|()| script)
    }

    #[test]
    fn each_module_comes_once_and_after_its_imports() {
        let modules = [
            ("a.js", "import { b } from './b.js';\nimport { c } from './c.js';\nb(c);"),
            ("b.js", "import { c } from './c.js';\nexport const b = () => c;"),
            ("c.js", "export const c = 1;"),
        ];
        assert_eq!(joined(&modules).unwrap(), "const c = 1;\nconst b = () => c;\nb(c);\n");
    }

    #[test]
    fn what_cannot_be_joined_or_inlined_is_refused() {
        for import in ["import { b as c } from './b.js';", "import {", "import { c } from './c.js';"] {
            assert!(joined(&[("a.js", import), ("b.js", "")]).is_err(), "{import}");
        }
        assert!(inline("'</SCRIPT>'").is_err());
    }
}
