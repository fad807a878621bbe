//! The passes against plain loops.

use super::*;
use crate::backend::{ONE, ZERO, add, dot, end_step, multiply, set};
use crate::{Complex32, Operator};

/// `N` vectors of small whole numbers, on which all arithmetic is exact, and their values.
fn vectors<T: Scalar, const N: usize>(cpu: &Cpu<T>) -> ([HostVector<T>; N], [Vec<T>; N]) {
    let whole = |seed: usize, row| (2.0 * random::uniform(seed as u64, row)).round();
    let values: [Vec<T>; N] = std::array::from_fn(|seed| {
        let entry = |row| T::from_complex(Complex64::new(whole(seed, row), whole(seed + N, row)));
        (0..cpu.dimension).map(entry).collect()
    });
    let upload = |values: &Vec<T>| {
        let vector = cpu.vector().unwrap();
        cpu.upload(values, &vector);
        vector
    };
    (values.each_ref().map(upload), values)
}

fn plain_dot<T: Scalar>(x: &[T], y: &[T]) -> Complex64 {
    x.iter().zip(y).map(|(x, y)| x.to_complex().conj() * y.to_complex()).sum()
}

fn check_every_operation<T: Scalar>(cpu: &Cpu<T>) {
    let ([x, y, basis @ ..], [mut xs, mut ys, columns @ ..]) = vectors::<T, 9>(cpu);
    let (weights, dots, [xy]) = (cpu.registers(7), cpu.registers(7), cpu.registers(1).named());
    let weight = |i: usize| Complex64::new(i as f64 - 2.0, if T::IS_COMPLEX { 1.0 } else { 0.0 });
    (0..7).for_each(|i| cpu.store(weights.at(i), weight(i)));

    cpu.fused_pass(&[
        &[set(&x, &[weights.at(0) * &y, -ONE * &x]), multiply(&y, &y, &basis[0])],
        &[
            add(&y, &[ONE * &x, ONE.times(2.0) * &basis[1], weights.at(3) * &basis[2]]),
            Op::AddBasis { out: &x, factor: -1.0, coefficients: weights, basis: &basis },
            Op::DotBasis { out: dots, basis: &basis, y: &x },
            dot(xy, &x, &y),
        ],
    ]);

    let weight = |i| T::from_complex(weight(i));
    for (row, (x, y)) in xs.iter_mut().zip(&mut ys).enumerate() {
        *x = weight(0) * *y - *x;
        *y *= columns[0][row];
        *y += *x + columns[1][row] + columns[1][row] + weight(3) * columns[2][row];
        *x -= (0..7).map(|i| weight(i) * columns[i][row]).sum();
    }
    assert!(*x.read() == xs && *y.read() == ys);
    assert_eq!(cpu.read(xy).unwrap(), plain_dot(&xs, &ys));
    (0..7).for_each(|i| assert_eq!(cpu.read(dots.at(i)).unwrap(), plain_dot(&columns[i], &xs)));
}

#[test]
fn every_operation_matches_a_plain_loop() {
    for isa in Isa::available() {
        for len in [0, 1, 7, 8, 17, 513, 4099] {
            let threads = Threads::new(3).unwrap();
            check_every_operation(&Cpu::<f32>::new(len, threads, isa));
            check_every_operation(&Cpu::<f64>::new(len, threads, isa));
            check_every_operation(&Cpu::<Complex32>::new(len, threads, isa));
            check_every_operation(&Cpu::<Complex64>::new(len, threads, isa));
        }
    }
}

#[test]
fn zero_coefficients_and_false_conditions_skip_their_work() {
    let cpu = Cpu::<f64>::new(20, Threads::ONE, Isa::best());
    let ([x, y, poison], [_, ys, _]) = vectors(&cpu);
    poison.write()[19] = f64::NAN;
    assert!(cpu.largest_part(&poison).unwrap().is_nan());
    cpu.pass(&[
        Op::OnlyIf(ONE),
        set(&x, &[ZERO * &poison, ONE * &y]),
        Op::OnlyIf(ZERO),
        set(&x, &[ONE * &poison]),
    ]);
    assert!(*x.read() == ys);
}

#[test]
fn the_stop_flag_freezes_vectors_and_registers() {
    let cpu = Cpu::<f64>::new(4, Threads::ONE, Isa::best());
    let (x, [xx, steps]) = (cpu.vector().unwrap(), cpu.registers(2).named());
    cpu.upload(&[4.0; 4], &x);
    cpu.watch(Limits { target: 1.0, ..Limits::NONE });
    for _ in 0..10 {
        cpu.store(steps, steps + ONE);
        cpu.pass(&[set(&x, &[ONE.times(0.5) * &x]), dot(xx, &x, &x), end_step(xx)]);
    }
    let mut norms = Vec::new();
    assert_eq!(cpu.poll(&mut norms).unwrap(), Some(Stop::Converged));
    assert_eq!((norms, x.read()[0], cpu.read(steps).unwrap().re), (vec![4.0, 2.0, 1.0], 0.5, 3.0));
}

#[test]
fn an_operators_failure_is_returned_once() {
    let cpu = Cpu::<f64>::new(4, Threads::ONE, Isa::best());
    let ([x, y], _) = vectors(&cpu);
    crate::FnOperator::new(4, |_: &[f64], _: &mut [f64]| Err("broken")).apply(&cpu, &x, &y);
    assert!(cpu.is_known_stopped());
    assert_eq!(cpu.poll(&mut Vec::new()).unwrap_err().to_string(), "broken");
    assert_eq!(cpu.poll(&mut Vec::new()).unwrap(), Some(Stop::Failed));
}
