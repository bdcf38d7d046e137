//! Tells a change in the files from a change by the user.
//!
//! An item's `imported` field holds its source, a `#`, and a short checksum (a mark) of each field
//! and row as the files last gave it. A value from the files whose mark is there has not changed,
//! so the document's version stands. A value in the document whose mark is there is the files' own.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use toml_edit::{InlineTable, TableLike, Value as Toml};

use super::document::{self, Row, remove, set, text, value};
use crate::checksum::crc32;
use crate::import::review::{NoteKind, Notes};

/// Fields that are merged row by row.
pub const ROW_LISTS: [&str; 3] = ["mappings", "keys", "overrides"];
/// What a file settles by leaving it out.
const BEHAVIOUR: [&str; 8] = [
    "type",
    "consume",
    "when_paused",
    "accumulate",
    "triggers",
    "modifiers",
    "consume_legacy",
    "consume_legacy_on",
];

type Mark = [u8; 3];

/// The same however the value is laid out. Saved scenarios hold these, so it can never change.
fn checksum(value: &Toml) -> u32 {
    let hash = |text: String| crc32(text.as_bytes());
    match value {
        Toml::String(text) => hash(text.value().clone()),
        Toml::Boolean(flag) => u32::from(*flag.value()),
        Toml::Array(items) => {
            items.iter().fold(2, |sum, it| hash(format!("{sum},{}", checksum(it))))
        }
        Toml::InlineTable(fields) => {
            fields.iter().fold(3, |sum: u32, (name, it)| sum.wrapping_add(named_checksum(name, it)))
        }
        _ => {
            let number = value.as_float().or(value.as_integer().map(|it| it as f64));
            crc32(&number.unwrap_or_default().to_le_bytes())
        }
    }
}

fn named_checksum(name: &str, value: &Toml) -> u32 {
    crc32(format!("{}={}", name.to_ascii_lowercase(), checksum(value)).as_bytes())
}

fn mark(name: &str, value: &Toml) -> Mark {
    let [first, second, third, _] = named_checksum(name, value).to_le_bytes();
    [first, second, third]
}

pub fn source(item: &dyn TableLike) -> Option<&str> {
    let imported = text(item, "imported")?;
    Some(imported.rsplit_once('#').map_or(imported, |(source, _)| source))
}

/// A row's key and action, which stay the same when its other settings change.
fn identity(row: &Toml) -> [Option<&str>; 2] {
    let part = |name| row.as_inline_table().and_then(|row| text(row, name));
    [row.as_str().or(part("key")), part("action")]
}

/// Clears what the files settle from a stand-in, or from the user's own item of the same name.
pub fn take_over(item: &mut dyn TableLike, told: &InlineTable) {
    BEHAVIOUR.iter().filter(|it| !told.contains_key(it)).for_each(|name| remove(item, name));
    if super::is_assumed(item) {
        remove(item, "assumed");
    }
    for list in ROW_LISTS {
        let (old, new) = (document::rows(item, list), document::rows(told, list));
        let is_left = |&place: &usize| {
            let same_action = |it: &Toml| identity(it)[1] == identity(&old[place])[1];
            let same_key = |it: &Toml| identity(it) == identity(&old[place]);
            new.iter().any(same_key) || !new.iter().any(same_action)
        };
        let left =
            (0..old.len()).filter(is_left).map(|place| Row { place: Some(place), new: None });
        document::rewrite(item, list, &left.collect::<Vec<_>>());
    }
}

/// One item's merge.
pub struct Update {
    /// No file has been merged into it before.
    pub is_first: bool,
    seen: Vec<Mark>,
    marks: Vec<Mark>,
    has_changed: bool,
    /// The user's version of something from the files stands.
    differs: bool,
}

impl Update {
    pub fn new(item: &dyn TableLike) -> Self {
        let marks = text(item, "imported").and_then(|it| it.rsplit_once('#'));
        let bytes = marks.and_then(|(_, marks)| URL_SAFE_NO_PAD.decode(marks).ok());
        let seen = bytes.unwrap_or_default().as_chunks().0.to_vec();
        Self {
            is_first: marks.is_none(),
            seen,
            marks: Vec::new(),
            has_changed: false,
            differs: false,
        }
    }

    pub fn has_seen(&self, name: &str, value: &Toml) -> bool {
        self.seen.contains(&mark(name, value))
    }

    /// `is_whole` says that a field which `told` lacks has gone from the files.
    pub fn fields(&mut self, item: &mut dyn TableLike, told: &InlineTable, is_whole: bool) {
        let names: Vec<String> = item.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
        for name in names.iter().filter(|name| !told.contains_key(name)) {
            let Some(old) = value(item, name) else { continue };
            if ROW_LISTS.contains(&&**name) {
                self.rows(item, name, &[]);
            } else if self.has_seen(name, &old) && is_whole {
                remove(item, name);
                self.has_changed = true;
            } else if self.has_seen(name, &old) {
                self.marks.push(mark(name, &old));
            }
        }
        for (name, new) in told {
            if ROW_LISTS.contains(&name) {
                self.rows(item, name, &document::rows(told, name));
                continue;
            }
            self.marks.push(mark(name, new));
            let is_same = value(item, name).is_some_and(|old| checksum(&old) == checksum(new));
            if self.has_seen(name, new) {
                self.differs |= !is_same;
                continue;
            } else if !is_same {
                set(item, name, new.clone());
                self.has_changed = true;
            }
            if let Some(Toml::InlineTable(mut assumed)) = value(item, "assumed") {
                assumed.remove(name);
                document::set_table(item, "assumed", assumed);
            }
        }
    }

    /// The files' rows in their order, and then the user's own.
    pub fn rows(&mut self, item: &mut dyn TableLike, list: &str, new: &[Toml]) {
        let old = document::rows(item, list);
        let new_marks: Vec<Mark> = new.iter().map(|row| mark(list, row)).collect();
        // The old rows that have no place yet.
        let mut free: Vec<Option<Mark>> = old.iter().map(|row| Some(mark(list, row))).collect();
        // A row of which neither side has the last import's version was changed by both.
        let is_left = |it: &Mark| {
            new_marks.contains(it) || self.marks.contains(it) || free.contains(&Some(*it))
        };
        let may_replace_users = self.is_first || !self.seen.iter().all(is_left);
        let mut take = |fits: &dyn Fn(usize, Mark) -> bool| {
            let place =
                (0..old.len()).find(|&place| free[place].is_some_and(|it| fits(place, it)))?;
            free[place] = None;
            Some(place)
        };
        let equals: Vec<_> =
            new_marks.iter().map(|&mark| take(&|_, other| other == mark)).collect();

        let (mut rows, mut unused) = (Vec::new(), self.seen.clone());
        for ((row, mark), equal) in new.iter().zip(&new_marks).zip(equals) {
            let is_seen =
                unused.iter().position(|it| it == mark).map(|it| unused.swap_remove(it)).is_some();
            let mut namesake = |is_files_own: bool| {
                take(&|place, mark| {
                    identity(&old[place]) == identity(row)
                        && self.seen.contains(&mark) == is_files_own
                })
            };
            let place = equal
                .or_else(|| namesake(!is_seen))
                .or_else(|| may_replace_users.then(|| namesake(false))?);
            let is_news = equal.is_none() && !is_seen;
            self.differs |= equal.is_none() && is_seen;
            self.has_changed |= is_news;
            if is_news || place.is_some() {
                rows.push(Row { place, new: is_news.then_some(row) });
            }
        }
        for (place, mark) in free.into_iter().enumerate() {
            match mark {
                Some(mark) if self.seen.contains(&mark) => self.has_changed = true,
                Some(_) => rows.push(Row { place: Some(place), new: None }),
                None => {}
            }
        }
        document::rewrite(item, list, &rows);
        self.marks.extend(new_marks);
    }

    /// For a list whose file is not part of this import.
    pub fn keep_rows(&mut self, item: &dyn TableLike, list: &str) {
        let marks = document::rows(item, list).into_iter().map(|row| mark(list, &row));
        self.marks.extend(marks.filter(|mark| self.seen.contains(mark)));
    }

    pub fn report(&self, name: &str, notes: &mut Notes) {
        if self.has_changed || self.is_first {
            notes.add(NoteKind::Merged, name, "Updated from the files.");
        }
        if self.differs {
            notes.add(NoteKind::Merged, name, "Your edits stand, so it differs from the files.");
        }
    }

    pub fn finish(self, item: &mut dyn TableLike, source: &str) {
        let marks = URL_SAFE_NO_PAD.encode(self.marks.as_flattened());
        set(
            item,
            "imported",
            format!("{}#{marks}", crate::import::review::printable(source)).into(),
        );
    }
}
