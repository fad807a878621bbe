//! The scheduler on the FMM's task graphs, with a simulated clock.

use nearfar_fmm::{Fmm, Policy};

use crate::clouds::cloud;
use crate::machines::{GPUS, SHAPES, Study};

#[test]
fn earliest_finish_comes_near_the_bound_and_beats_every_fixed_assignment() {
    for name in ["cube", "plummer"] {
        let (graph, parts) = &Fmm::builder().task_graph(&cloud(name, 3_000_000, 1)).unwrap();
        for shape in SHAPES {
            let study = Study { graph, parts, shape, gpu: &GPUS[0] };
            let ([_, time], bound) =
                (study.seconds(Policy::EarliestFinish, None), study.lower_bound());
            let case = format!("{name} on {shape:?} {}: {}", study.gpu.name, time / bound);
            assert!((bound..1.15 * bound).contains(&time), "{case}");
            assert!(time < study.best_fixed(), "{case}");
        }
    }
}
