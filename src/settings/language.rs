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

    /// The best match for a system locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let has = |tags: &[&str]| parts.iter().any(|part| tags.contains(part));
        match parts[0] {
            "zh" | "yue" if has(&["hans"]) => Self::Simplified,
            "zh" | "yue" if has(&["hant", "tw", "hk", "mo", "yue"]) => Self::Traditional,
            "zh" => Self::Simplified,
            _ => Self::English,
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
            assert_eq!(Language::of_locale(locale), language, "{locale}");
        }
    }
}
