//! A blend and an additive of 64 bones, in glam's SIMD types and as a plain scalar loop.

use std::hint::black_box;
use std::time::Instant;

use keytrace::animation::{Pose, Space};
use keytrace::{Extensions, Scenario};

const BONES: usize = 64;
const CALLS: u32 = 2000;
const ROUNDS: usize = 200;
const ALPHA: f32 = 0.3;

/// Bones that are each placed differently for each seed.
fn pose(seed: usize) -> Pose {
    let mut text = "version = 1\npose.output = 'Rest'\nclips = [{ name = 'Rest' }]\n".to_owned();
    for bone in 0..BONES {
        let [x, y, z] = [37, 91, 53].map(|factor| (bone + 1) * factor * seed % 360);
        let scale = 1.0 + x as f32 / 1000.0;
        text += &format!(
            "[[bones]]\nname = 'b{bone}'\nlocation = [{x}, {y}, {z}]\nrotation = [{x}, {y}, {z}]\nscale = {scale}\n"
        );
    }
    let mut animator = Scenario::parse(&text).unwrap().animator(0, &Extensions::new()).unwrap();
    animator.evaluate().clone()
}

/// The same arithmetic, a number at a time.
mod scalar {
    use std::array::from_fn;

    #[derive(Clone, Copy)]
    pub struct Bone {
        pub translation: [f32; 3],
        pub rotation: [f32; 4],
        pub scale: [f32; 3],
    }

    fn dot(a: [f32; 4], b: [f32; 4]) -> f32 {
        a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
    }

    fn normalized(rotation: [f32; 4]) -> [f32; 4] {
        let square = dot(rotation, rotation);
        let factor = 1.0 / square.sqrt();
        if square < 1e-8 { [0.0, 0.0, 0.0, 1.0] } else { rotation.map(|it| it * factor) }
    }

    fn nlerp(a: [f32; 4], b: [f32; 4], alpha: f32) -> [f32; 4] {
        let signed = if dot(a, b) >= 0.0 { alpha } else { -alpha };
        normalized(from_fn(|it| a[it] * (1.0 - alpha) + b[it] * signed))
    }

    fn product([ax, ay, az, aw]: [f32; 4], [bx, by, bz, bw]: [f32; 4]) -> [f32; 4] {
        [
            aw * bx + ax * bw + ay * bz - az * by,
            aw * by - ax * bz + ay * bw + az * bx,
            aw * bz + ax * by - ay * bx + az * bw,
            aw * bw - ax * bx - ay * by - az * bz,
        ]
    }

    pub fn blend(own: &mut [Bone], other: &[Bone], alpha: f32) {
        for (a, b) in own.iter_mut().zip(other) {
            a.translation =
                from_fn(|it| a.translation[it] * (1.0 - alpha) + b.translation[it] * alpha);
            a.rotation = nlerp(a.rotation, b.rotation, alpha);
            a.scale = from_fn(|it| a.scale[it] * (1.0 - alpha) + b.scale[it] * alpha);
        }
    }

    pub fn subtract(own: &mut [Bone], source: &[Bone]) {
        let reciprocal = |scale: f32| if scale.abs() <= 1e-8 { 0.0 } else { 1.0 / scale };
        for (a, b) in own.iter_mut().zip(source) {
            let [x, y, z, w] = b.rotation;
            a.translation = from_fn(|it| a.translation[it] - b.translation[it]);
            a.rotation = normalized(product(a.rotation, [-x, -y, -z, w]));
            a.scale = from_fn(|it| a.scale[it] * reciprocal(b.scale[it]) - 1.0);
        }
    }

    pub fn add_onto(own: &mut [Bone], base: &[Bone], weight: f32) {
        for (delta, base) in own.iter_mut().zip(base) {
            let signed = if delta.rotation[3] >= 0.0 { weight } else { -weight };
            let mut turn = delta.rotation.map(|it| it * signed);
            turn[3] += 1.0 - weight;
            delta.translation = from_fn(|it| base.translation[it] + delta.translation[it] * weight);
            delta.rotation = normalized(product(turn, base.rotation));
            delta.scale = from_fn(|it| base.scale[it] * (1.0 + delta.scale[it] * weight));
        }
    }
}

fn plain(pose: &Pose) -> Vec<scalar::Bone> {
    let bones = pose.bones().iter().map(|it| scalar::Bone {
        translation: it.translation.into(),
        rotation: it.rotation.into(),
        scale: it.scale.into(),
    });
    bones.collect()
}

/// Nanoseconds a call, in the quickest round: other work on the machine can only add to it.
fn time(mut work: impl FnMut()) -> f64 {
    let round = |_| {
        let start = Instant::now();
        (0..CALLS).for_each(|_| work());
        start.elapsed().as_secs_f64() * 1e9 / f64::from(CALLS)
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

/// Each way starts from a copy of `first`, and both must end at the same pose.
fn compare(
    name: &str,
    first: &Pose,
    simd: impl Fn(&mut Pose),
    scalar: impl Fn(&mut [scalar::Bone]),
) {
    let (mut pose, start, mut bones) = (first.clone(), plain(first), plain(first));
    let simd = time(|| {
        pose.copy_from(first);
        simd(black_box(&mut pose));
    });
    let scalar = time(|| {
        bones.copy_from_slice(&start);
        scalar(black_box(&mut bones));
    });
    let numbers =
        |bone: &scalar::Bone| [&bone.translation[..], &bone.rotation, &bone.scale].concat();
    for (a, b) in plain(&pose).iter().flat_map(numbers).zip(bones.iter().flat_map(numbers)) {
        assert!((a - b).abs() < 1e-4, "{name}: {a} is not {b}");
    }
    println!(
        "{name:<9} SIMD {simd:>6.0} ns   scalar {scalar:>6.0} ns   {:.2} times as fast",
        scalar / simd
    );
}

fn main() {
    let [base, source, target] = [1, 2, 3].map(pose);
    let [plain_base, plain_source] = [&base, &source].map(plain);
    let alpha = black_box(ALPHA);
    compare(
        "blend",
        &target,
        |pose| pose.blend(&source, alpha),
        |bones| scalar::blend(bones, &plain_source, alpha),
    );
    compare(
        "additive",
        &target,
        |pose| {
            pose.subtract(&source, Space::Local);
            pose.add_onto(&base, alpha, Space::Local);
        },
        |bones| {
            scalar::subtract(bones, &plain_source);
            scalar::add_onto(bones, &plain_base, alpha);
        },
    );
}
