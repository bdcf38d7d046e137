//! One bone's numbers in each pose on show, with the curves and attributes.

use keytrace::animation::Attribute;
use keytrace::internal::{PoseGraph, english};

use yew::prelude::*;

use super::Shown;
use crate::panels::select::{entry, select};

fn listed(numbers: &[f32]) -> String {
    numbers.iter().map(|&it| english::number(it)).collect::<Vec<_>>().join(", ")
}

pub fn table(shown: &[Shown], graph: &PoseGraph, wanted: &str, on_bone: Callback<String>) -> Html {
    let bone = graph.skeleton.bone(wanted).unwrap_or(0);
    let row = |Shown { node, pose, .. }: &Shown| {
        let curves =
            pose.curves().map(|(name, value)| format!("{name} {}", english::number(value)));
        let own = pose.attributes().filter(|&(owner, ..)| graph.skeleton.bone(owner) == Some(bone));
        let attributes = own.map(|(_, name, value)| match value {
            Attribute::Float(number) => format!("{name} {}", english::number(number)),
            Attribute::Integer(number) => format!("{name} {number}"),
            Attribute::Text(text) => format!("{name} “{text}”"),
        });
        let transform = pose.bones().get(bone).map(|it| {
            [
                listed(&it.rotation.to_array()),
                listed(&it.translation.to_array()),
                listed(&it.scale.to_array()),
            ]
        });
        let cells = transform
            .unwrap_or_default()
            .into_iter()
            .chain([curves.chain(attributes).collect::<Vec<_>>().join(", ")]);
        html! { <tr><th scope="row">{&graph.nodes[*node].name}</th>{for cells.map(|cell| html! { <td>{cell}</td> })}</tr> }
    };
    let bones: Vec<_> = graph.skeleton.bone_names().map(entry).collect();
    let chosen = bones.get(bone).map(|it| it.0.clone()).unwrap_or_default();
    html! {
        <details class="pose-numbers">
            <summary>{"Numbers"}</summary>
            {select("Bone", bones, &chosen, on_bone)}
            <table>
                <thead><tr>for title in ["Pose", "Rotation x, y, z, w", "Location", "Scale", "Curves, attributes"] { <th scope="col">{title}</th> }</tr></thead>
                <tbody>{for shown.iter().map(row)}</tbody>
            </table>
        </details>
    }
}
