//! The languages that the interface speaks.

/// The language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Simplified,
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// Its name on the command line and in the settings file.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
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
            "en" | "c" | "posix" => Some(Self::English),
            _ => None,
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
