//! How each type of setting is written as JSON, and read back.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use snake_engine::{BuiltIn, Rule, Rules, Speed};
use snake_pilot::Kind;

use crate::settings::{BoardChoice, Keys, Language, Scenery, Skin, Theme};

/// One setting, seen as JSON.
pub(super) trait Field {
    fn get(&self) -> Value;
    /// `None` for a value that makes no sense, which changes nothing.
    fn set(&mut self, value: &Value) -> Option<()>;
}

/// A type whose JSON form needs nothing but its own value.
pub(super) trait Json: Sized {
    fn to_json(&self) -> Value;
    fn from_json(value: &Value) -> Option<Self>;
}

impl<T: Json> Field for T {
    fn get(&self) -> Value {
        self.to_json()
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        T::from_json(value).map(|read| *self = read)
    }
}

/// A number that is clamped to a range.
pub(super) struct Within<'a, T>(pub &'a mut T, pub RangeInclusive<usize>);

fn clamped(value: &Value, range: &RangeInclusive<usize>) -> Option<usize> {
    Some((value.as_f64()? as usize).clamp(*range.start(), *range.end()))
}

impl<T: Copy + Into<Value> + TryFrom<usize>> Field for Within<'_, T> {
    fn get(&self) -> Value {
        (*self.0).into()
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        T::try_from(clamped(value, &self.1)?).ok().map(|read| *self.0 = read)
    }
}

pub(super) struct RuleField<'a>(pub &'a mut Rules, pub Rule);

impl Field for RuleField<'_> {
    fn get(&self) -> Value {
        let value = self.0.get(self.1);
        if self.1.is_switch() { (value != 0).into() } else { value.into() }
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        let (least, most) = self.1.values().into_inner();
        let number = || clamped(value, &(least.into()..=most.into())).map(|number| number as u8);
        let read = if self.1.is_switch() { value.as_bool().map(u8::from) } else { number() };
        read.map(|read| *self.0 = self.0.with(self.1, read))
    }
}

impl<T: Json> Json for Option<T> {
    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }

    fn from_json(value: &Value) -> Option<Self> {
        if value.is_null() { Some(None) } else { T::from_json(value).map(Some) }
    }
}

impl Json for bool {
    fn to_json(&self) -> Value {
        (*self).into()
    }

    fn from_json(value: &Value) -> Option<Self> {
        value.as_bool()
    }
}

impl Json for String {
    fn to_json(&self) -> Value {
        self.as_str().into()
    }

    fn from_json(value: &Value) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }
}

impl Json for Keys {
    fn to_json(&self) -> Value {
        json!(self.0)
    }

    fn from_json(value: &Value) -> Option<Self> {
        serde_json::from_value(value.clone()).ok().map(Self)
    }
}

impl Json for Speed {
    fn to_json(&self) -> Value {
        self.millis().into()
    }

    fn from_json(value: &Value) -> Option<Self> {
        Self::from_millis(clamped(value, &(20..=2000))? as u32).ok()
    }
}

impl Json for BoardChoice {
    fn to_json(&self) -> Value {
        match self {
            Self::Drawn { name, text } => json!({ "name": name.as_str(), "text": text.as_str() }),
            named => named.name().into(),
        }
    }

    fn from_json(value: &Value) -> Option<Self> {
        let board = match value.as_str() {
            Some(name) => BuiltIn::from_name(name).map(Self::BuiltIn).or_else(|| {
                let (width, height) = name.split_once('x')?;
                Some(Self::Size { width: width.parse().ok()?, height: height.parse().ok()? })
            })?,
            None => {
                let part = |name| String::from_json(value.get(name)?);
                Self::Drawn { name: part("name")?, text: part("text")? }
            }
        };
        board.map().is_ok().then_some(board)
    }
}

/// Stores each of a type's `ALL` values under the name that the given function returns.
macro_rules! stored_by_name {
    ($($kind:ty: $name:path),*) => {$(
        impl Json for $kind {
            fn to_json(&self) -> Value {
                $name(*self).into()
            }

            fn from_json(value: &Value) -> Option<Self> {
                let name = value.as_str()?.trim();
                Self::ALL.iter().copied().find(|&one| $name(one).eq_ignore_ascii_case(name))
            }
        }
    )*};
}
stored_by_name!(Kind: Kind::name, Language: Language::tag, Scenery: Scenery::name, Skin: Skin::name, Theme: theme_name);

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Dark => "dark",
        Theme::Light => "light",
        Theme::Lcd => "lcd",
        Theme::Contrast => "contrast",
    }
}
