//! What a teacher's editor needs of the document.

use toml_edit::{Array, DocumentMut, Item, Value};

use crate::scenario::{Scenario, edit};

/// Text as a TOML value.
pub fn literal(text: &str) -> String {
    edit::literal(text)
}

/// Texts as a TOML list.
pub fn literals<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts.collect::<Array>().to_string()
}

/// The scenario with the step at `index` moved before the one above it.
pub fn raise_step(index: usize, scenario: &Scenario) -> Result<Scenario, String> {
    let swapped = |mut document: DocumentMut| {
        let steps = document.get_mut("lesson")?.get_mut("steps")?;
        let places = [index.checked_sub(1)?, index];
        let [upper, lower] = places.map(|at| steps.get(at).cloned());
        for (at, mut step) in places.into_iter().zip([lower?, upper?]) {
            // A section is printed where it was read, whatever its place in the list.
            match (steps.get_mut(at)?, &mut step) {
                (Item::Table(old), Item::Table(new)) => place(new, old.position()),
                (Item::Value(old), Item::Value(Value::InlineTable(new))) => {
                    *new.decor_mut() = old.decor().clone()
                }
                _ => {}
            }
            *steps.get_mut(at)? = step;
        }
        Some(document.to_string())
    };
    let text =
        scenario.parts.document.parse().ok().and_then(swapped).ok_or("There is no such step.")?;
    scenario.with_document(&text).map_err(|error| error.problems()[0].message.clone())
}

/// Puts a section, and those within it, at one place in the printed document.
fn place(section: &mut toml_edit::Table, position: Option<isize>) {
    section.set_position(position);
    for (_, item) in section.iter_mut() {
        item.as_array_of_tables_mut()
            .into_iter()
            .flat_map(|list| list.iter_mut())
            .for_each(|it| place(it, position));
    }
}

/// What tells one lesson from another when it has no slug. Any edit gives another.
pub fn fingerprint(scenario: &Scenario) -> String {
    format!("_{:08x}", crate::checksum::crc32(scenario.parts.document.as_bytes()))
}
