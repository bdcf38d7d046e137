//! What forms call each field. `labels.txt` has the words, and says how they are written.

use std::sync::LazyLock;

/// Each heading, with its rows.
static SECTIONS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let sections = include_str!("labels.txt").split("\n[").skip(1);
    sections.filter_map(|it| it.split_once("]\n")).collect()
});

#[derive(Default)]
pub(in crate::scenario) struct Label {
    /// Fields are shown in this order.
    pub rank: usize,
    text: &'static str,
    pub help: &'static str,
    pub starter: &'static str,
    pub is_advanced: bool,
    pub is_hidden: bool,
    pub has_form: bool,
    /// What the reader cannot tell about the field, as one word.
    pub note: &'static str,
}

/// The label of a field, in a table that is itself under the field `owner`.
pub(in crate::scenario) fn of(owner: &str, kind: &str, field: &str) -> Label {
    let fits = |heading: &str| match heading.split_once('.') {
        Some((it, its_kind)) => it == owner && its_kind.eq_ignore_ascii_case(kind.trim()),
        None => heading == owner || (heading == "top" && owner.is_empty()),
    };
    let sections = SECTIONS.iter().filter(|(headings, _)| headings.split(' ').any(fits));
    for line in sections.flat_map(|(_, rows)| rows.lines()) {
        let row = line.trim_start_matches(['+', '-', '>']);
        let Some(rest) = row.strip_prefix(field).filter(|it| it.is_empty() || it.starts_with(' '))
        else {
            continue;
        };
        let (marks, mut cells) = (&line[..line.len() - row.len()], rest.split('|').map(str::trim));
        let mut cell = || cells.next().unwrap_or_default();
        return Label {
            rank: line.as_ptr().addr(),
            note: cell(),
            text: cell(),
            help: cell(),
            starter: cell(),
            is_advanced: marks.contains('+'),
            is_hidden: marks.contains('-'),
            has_form: marks.contains('>'),
        };
    }
    Label { rank: if field == "name" { 0 } else { usize::MAX }, ..Label::default() }
}

/// What the name of a new item of a top-level list starts with.
pub(in crate::scenario) fn stem(list: &str, item: &str) -> Option<&'static str> {
    let kind = item.split_once("kind = \"").and_then(|(_, rest)| rest.split('"').next());
    Some(of(list, kind.unwrap_or_default(), "name").starter).filter(|stem| !stem.is_empty())
}

impl Label {
    /// A field that has no row is called by its own name.
    pub fn text(&self, field: &str) -> String {
        if self.text.is_empty() {
            let (first, rest) = field.split_at_checked(1).unwrap_or_default();
            first.to_uppercase() + &rest.replace('_', " ")
        } else {
            self.text.to_owned()
        }
    }

    /// The things that can be added to a list, each with its TOML.
    pub fn starters(&self, field: &str) -> Vec<(String, String)> {
        let starter = |starter: &str| {
            let (noun, item) = starter.split_once('{').unwrap_or((starter, "}"));
            let noun = if noun.is_empty() {
                format!("to {}", self.text(field))
            } else {
                noun.trim().into()
            };
            (noun, format!("{{{item}").trim().to_owned())
        };
        self.starter.split(';').map(starter).collect()
    }

    pub fn new_item(&self) -> String {
        self.starters("").swap_remove(0).1
    }
}
