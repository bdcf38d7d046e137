//! First values, for the fields that a new item or a new kind must have.

use super::{Change, literal};
use crate::scenario::document::{Steps, below};
use crate::scenario::form::{Outline, label};
use crate::scenario::node::{Data, Node};
use crate::scenario::read::Shape;
use crate::word::Word;

/// A name that the document does not have, as TOML.
fn fresh(stem: &str, document: &str) -> String {
    let mut numbered = (1..).map(|n| if n == 1 { stem.to_owned() } else { format!("{stem}{n}") });
    literal(&numbered.find(|name| !document.contains(name)).unwrap_or_default())
}

/// The change with a name in front, if it adds an item that needs one.
pub(super) fn named(change: &Change, document: &str) -> Change {
    if let Change::Append(path, item) = change
        && let [(list, None)] = path[..]
        && let Some(stem) = label::stem(list, item)
        && let Some(rest) = item.strip_prefix('{').filter(|it| !it.trim_start().starts_with("name"))
    {
        let (name, comma) = (fresh(stem, document), if rest.trim() == "}" { "" } else { "," });
        return Change::Append(path.clone(), format!("{{ name = {name}{comma}{rest}"));
    }
    change.clone()
}

/// The change that gives one such field a value. If it is to name something, and there is nothing
/// to name, the change adds that instead.
pub(super) fn next(document: &str) -> Option<Change> {
    let outline = Outline::new(document)?;
    let (path, ask) = outline.first_lack(&[])?;
    let table = &path[..path.len() - 1];
    let label = outline.label(table, ask.key);
    let list = table.split_last().map(|(last, parents)| below(parents, last.0, None));
    let siblings =
        outline.items(&list.unwrap_or_default()).iter().filter_map(|it| it.field(ask.key));
    let value = match ask.shape {
        _ if ask.is_list => return Some(Change::Append(path, label.new_item())),
        _ if ask.key == "name" && label.note.is_empty() && matches!(ask.shape, Shape::Text) => {
            fresh(if label.starter.is_empty() { "New" } else { label.starter }, document)
        }
        _ if !label.starter.is_empty() => label.starter.to_owned(),
        _ if outline.parts(label.note).is_some() => {
            let loose = loose_node(&outline, table).filter(|_| label.note == "pose");
            literal(&loose.or(outline.parts(label.note)?.into_iter().next())?)
        }
        Shape::Word(words) => literal(words.first()?),
        Shape::Name(lists) => {
            let names: Vec<_> = lists.iter().flat_map(|list| outline.names(list.word())).collect();
            let used: Vec<_> = siblings.filter_map(Node::text).collect();
            match names.iter().find(|name| !used.contains(&name.as_str())).or(names.first()) {
                Some(name) => literal(name),
                None => {
                    let list = lists.first()?.word();
                    let item = label::of("", "", list).new_item();
                    return Some(named(&Change::Append(vec![(list, None)], item), document));
                }
            }
        }
        Shape::Text => fresh("New", document),
        Shape::Key => literal("SpaceBar"),
        Shape::Flag => false.to_string(),
        _ => unused_number(siblings).to_string(),
    };
    Some(Change::Set(path, value))
}

/// Between the two highest, so that it stays within any range that they are in.
fn unused_number<'a>(taken: impl Iterator<Item = &'a Node>) -> f64 {
    let mut top = [None; 2];
    for node in taken {
        match node.data {
            Data::Number(it) if Some(it) > top[0] => top = [Some(it), top[0]],
            Data::Number(it) if Some(it) < top[0] && Some(it) > top[1] => top[1] = Some(it),
            _ => {}
        }
    }
    match top {
        [Some(highest), Some(next)] => f64::midpoint(highest, next),
        [highest, _] => highest.map_or(0.0, |it| it + 1.0),
    }
}

/// The last pose node before this one whose pose nothing takes, so that a new node joins the graph.
fn loose_node(outline: &Outline, table: &Steps) -> Option<String> {
    fn mentions(node: &Node, name: &str) -> bool {
        match &node.data {
            Data::Table(entries) => entries
                .iter()
                .any(|it| !it.key.eq_ignore_ascii_case("name") && mentions(&it.node, name)),
            _ => {
                node.text().is_some_and(|it| it.trim() == name)
                    || node.items().iter().any(|it| mentions(it, name))
            }
        }
    }
    let (own, nodes) = (table.first()?.1?, outline.items(&[("pose_nodes", None)]));
    // The fields of its earlier kind are about to go.
    let own_fields =
        outline.asked(&table[..1])?.asks.iter().filter_map(|ask| nodes[own].field(ask.key));
    let others = nodes.iter().enumerate().filter(|it| it.0 != own).map(|it| it.1);
    let takers: Vec<_> = others.chain(own_fields).chain(outline.find(&[("pose", None)])).collect();
    let mut earlier = outline.names("pose_nodes").into_iter().take(own);
    earlier.rfind(|name| !takers.iter().any(|node| mentions(node, name)))
}

/// Whether a field takes a pose or a value in the animation graph.
pub(super) fn is_pin(path: &Steps) -> bool {
    let [.., (owner, _), (field, None)] = path else { return false };
    path[0].0 == "pose_nodes" && ["pose", "pin", "clip"].contains(&label::of(owner, "", field).note)
}
