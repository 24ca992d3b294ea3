//! The bundled fonts. They hold only what the interface says; names fall back on the system's fonts.

use std::sync::Arc;

use eframe::egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::settings::Language;

const FILES: [(&str, &[u8]); 4] = [
    ("regular", include_bytes!("../../../assets/fonts/latin-regular.otf")),
    ("bold", include_bytes!("../../../assets/fonts/latin-bold.otf")),
    ("simplified", include_bytes!("../../../assets/fonts/simplified.otf")),
    ("traditional", include_bytes!("../../../assets/fonts/traditional.otf")),
];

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
    for (name, bytes) in FILES {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let mut chinese = ["simplified", "traditional"];
    if language == Language::Traditional {
        chinese.reverse();
    }
    for (family, latin) in
        [(FontFamily::Proportional, "regular"), (FontFamily::Monospace, "regular"), (bold(), "bold")]
    {
        fonts.families.insert(family, [latin, chinese[0], chinese[1]].map(String::from).into());
    }
    ctx.set_fonts(fonts);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_have_every_character_of_every_language() {
        for language in Language::ALL {
            let mut harness = egui_kittest::Harness::builder()
                .with_context_setup(move |ctx| install_fonts(ctx, language))
                .build_ui(|_| {});
            harness.run();
            for font in [Font::plain(14.0, Color32::WHITE), Font::bold(14.0, Color32::WHITE)] {
                let has =
                    |character: char| harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font.id(), character));
                let file = format!("{}/assets/text/{}.txt", env!("CARGO_MANIFEST_DIR"), language.tag());
                let text = std::fs::read_to_string(file).unwrap();
                let missing: String = text.chars().filter(|&c| !c.is_control() && !has(c)).collect();
                assert_eq!(missing, "", "run assets/fonts/subset.sh");
                assert!(!has('鑫'), "a system font would hide what is missing");
            }
        }
    }
}
