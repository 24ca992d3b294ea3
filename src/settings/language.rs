//! The languages that the interface speaks.

use serde::{Deserialize, Serialize};
use snake_levels::Writing;
use strum::{IntoStaticStr, VariantArray};

/// The language of the interface, with the tag that names its files of phrases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(try_from = "String", into = "&str")]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh-Hans")]
    Simplified,
    #[strum(serialize = "zh-Hant")]
    Traditional,
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        Self::ALL.iter().copied().find(|it| it.tag().eq_ignore_ascii_case(&tag)).ok_or("no such language")
    }
}

impl Language {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name on the command line and in the settings file.
    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// The first of the system's languages that the game has, or else English.
    pub fn of_locales(locales: &[String]) -> Self {
        locales.iter().find_map(|locale| Self::of_locale(locale)).unwrap_or(Self::English)
    }

    /// The language of a locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
    fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let has = |tags: &[&str]| parts.iter().any(|part| tags.contains(part));
        match parts[0] {
            "zh" | "yue" if has(&["hans"]) => Some(Self::Simplified),
            "zh" | "yue" if has(&["hant", "tw", "hk", "mo", "yue"]) => Some(Self::Traditional),
            "zh" => Some(Self::Simplified),
            // `LC_ALL=C` asks for no translation, whatever `LANG` says.
            "c" | "posix" => Some(Self::English),
            tag => Self::try_from(tag.to_owned()).ok(),
        }
    }

    /// The one of a level's names that it prefers.
    pub fn writing(self) -> Writing {
        match self {
            Self::Simplified => Writing::Simplified,
            Self::Traditional => Writing::Traditional,
            _ => Writing::English,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_locale_picks_its_script_before_its_region() {
        let cases = [
            ("zh_CN.UTF-8", Simplified),
            ("zh", Simplified),
            ("zh-SG", Simplified),
            ("zh-Hans-HK", Simplified),
            ("zh_TW.Big5", Traditional),
            ("zh-HK", Traditional),
            ("zh-Hant-CN", Traditional),
            ("en-HK", English),
            ("C", English),
            ("", English),
        ];
        for (locale, language) in cases {
            assert_eq!(Language::of_locales(&[locale.to_owned()]), language, "{locale}");
        }
    }

    #[test]
    fn the_first_locale_that_the_game_has_is_taken() {
        let cases =
            [("ja zh-CN", Simplified), ("ja en-US zh-CN", English), ("C zh-TW", English), ("ja fr", English)];
        for (locales, language) in cases {
            let list = Vec::from_iter(locales.split(' ').map(str::to_owned));
            assert_eq!(Language::of_locales(&list), language, "{locales}");
        }
    }
}
