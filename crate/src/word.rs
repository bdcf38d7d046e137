//! Enums that are written as one word in scenarios, commands and JSON.

use std::borrow::Cow;

/// An enum whose every variant has a fixed spelling.
pub trait Word: Copy + PartialEq + 'static {
    /// What one of these is called in an error message.
    const NOUN: &'static str;
    /// Every variant, in declaration order.
    const ALL: &'static [Self];

    /// The variant's spelling.
    fn word(self) -> &'static str;

    /// Reads a spelling in any letter case.
    fn from_word(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.word().eq_ignore_ascii_case(text.trim()))
    }

    /// Reads a spelling, or says what would have been right.
    fn parse(text: &str) -> Result<Self, String> {
        Self::from_word(text).ok_or_else(|| {
            let words = || Self::ALL.iter().map(|variant| variant.word());
            let help = did_you_mean(text, words()).unwrap_or_else(|| {
                format!(" Use one of: {}.", words().collect::<Vec<_>>().join(", "))
            });
            format!("Unknown {} {}.{help}", Self::NOUN, quote(text))
        })
    }
}

/// Declares a [`Word`] enum. A variant is spelt as its name unless a spelling is given.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident, $noun:literal {
        $($(#[$variant_meta:meta])* $variant:ident $(= $word:literal)?),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::word::Word for $name {
            const NOUN: &'static str = $noun;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self { $(Self::$variant => [$($word,)? stringify!($variant)][0]),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::word::Word::word(*self))
            }
        }
    };
}
pub(crate) use words;

const LONGEST_QUOTE: usize = 60;

/// A user's text in backticks, shortened and with control characters made visible.
pub(crate) fn quote(text: &str) -> String {
    let mut quoted = String::from("`");
    for character in text.chars().take(LONGEST_QUOTE) {
        if character.is_control() {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    quoted + if text.chars().nth(LONGEST_QUOTE).is_some() { "…`" } else { "`" }
}

/// A sentence, with a leading space, that offers the closest candidate if one is close.
pub(crate) fn did_you_mean<'a>(
    text: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let text = text.trim().to_lowercase();
    let length = text.chars().count();
    if length > 2 * LONGEST_QUOTE {
        return None;
    }
    candidates
        .map(|candidate| (strsim::osa_distance(&text, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= length.div_ceil(3) && distance < length)
        .min_by_key(|&(distance, candidate)| {
            (distance, !candidate.to_lowercase().starts_with(&text))
        })
        .map(|(_, candidate)| format!(" Did you mean `{candidate}`?"))
}

/// A name as one word of a command or an `expect` line.
pub(crate) fn quoted(name: &str) -> Cow<'_, str> {
    if name.is_empty()
        || name.contains(|character: char| character.is_whitespace() || "\"#=".contains(character))
    {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\"")).into()
    } else {
        name.into()
    }
}
