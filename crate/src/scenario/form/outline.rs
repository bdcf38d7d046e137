//! A document, valid or not, with what the reader asked of each table in it.

use super::label::{self, Label};
use crate::rig::BuiltInRig;
use crate::scenario::document::{Path, Steps, below, find, items_of};
use crate::scenario::node::{Data, Node};
use crate::scenario::read::{Ask, Asked, Report, read_into};

pub struct Outline {
    pub(super) text: String,
    /// Boxed, since `tables` knows nodes by their addresses.
    root: Box<Node>,
    tables: Vec<Asked>,
}

impl Outline {
    /// Gives nothing if the text is not even TOML.
    pub fn new(text: &str) -> Option<Self> {
        let (root, report) = (Box::new(Node::parse(text).ok()?), Report::surveying(text));
        let _ = read_into(&report, &root);
        Some(Self { text: text.to_owned(), tables: report.into_survey(), root })
    }

    pub(in crate::scenario) fn find(&self, path: &Steps) -> Option<&Node> {
        find(&self.root, path)
    }

    pub(in crate::scenario) fn items(&self, list: &Steps) -> &[Node] {
        self.find(list).map_or(&[], items_of)
    }

    /// What was asked of the table at a path. A section that is left out is read all the same.
    pub(in crate::scenario) fn asked(&self, path: &Steps) -> Option<&Asked> {
        let (node, section) = match (self.find(path), path.split_last()) {
            (None, Some((&(key, None), parents))) => (self.find(parents)?, key),
            (node, _) => (node?, ""),
        };
        self.tables.iter().find(|it| it.is_of(node, section))
    }

    /// The label of a field of the table at a path.
    pub(in crate::scenario) fn label(&self, table: &Steps, field: &str) -> Label {
        let kind = self.find(table).and_then(|table| table.field("kind")?.text());
        label::of(table.last().map_or("", |it| it.0), kind.unwrap_or_default(), field)
    }

    /// The first field, in or under the table at a path, that must be given and is not.
    pub(in crate::scenario) fn first_lack(&self, table: &Steps) -> Option<(Path, &Ask)> {
        let node = self.find(table).filter(|node| matches!(node.data, Data::Table(_)))?;
        let asks = &self.asked(table)?.asks;
        let is_lacking = |ask: &&Ask| {
            node.field(ask.key).is_none()
                && (ask.is_required || (ask.is_list && self.label(table, ask.key).note == "needed"))
        };
        let own = asks.iter().find(is_lacking).map(|ask| (below(table, ask.key, None), ask));
        own.or_else(|| {
            asks.iter().find_map(|ask| {
                let items = (0..node.field(ask.key)?.items().len()).map(Some);
                items.chain([None]).find_map(|index| self.first_lack(&below(table, ask.key, index)))
            })
        })
    }

    /// The names in a top-level list.
    pub(in crate::scenario) fn names(&self, list: &'static str) -> Vec<String> {
        let items = self.items(&[(list, None)]).iter();
        items.filter_map(|item| Some(item.trimmed("name")?.to_owned())).collect()
    }

    /// What a field can name, if its label says that that is a part of the rig or of the graph.
    pub(in crate::scenario) fn parts(&self, note: &str) -> Option<Vec<String>> {
        let has = |path: &Steps| self.find(path).is_some();
        let is_built_in = !has(&[("bones", None)]) || has(&[("pose", None), ("rig", None)]);
        let rig = is_built_in.then(|| BuiltInRig::Humanoid1.rig()).into_iter();
        Some(match note {
            "bone" => {
                let built_in = rig.flat_map(|rig| rig.skeleton.bone_names()).map(str::to_owned);
                built_in.chain(self.names("bones")).collect()
            }
            "clip" => {
                let built_in = rig.flat_map(|rig| &rig.clips).map(|clip| clip.name.clone());
                built_in.chain(self.names("clips")).collect()
            }
            "attribute" => {
                let built_in =
                    rig.flat_map(|rig| &rig.skeleton.attributes).map(|key| key.name.as_str());
                let own = self
                    .items(&[("clips", None)])
                    .iter()
                    .filter_map(|clip| clip.field("attributes"))
                    .flat_map(Node::items);
                built_in
                    .chain(own.filter_map(|it| it.field("name")?.text()))
                    .map(str::to_owned)
                    .collect()
            }
            "pose" => [self.parts("clip")?, self.names("pose_nodes")].concat(),
            _ => return None,
        })
    }

    /// The line on which a table or a field is written, or else the nearest thing around it.
    pub fn line(&self, path: &Steps) -> usize {
        let node = (0..=path.len()).rev().find_map(|depth| self.find(&path[..depth]));
        1 + self.text[..node.map_or(0, |node| node.span.start)].matches('\n').count()
    }
}
