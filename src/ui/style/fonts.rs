//! The bundled fonts. They hold only what the interface says; names fall back on the system's fonts.

use std::sync::Arc;

use eframe::egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::settings::Language;

macro_rules! font {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../../../assets/fonts/", $name, ".otf")))
    };
}

/// The fonts of one weight, by name: Latin, Simplified, and Traditional where that differs.
type Weight = [(&'static str, &'static [u8]); 3];

static REGULAR: Weight = [font!("latin-regular"), font!("simplified-regular"), font!("traditional-regular")];
static BOLD: Weight = [font!("latin-bold"), font!("simplified-bold"), font!("traditional-bold")];

/// How a piece of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
    pub colour: Color32,
}

impl Font {
    pub fn plain(size: f32, colour: Color32) -> Self {
        Self { size, is_bold: false, colour }
    }

    pub fn bold(size: f32, colour: Color32) -> Self {
        Self { size, is_bold: true, colour }
    }

    pub fn id(self) -> FontId {
        FontId::new(self.size.max(1.0), if self.is_bold { bold() } else { FontFamily::Proportional })
    }
}

fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Characters that both scripts share are drawn in the manner of `language`.
pub fn install_fonts(ctx: &Context, language: Language) {
    let mut fonts = FontDefinitions::empty();
    for (family, mut files) in
        [(FontFamily::Proportional, REGULAR), (FontFamily::Monospace, REGULAR), (bold(), BOLD)]
    {
        if language == Language::Traditional {
            files.swap(1, 2);
        }
        for (name, bytes) in files {
            fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(family.clone()).or_default().push(name.to_owned());
        }
    }
    ctx.set_fonts(fonts);
}

#[cfg(test)]
mod tests {
    use snake_levels::Level;

    use super::*;

    /// No weight falls back on the other, so this also keeps a phrase from mixing them.
    #[test]
    fn both_weights_have_every_character_of_the_phrases_and_the_levels_names() {
        for &language in Language::ALL {
            let file = format!("{}/assets/text/{}.txt", env!("CARGO_MANIFEST_DIR"), language.tag());
            let mut text = std::fs::read_to_string(file).unwrap();
            text.extend(Level::all().map(|level| level.name(language.writing())));

            let mut harness = egui_kittest::Harness::builder()
                .with_context_setup(move |ctx| install_fonts(ctx, language))
                .build_ui(|_| {});
            harness.run();
            for font in [Font::plain(14.0, Color32::WHITE), Font::bold(14.0, Color32::WHITE)] {
                let has =
                    |character: char| harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font.id(), character));
                let missing: String = text.chars().filter(|&c| !c.is_control() && !has(c)).collect();
                assert_eq!(missing, "", "run assets/fonts/subset.sh");
                assert!(!has('鑫'), "a system font would hide what is missing");
            }
        }
    }
}
