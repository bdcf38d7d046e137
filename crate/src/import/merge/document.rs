//! Access to a document that does not care about letter case, or how a list is written.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, TableLike, Value as Toml};

const ROW_START: &str = "\n  ";

/// A field's name as the table spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case(name))
        .unwrap_or(name)
        .into()
}

pub fn field<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    table.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, item)| item)
}

pub fn field_mut<'a>(table: &'a mut dyn TableLike, name: &str) -> Option<&'a mut Item> {
    table.get_mut(&spelling(table, name))
}

pub fn table_mut<'a>(table: &'a mut dyn TableLike, name: &str) -> Option<&'a mut dyn TableLike> {
    field_mut(table, name)?.as_table_like_mut()
}

pub fn text<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a str> {
    field(table, name)?.as_str().map(str::trim)
}

/// The field as one value, even if it is written as sections.
pub fn value(table: &dyn TableLike, name: &str) -> Option<Toml> {
    field(table, name)?.clone().into_value().ok()
}

/// Keeps a comment beside the old value.
pub fn set(table: &mut dyn TableLike, name: &str, mut value: Toml) {
    match field_mut(table, name) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => {
            remove(table, name);
            table.insert(name, Item::Value(value));
        }
    }
}

/// Leaves an empty table out.
pub fn set_table(table: &mut dyn TableLike, name: &str, mut value: InlineTable) {
    value.fmt();
    if value.is_empty() { remove(table, name) } else { set(table, name, value.into()) }
}

pub fn remove(table: &mut dyn TableLike, name: &str) {
    table.remove(&spelling(table, name));
}

pub fn items<'a>(table: &'a dyn TableLike, list: &str) -> Vec<&'a dyn TableLike> {
    let Some(list) = field(table, list) else { return Vec::new() };
    (0..).map_while(|index| list.get(index)?.as_table_like()).collect()
}

pub fn item_mut<'a>(
    table: &'a mut dyn TableLike,
    list: &str,
    index: usize,
) -> Option<&'a mut dyn TableLike> {
    field_mut(table, list)?.get_mut(index)?.as_table_like_mut()
}

/// Adds an item to a top-level list.
pub fn push(root: &mut dyn TableLike, list: &str, item: InlineTable) {
    if field(root, list).is_none() {
        root.insert(list, ArrayOfTables::new().into());
    }
    push_row(root, list, item);
}

/// Adds to a list, which if new is written with a line for each row.
pub fn push_row(table: &mut dyn TableLike, list: &str, row: InlineTable) {
    match field_mut(table, list) {
        Some(Item::ArrayOfTables(rows)) => rows.push(row.into_table()),
        Some(Item::Value(Toml::Array(rows))) => {
            rows.push_formatted(Toml::from(row).decorated(ROW_START, ""));
            end_on_own_line(rows);
        }
        _ => {
            set(table, list, Array::new().into());
            push_row(table, list, row);
        }
    }
}

fn end_on_own_line(rows: &mut Array) {
    let trailing = rows.trailing().as_str().unwrap_or_default();
    if !trailing.contains('\n') {
        rows.set_trailing("\n");
    }
    rows.set_trailing_comma(true);
}

pub fn rows(table: &dyn TableLike, list: &str) -> Vec<Toml> {
    match value(table, list) {
        Some(Toml::Array(rows)) => rows.into_iter().collect(),
        lone => lone.into_iter().collect(),
    }
}

/// A row of a list that is being written again.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The place of the old row that it is, or that it replaces.
    pub place: Option<usize>,
    pub new: Option<&'a Toml>,
}

/// Makes a list hold these rows. The comments of rows that go are kept at its end.
pub fn rewrite(table: &mut dyn TableLike, list: &str, wanted: &[Row]) {
    let old = rows(table, list);
    let is_same = |(index, row): (usize, &Row)| row.place == Some(index) && row.new.is_none();
    if wanted.len() == old.len() && wanted.iter().enumerate().all(is_same) {
        return;
    }
    if let Some(Item::ArrayOfTables(sections)) = field_mut(table, list) {
        let section = |row: &Row| {
            let old = row.place.and_then(|place| sections.get(place));
            let Some(new) = row.new else { return old.cloned() };
            let plain = || crate::import::plan::table("key", new.clone());
            let mut new = new.as_inline_table().cloned().unwrap_or_else(plain).into_table();
            if let Some(old) = old {
                *new.decor_mut() = old.decor().clone();
                new.set_position(old.position());
            }
            Some(new)
        };
        *sections = wanted.iter().filter_map(section).collect();
        return;
    }
    let mut array = field(table, list).and_then(Item::as_array).cloned().unwrap_or_default();
    let mut trailing = array.trailing().as_str().unwrap_or_default().to_owned();
    let before =
        |row: &Toml| row.decor().prefix().and_then(|it| it.as_str()).unwrap_or_default().to_owned();
    for (place, row) in old.iter().enumerate().rev() {
        if before(row).contains('#') && !wanted.iter().any(|it| it.place == Some(place)) {
            trailing = format!("{}\n{}", before(row).trim_end(), trailing.trim_start_matches('\n'));
        }
    }
    array.clear();
    for row in wanted {
        let old = row.place.and_then(|place| old.get(place));
        let start = old.map(before).filter(|it| it.contains('\n')).unwrap_or(ROW_START.into());
        let end = old.and_then(|it| it.decor().suffix()?.as_str()).filter(|it| it.contains('#'));
        if let Some(value) = row.new.or(old) {
            array.push_formatted(value.clone().decorated(start, end.unwrap_or_default()));
        }
    }
    array.set_trailing(&trailing);
    end_on_own_line(&mut array);
    if array.iter().all(Toml::is_str) && !array.to_string().contains('#') {
        array.fmt();
    }
    set(table, list, array.into());
}
