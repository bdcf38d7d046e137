//! What an earlier import brought, and the project no longer has.

use toml_edit::{Item, TableLike};

use super::document::{self, Row, items, text};
use super::marks::{ROW_LISTS, Update};
use crate::import::Importer;
use crate::import::files::{is_within, leaf, parent};
use crate::import::review::{NoteKind, Notes};
use crate::scenario::names::List;
use crate::word::Word;

/// What this import has seen the whole of. Only there does a missing file mean a deleted one.
pub struct Coverage<'a> {
    files: &'a Importer,
    /// Paths in the project, such as `/Game/Input`.
    folders: Vec<&'a str>,
}

impl<'a> Coverage<'a> {
    pub fn new(files: &'a Importer) -> Self {
        let mut folders = Vec::new();
        for asset in files.assets.values().filter(|it| it.source.starts_with('/')) {
            let (mut path, mut on_disk) = (parent(&asset.source), parent(&asset.file));
            let is_walked = |folder| files.folders.root_of(folder).is_some();
            while !parent(path).is_empty()
                && leaf(path) == leaf(on_disk)
                && is_walked(parent(on_disk))
            {
                (path, on_disk) = (parent(path), parent(on_disk));
            }
            let agrees =
                leaf(on_disk) == if parent(path).is_empty() { "Content" } else { leaf(path) };
            if agrees && is_walked(on_disk) && !folders.contains(&path) {
                folders.push(path);
            }
        }
        Self { files, folders }
    }

    /// For a line of a config file, says only that the whole file was read.
    pub fn lacks(&self, source: &str, list: List, notes: &Notes) -> bool {
        if !source.starts_with('/') {
            let mut inis = self.files.inis.iter().filter(|ini| ini.is("DefaultInput"));
            return source.contains('=')
                && inis.any(|ini| !notes.has_skipped("DefaultInput") && ini.is_sound());
        }
        // A table's row is its source's last part.
        let is_row = list == List::UiActions;
        let asset = if is_row { parent(source) } else { source };
        match self.files.assets.get(&asset.to_ascii_lowercase()).filter(|it| it.kind.is_input()) {
            Some(table) => is_row && !table.value.get(leaf(source)).is_present(),
            None => {
                self.folders.iter().any(|it| is_within(asset, it))
                    && !notes.has_skipped(leaf(asset))
            }
        }
    }
}

/// Takes out the items that are gone, but for those that the user has added to or still uses.
pub fn remove(root: &mut dyn TableLike, mut gone: Vec<(List, String)>, notes: &mut Notes) {
    let place = |root: &dyn TableLike, (list, name): &(List, String)| {
        items(root, list.word()).iter().position(|it| text(*it, "name") == Some(name))
    };
    let mut kept = Vec::new();
    for it in &gone {
        let item = place(root, it).and_then(|index| document::item_mut(root, it.0.word(), index));
        if let Some(item) = item.filter(|item| !super::is_assumed(*item)) {
            let mut update = Update::new(item);
            ROW_LISTS.iter().for_each(|list| update.rows(item, list, &[]));
            let has_rows = ROW_LISTS.iter().any(|list| !document::rows(item, list).is_empty());
            kept.extend(has_rows.then(|| it.1.clone()));
            let source = super::marks::source(item).unwrap_or_default().to_owned();
            // Its fields are the user's from here on, and its file would take them over again.
            document::set(item, "imported", source.into());
        }
    }
    // What stays may in turn use something else that is gone.
    while let Some(index) =
        gone.iter().position(|(_, name)| kept.contains(name) || is_used(root, name, &gone))
    {
        let it = gone.remove(index);
        let is_stand_in = place(root, &it)
            .is_some_and(|index| super::is_assumed(items(root, it.0.word())[index]));
        if !is_stand_in {
            notes.add(
                NoteKind::Merged,
                &it.1,
                "No longer in the files, but kept, since the scenario uses it.",
            );
        }
    }
    for it in &gone {
        if let Some(index) = place(root, it) {
            match document::field_mut(root, it.0.word()) {
                Some(Item::ArrayOfTables(list)) => _ = list.remove(index),
                Some(list) => _ = list.as_array_mut().map(|list| list.remove(index)),
                None => {}
            }
        }
        notes.add(NoteKind::Merged, &it.1, "Removed, since it is no longer in the files.");
    }
    for index in 0..items(root, "components").len() {
        let Some(component) = document::item_mut(root, "components", index) else { continue };
        for list in ["binds", "legacy_binds"] {
            let binds = items(component, list).into_iter().enumerate();
            let left =
                binds.filter(|(_, bind)| !gone.iter().any(|(_, name)| is_plain_bind(*bind, name)));
            let left: Vec<_> =
                left.map(|(place, _)| Row { place: Some(place), new: None }).collect();
            document::rewrite(component, list, &left);
        }
    }
}

/// A bind that says no more than that somebody listens goes with its action.
fn is_plain_bind(bind: &dyn TableLike, name: &str) -> bool {
    [text(bind, "action"), text(bind, "mapping")].contains(&Some(name))
        && bind.len() == 1 + usize::from(super::is_assumed(bind))
}

fn is_used(root: &dyn TableLike, name: &str, gone: &[(List, String)]) -> bool {
    root.iter().filter(|(_, item)| !item.is_str()).any(|(_, item)| {
        let is_left =
            |table: &dyn TableLike| !gone.iter().any(|(_, it)| text(table, "name") == Some(it));
        let mut items =
            (0..).map_while(|index| item.get(index)).chain(item.is_table_like().then_some(item));
        items.any(|item| item.as_table_like().is_none_or(is_left) && mentions(item, name, false))
    })
}

fn mentions(item: &Item, name: &str, is_bind: bool) -> bool {
    if let Some(text) = item.as_str() {
        let is_part = |it: char| it.is_alphanumeric() || it == '_';
        text.match_indices(name).any(|(at, _)| {
            !text[..at].ends_with(is_part) && !text[at + name.len()..].starts_with(is_part)
        })
    } else if let Some(table) = item.as_table_like() {
        let mut fields = table.iter().filter(|(field, _)| {
            !["imported", "description", "label", "mapping_name"].contains(field)
        });
        !(is_bind && is_plain_bind(table, name))
            && fields.any(|(field, it)| mentions(it, name, field.ends_with("binds")))
    } else {
        (0..).map_while(|index| item.get(index)).any(|it| mentions(it, name, is_bind))
    }
}
