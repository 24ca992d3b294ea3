//! What the interface says, in three languages.

mod describe;
mod trouble;
mod words;

use std::fmt::Display;

pub use describe::{clock_time, one_line};
pub use words::Words;

use crate::settings::Language;

/// Defines [`Words`] from rows of English, Simplified and Traditional. A short row does not compile.
macro_rules! translations {
    ($($name:ident: $english:expr, $simplified:expr, $traditional:expr;)*) => {
        /// One language's words. `{}` marks a blank for [`fill`](super::fill).
        pub struct Words {
            $(pub $name: &'static str,)*
        }

        pub(super) static ENGLISH: Words = Words { $($name: $english,)* };
        pub(super) static SIMPLIFIED: Words = Words { $($name: $simplified,)* };
        pub(super) static TRADITIONAL: Words = Words { $($name: $traditional,)* };

        #[cfg(test)]
        impl Words {
            pub fn all(&self) -> Vec<&'static str> {
                vec![$(self.$name,)*]
            }
        }
    };
}
use translations;

impl Words {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &words::ENGLISH,
            Language::Simplified => &words::SIMPLIFIED,
            Language::Traditional => &words::TRADITIONAL,
        }
    }
}

/// Puts `values` into the blanks of `template`, in order. A `{}` inside a value stays as it is.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter();
    let mut parts = template.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + &values.next().map(ToString::to_string).unwrap_or_default() + part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_same_blanks() {
        let blanks = |language| Words::of(language).all().into_iter().map(|text| text.matches("{}").count());
        assert!(Language::ALL.into_iter().all(|language| blanks(language).eq(blanks(Language::English))));
    }

    #[test]
    fn a_value_is_never_read_as_a_blank() {
        assert_eq!(fill("{} and {}", &[&"{}", &2]), "{} and 2");
    }
}
