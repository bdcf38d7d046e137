//! Fifteen worked examples, whose numbers were computed apart from this code in double precision.

use std::f32::consts::FRAC_1_SQRT_2 as HALF_ROOT;

use super::*;

/// One bone, and a clip that holds each of these values of it.
fn one_bone(clips: &[(&str, &str)], nodes: &str) -> Animator {
    let clips: Vec<_> = clips
        .iter()
        .map(|(name, keys)| format!("{{ name = '{name}', tracks = [{{ bone = 'b', {keys} }}] }}"))
        .collect();
    animator(&format!(
        "bones = [{{ name = 'b' }}]\nclips = [{}]\npose_inputs = [{{ name = 'Alpha' }}, {{ name = 'S', value = 1 }}, {{ name = 'T', value = 1 }}]\npose_nodes = [{nodes}]",
        clips.join(", ")
    ))
}

fn at_alpha(animator: &mut Animator, alpha: f32) -> Transform {
    step(animator, &[("Alpha", alpha)]);
    animator.evaluate().bones()[0]
}

fn blend(behavior: &str) -> String {
    format!(
        "{{ name = 'Mix', kind = 'Blend', a = 'A', b = 'B', alpha = 'Alpha', behavior = '{behavior}' }}"
    )
}

const BEHAVIORS: [&str; 2] = ["Simple", "Engine"];
const ADDITIVE_CLIPS: [(&str, &str); 3] = [
    ("Source", "locations = [[1, 0, 0]], rotations = [[30, 0, 0]], scales = [[2, 1, 1]]"),
    (
        "Target",
        "locations = [[3, 1, 0]], rotations = [[0.183013, 0.183013, 0.683013, 0.683013]], scales = [[3, 1, 0.5]]",
    ),
    ("Base", "locations = [[0, 0, 5]], rotations = [[90, 0, 0]], scales = [2]"),
];
const DELTA: &str =
    "{ name = 'Delta', kind = 'MakeDynamicAdditive', base = 'Source', additive = 'Target' }";
const BASE_ROTATION: [f32; 4] = [HALF_ROOT, 0.0, 0.0, HALF_ROOT];

fn add_difference(behavior: &str) -> String {
    format!(
        "{{ name = 'Add', kind = 'AddDifference', base = 'Base', source = 'Source', target = 'Target', \
         alpha = 'Alpha', source_alpha = 'S', target_alpha = 'T', behavior = '{behavior}' }}"
    )
}

/// The simple node, the same as the engine would have it, and the engine's own two nodes.
fn adders() -> [Animator; 3] {
    let pair = format!(
        "{DELTA}, {{ name = 'Add', kind = 'ApplyAdditive', base = 'Base', additive = 'Delta', alpha = 'Alpha' }}"
    );
    [add_difference("Simple"), add_difference("Engine"), pair]
        .map(|nodes| one_bone(&ADDITIVE_CLIPS, &nodes))
}

#[track_caller]
fn assert_added(actual: Transform, weight: f32) {
    match weight {
        0.0 => assert_transform(actual, [0.0, 0.0, 5.0], BASE_ROTATION, [2.0; 3]),
        0.25 => assert_transform(
            actual,
            [0.5, 0.25, 5.0],
            [0.694584, 0.132487, 0.132487, 0.694584],
            [2.25, 2.0, 1.75],
        ),
        0.5 => assert_transform(
            actual,
            [1.0, 0.5, 5.0],
            [0.653281, 0.270598, 0.270598, 0.653281],
            [2.5, 2.0, 1.5],
        ),
        1.0 => assert_transform(actual, [2.0, 1.0, 5.0], [0.5; 4], [3.0, 2.0, 1.0]),
        _ => panic!("no result is worked out for {weight}"),
    }
}

#[test]
fn example_01_two_poses_blend_by_nlerp() {
    let clips = [
        ("A", "scales = [1]"),
        ("B", "locations = [[4, 0, 8]], rotations = [[0, 0, 90]], scales = [[3, 1, 1]]"),
    ];
    for behavior in BEHAVIORS {
        let mixed = at_alpha(&mut one_bone(&clips, &blend(behavior)), 0.25);
        assert_transform(mixed, [1.0, 0.0, 2.0], [0.0, 0.0, 0.187366, 0.982290], [1.5, 1.0, 1.0]);
    }
}

#[test]
fn example_02_a_blend_takes_the_shorter_arc() {
    let clips = [("A", "rotations = [[0, 0, 170]]"), ("B", "rotations = [[0, 0, -170]]")];
    assert_rotation(
        at_alpha(&mut one_bone(&clips, &blend("Engine")), 0.5).rotation,
        [0.0, 0.0, 1.0, 0.0],
    );
}

#[test]
fn example_03_the_order_of_several_poses_matters() {
    let thirds = |[a, b, c]: [u32; 3]| {
        let keys = [a, b, c].map(|degrees| format!("rotations = [[0, 0, {degrees}]]"));
        let space = "{ name = 'Mix', kind = 'BlendSpace2D', x = 1, y = 1, samples = [\
                     { clip = 'A', x = 0, y = 0 }, { clip = 'B', x = 3, y = 0 }, { clip = 'C', x = 0, y = 3 }] }";
        one_bone(&[("A", &keys[0]), ("B", &keys[1]), ("C", &keys[2])], space).evaluate().bones()[0]
            .rotation
    };
    assert_rotation(thirds([0, 100, 220]), [0.0, 0.0, 0.795171, 0.606385]);
    assert_rotation(thirds([0, 220, 100]), [0.0, 0.0, -0.087156, 0.996195]);
}

#[test]
fn example_04_a_delta_leads_from_the_source_to_the_target() {
    let delta = one_bone(&ADDITIVE_CLIPS, DELTA).evaluate().bones()[0];
    assert_transform(delta, [2.0, 1.0, 0.0], about_z(90.0), [0.5, 0.0, -0.5]);
    let back = format!(
        "{DELTA}, {{ name = 'Add', kind = 'ApplyAdditive', base = 'Source', additive = 'Delta' }}"
    );
    let target = one_bone(&ADDITIVE_CLIPS, &back).evaluate().bones()[0];
    assert_transform(
        target,
        [3.0, 1.0, 0.0],
        [0.183013, 0.183013, 0.683013, 0.683013],
        [3.0, 1.0, 0.5],
    );
}

#[test]
fn example_05_a_delta_goes_on_the_left_of_the_base() {
    for mut adder in adders() {
        for (alpha, weight) in [(0.00001, 0.0), (0.25, 0.25), (0.5, 0.5), (1.0, 1.0)] {
            assert_added(at_alpha(&mut adder, alpha), weight);
        }
    }
}

#[test]
fn example_06_only_the_simple_node_overshoots_and_then_drops_the_rotation() {
    let [mut simple, engine, pair] = adders();
    assert_transform(at_alpha(&mut simple, 1.2), [2.4, 1.2, 5.0], [0.5; 4], [3.2, 2.0, 0.8]);
    assert_transform(at_alpha(&mut simple, 1.5), [3.0, 1.5, 5.0], BASE_ROTATION, [3.5, 2.0, 0.5]);
    for mut clamped in [engine, pair] {
        assert_added(at_alpha(&mut clamped, 1.2), 1.0);
        assert_added(at_alpha(&mut clamped, 1.5), 1.0);
    }
}

#[test]
fn example_07_the_simple_blend_still_runs_a_at_full_alpha() {
    for (behavior, a_at_full) in [("Simple", Some(0.0)), ("Engine", None)] {
        let nodes = blend(behavior)
            + ", { name = 'Top', kind = 'Blend', a = 'Other', b = 'Mix', alpha = 0.8 }";
        let mut graph = one_bone(&["A", "B", "Other"].map(|clip| (clip, "scales = [1]")), &nodes);
        for (alphas, weights) in [
            (&[-1.0, 0.0, 0.00001][..], [Some(0.8), None]),
            (&[0.25], [Some(0.6), Some(0.2)]),
            (&[1.0, 2.0], [a_at_full, Some(0.8)]),
        ] {
            for &alpha in alphas {
                at_alpha(&mut graph, alpha);
                assert_weights(&graph, ["A", "B"], weights);
                assert_eq!(
                    ["A", "B"].map(|it| graph.was_evaluated(it)),
                    weights.map(|it| it.is_some())
                );
            }
        }
    }
}

#[test]
fn example_08_the_simple_additive_hands_down_other_weights() {
    let rows = [
        ([0.25, 1.0, 1.0], [0.75, 1.0, 1.0].map(Some), [1.0, 0.25, 0.25], 0.25),
        ([1.0, 1.0, 1.0], [0.0, 1.0, 1.0].map(Some), [1.0; 3], 1.0),
        ([1.0, 0.01, 0.5], [0.0, 0.01, 0.5].map(Some), [1.0; 3], 1.0),
        ([1.0, 0.0, 1.0], [Some(1.0), None, None], [1.0; 3], 0.0),
    ];
    for ([alpha, source, target], simple_weights, engine_weights, simple_pose) in rows {
        let mut adders = adders();
        for (adder, weights) in adders.iter_mut().zip([
            simple_weights,
            engine_weights.map(Some),
            engine_weights.map(Some),
        ]) {
            step(adder, &[("Alpha", alpha), ("S", source), ("T", target)]);
            assert_weights(adder, ["Base", "Source", "Target"], weights);
        }
        assert_added(adders[0].evaluate().bones()[0], simple_pose);
    }
}

#[test]
fn example_09_a_mesh_space_additive_keeps_its_direction() {
    for (space, child) in
        [("Local", [0.258819, 0.0, 0.0, 0.965926]), ("Mesh", [0.0, -0.258819, 0.0, 0.965926])]
    {
        let mut graph = animator(&format!(
            "bones = [{{ name = 'parent' }}, {{ name = 'child', parent = 'parent' }}]
            clips = [
              {{ name = 'Rest' }},
              {{ name = 'Base', tracks = [{{ bone = 'parent', rotations = [[0, 0, 90]] }}] }},
              {{ name = 'Aim', tracks = [{{ bone = 'child', rotations = [[30, 0, 0]] }}] }},
            ]
            pose_nodes = [
              {{ name = 'Delta', kind = 'MakeDynamicAdditive', base = 'Rest', additive = 'Aim', space = '{space}' }},
              {{ name = 'Add', kind = 'ApplyAdditive', base = 'Base', additive = 'Delta', space = '{space}' }},
            ]"
        ));
        assert_rotation(graph.evaluate().bones()[0].rotation, about_z(90.0));
        assert_rotation(graph.evaluate().bones()[1].rotation, child);
    }
}

#[test]
fn example_10_the_clips_of_a_blend_space_share_a_phase() {
    let mut graph = animator(
        "fps = 10
        bones = [{ name = 'b' }]
        clips = [{ name = 'Idle' }, { name = 'Walk', length = 1.3333333 }, { name = 'Jog', length = 0.9166667 }]
        [[pose_nodes]]
        name = 'Move'
        kind = 'BlendSpace1D'
        x = 200
        samples = [{ clip = 'Idle', x = 0 }, { clip = 'Walk', x = 150 }, { clip = 'Jog', x = 350 }]",
    );
    graph.update();
    assert_weights(&graph, ["Idle", "Walk", "Jog"], [None, Some(0.75), Some(0.25)]);
    assert_near(["Walk", "Jog"].map(|clip| graph.time(clip).unwrap()), [0.108475, 0.074576]);
}

#[test]
fn example_11_a_2d_blend_space_weighs_a_delaunay_triangle() {
    let space = "{ name = 'Mix', kind = 'BlendSpace2D', x = 'S', y = 'T', x_range = [0, 120], y_range = [0, 120], samples = [\
                 { clip = 'P', x = 0, y = 0 }, { clip = 'Q', x = 100, y = 0 }, { clip = 'R', x = 0, y = 100 }, { clip = 'U', x = 120, y = 120 }] }";
    let samples = ["P", "Q", "R", "U"];
    let mut graph = one_bone(&samples.map(|clip| (clip, "scales = [1]")), space);
    step(&mut graph, &[("S", 25.0), ("T", 25.0)]);
    assert_weights(&graph, samples, [Some(0.5), Some(0.25), Some(0.25), None]);
    step(&mut graph, &[("S", 80.0), ("T", 60.0)]);
    assert_weights(&graph, samples, [None, Some(0.457143), Some(0.257143), Some(0.285714)]);
}

#[test]
fn example_12_a_layer_fades_in_down_the_chain() {
    let names = ["hips", "spine1", "spine2", "spine3", "neck"];
    let bones: String = names
        .windows(2)
        .map(|it| format!(", {{ name = '{}', parent = '{}' }}", it[1], it[0]))
        .collect();
    let tracks =
        names.map(|bone| format!("{{ bone = '{bone}', rotations = [[0, 0, 90]] }}")).join(", ");
    let mut graph = animator(&format!(
        "bones = [{{ name = 'hips' }}{bones}]
        clips = [{{ name = 'Rest' }}, {{ name = 'Turned', tracks = [{tracks}] }}]
        [[pose_nodes]]
        name = 'Layers'
        kind = 'LayeredBlend'
        base = 'Rest'
        layers = [{{ pose = 'Turned', weight = 0.5, filters = [{{ bone = 'spine1', depth = 3 }}] }}]"
    ));
    for (bone, degrees) in graph.evaluate().bones().iter().zip([0.0, 14.1258, 29.2776, 45.0, 45.0])
    {
        assert_rotation(bone.rotation, about_z(degrees));
    }
    assert_weights(&graph, ["Rest", "Turned"], [Some(1.0), Some(0.5)]);
}

#[test]
fn example_13_turning_back_halfway_takes_half_the_time() {
    for (easing, expected) in
        [("Linear", [0.25, 0.5, 0.25, 0.0, 0.0]), ("HermiteCubic", [0.15625, 0.5, 0.25, 0.0, 0.0])]
    {
        let mut graph = animator(&format!(
            "fps = 16
            pose_inputs = [{{ name = 'Flag' }}]
            pose_nodes = [{{ name = 'Pick', kind = 'BlendByBool', value = 'Flag', when_true = 'Run', when_false = 'Idle', \
                            true_time = 0.25, false_time = 0.25, easing = '{easing}' }}]"
        ));
        let weights = [1.0, 1.0, 0.0, 0.0, 0.0].map(|flag| {
            step(&mut graph, &[("Flag", flag)]);
            graph.weight("Run").unwrap_or(0.0)
        });
        assert_near(weights, expected);
    }
}

#[test]
fn example_14_a_missing_curve_counts_as_zero() {
    let curves = |node: &str| {
        let mut graph = animator(&format!(
            "clips = [
              {{ name = 'A', curves = [{{ name = 'c', values = [0.2] }}] }},
              {{ name = 'B', curves = [{{ name = 'c', values = [1] }}] }},
              {{ name = 'S', curves = [{{ name = 'c', values = [0.3] }}, {{ name = 'lone', values = [0.4] }}] }},
              {{ name = 'T', curves = [{{ name = 'c', values = [0.9] }}] }},
            ]
            pose_nodes = [{{ name = 'Node', {node} }}]"
        ));
        ["c", "lone"].map(|curve| graph.evaluate().curve(curve).unwrap_or(9.0))
    };
    assert_near(curves("kind = 'Blend', a = 'A', b = 'B', alpha = 0.25"), [0.4, 9.0]);
    assert_near(
        curves("kind = 'AddDifference', base = 'A', source = 'S', target = 'T', alpha = 0.5"),
        [0.5, -0.2],
    );
}

/// The left thigh of Quaternius's CC0 mannequin, at the start of its idle, walk and jump loops.
#[test]
fn example_15_walk_minus_idle_is_added_to_a_jump_loop() {
    let clips = [
        ("Source", "rotations = [[0.963902, 0.110389, -0.013611, 0.241912]]"),
        ("Target", "rotations = [[0.937248, 0.023832, -0.002938, 0.347837]]"),
        ("Base", "rotations = [[0.865954, 0.398246, -0.049103, 0.298518]]"),
    ];
    assert_rotation(
        one_bone(&clips, DELTA).evaluate().bones()[0].rotation,
        [-0.108550, -0.042556, -0.076467, 0.990232],
    );
    let mut graph = one_bone(&clips, &add_difference("Simple"));
    assert_rotation(at_alpha(&mut graph, 0.5).rotation, [0.863906, 0.355044, -0.063621, 0.351516]);
    assert_rotation(at_alpha(&mut graph, 1.0).rotation, [0.857633, 0.310106, -0.077827, 0.402794]);
}
