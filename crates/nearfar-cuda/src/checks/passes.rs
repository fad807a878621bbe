//! Passes, formulas and the stop flag: the same work on the GPU and on the CPU backend.

use nearfar_core::backend::Breakdown::{Indefinite, Shadow};
use nearfar_core::backend::Requirement::{Nonzero, NotNegative};
use nearfar_core::backend::{
    Formula, Limits, Number, ONE, Op, ZERO, add, dot, end_step, multiply, set,
};
use nearfar_core::{Backend, Complex64, Cpu, Error, Isa, Result, Scalar, Threads};

use super::{compare, filling_len, random_values, values_of, vector_of};
use crate::{Device, Gpu};

fn backends<T: Scalar>(device: &Device, len: usize) -> Result<(Gpu<T>, Cpu<T>)> {
    let threads = Threads::default();
    Ok((Gpu::new(device, len, threads)?, Cpu::new(len, threads, Isa::best())))
}

pub(super) fn check_passes<T: Scalar>(device: &Device) -> Result<()> {
    compare_passes(filling_len(device), |len| Gpu::<T>::new(device, len, Threads::default()))
}

/// Compares the passes of any backend with portable code on one thread, on lengths up to `large`.
pub fn compare_passes<T: Scalar, B: Backend<Scalar = T>>(
    large: usize,
    backend_for: impl Fn(usize) -> Result<B>,
) -> Result<()> {
    for len in [0, 1, 31, 33, 257, 1025, large] {
        // A long basis does not fit in one launch.
        let basis = if len == 33 || len == 1025 { 110 } else { 3 };
        let (backend, plain) =
            (backend_for(len)?, Cpu::<T>::new(len, Threads::ONE, Isa::portable()));
        let (found, expected) = (passes(&backend, basis)?, passes(&plain, basis)?);
        let again = passes(&backend, basis)?;
        for (((what, found), (_, expected)), (_, again)) in found.iter().zip(&expected).zip(&again)
        {
            let scale = expected.iter().fold(1f64, |scale, value| scale.max(value.abs()));
            let what = format!("{what} of length {len}");
            compare(&what, found, expected, |_| 200.0 * T::EPSILON * scale)?;
            compare(&format!("a repeat of {what}"), again, found, |_| 0.0)?;
        }
    }
    Ok(())
}

/// Every kind of operation, and what it gave.
fn passes<B: Backend>(backend: &B, basis_len: usize) -> Result<Vec<(&'static str, Vec<f64>)>> {
    let random = |seed| backend.vector().inspect(|vector| backend.fill_random(vector, seed));
    let basis = &(0..basis_len as u64).map(random).collect::<Result<Vec<_>>>()?[..];
    let (u, v, w, z) = (&random(1000)?, &random(1001)?, &random(1002)?, &random(1003)?);
    let poison = &vector_of(backend, &vec![Scalar::from_real(f64::NAN); backend.dimension()])?;
    let [alpha, zero, uu, vw, kept] = backend.registers(5).named();
    let h = backend.registers(basis_len);
    let share = 1.0 / backend.dimension().max(1) as f64;
    backend.store(alpha, Number::constant(0.75));
    backend.store(kept, Number::constant(7.0));

    backend.pass(&[
        set(u, &[alpha * u, -alpha * v, zero * poison, alpha.times(2.0) * w]),
        dot(uu, u, u),
        add(v, &[ONE * u, ZERO * poison, alpha * v]),
        multiply(w, v, u),
        dot(vw, v, w),
    ]);
    // α is read before the pass, though an earlier launch of the same pass writes it.
    backend.fused_pass(&[
        &[dot(alpha, v, v), Op::DotBasis { out: h, basis, y: v }],
        &[add(w, &[alpha * v])],
    ]);
    backend.pass(&[set(z, &[]), Op::AddBasis { out: z, factor: -share, coefficients: h, basis }]);
    let (doubled, spoilt) = ([ONE * u], [ONE * poison]);
    let (skipped, last) = ([set(v, &spoilt), dot(kept, u, u)], [Op::OnlyIf(ONE), set(w, &spoilt)]);
    backend.fused_pass(&[&[Op::OnlyIf(uu), add(u, &doubled), Op::OnlyIf(zero)], &skipped, &last]);

    let numbers = [uu, vw, alpha, kept].into_iter().chain((0..basis_len).map(|index| h.at(index)));
    let dots = numbers.map(|number| Ok(backend.read(number)?.re)).collect::<Result<_>>()?;
    let largest = vec![backend.largest_part(&basis[0])?, backend.largest_part(poison)?];
    let vectors = [("set", u), ("add", v), ("multiply", w), ("a basis sum", z)];
    let vectors = vectors.into_iter().map(|(what, vector)| Ok((what, values_of(backend, vector)?)));
    vectors.chain([Ok(("dot products", dots)), Ok(("largest parts", largest))]).collect()
}

pub(super) fn check_formulas<T: Scalar>(device: &Device) -> Result<()> {
    let (gpu, cpu) = backends::<T>(device, 1)?;
    let expected = formulas(&cpu)?;
    compare("formulas", &formulas(&gpu)?, &expected, |index| 1e-15 * expected[index].abs())
}

fn formulas<B: Backend>(backend: &B) -> Result<Vec<f64>> {
    let [a, b, sum] = backend.registers(3).named();
    let mut results = Vec::new();
    for (first, second) in
        [(3.0, -4.0), (-5.0, 0.0), (0.0, 0.0), (1e200, 1e-200), (-1e-170, 2e-170)]
    {
        backend.store(a, Number::constant(first));
        backend.store(b, Complex64::from(second));
        let nested = a - b * (a / b.times(3.0));
        let simple =
            [a + b, a.conj() * -b, a / b, a.hypot(b), a.if_above(b), a.larger(b), a.sqrt()];
        for formula in simple.into_iter().chain([nested, a.conj(), Formula::from(b)]) {
            // So many that the registers outgrow their memory several times.
            results.push(backend.registers(99).at(98));
            backend.assign(results[results.len() - 1], &formula);
        }
    }
    // More instructions than one launch holds.
    (0..300).for_each(|_| backend.store(sum, sum + ONE.times(0.5)));
    results.into_iter().chain([-sum]).map(|number| Ok(backend.read(number)?.re)).collect()
}

pub(super) fn check_stop_flag<T: Scalar>(device: &Device) -> Result<()> {
    let (gpu, cpu) = backends::<T>(device, 33)?;
    let limits = Limits { target: 1e-3, ceiling: 1e3, steps: 70 };
    // The factor of each step, and a value that must be neither 0 nor negative.
    let (nan, infinity) = (f64::NAN, f64::INFINITY);
    let cases =
        [(0.5, 1.0), (2.0, 1.0), (1.0, 1.0), (nan, 1.0), (1.0, 0.0), (1.0, -1.0), (1.0, infinity)];
    for case in cases {
        let (found, expected) = (steps(&gpu, limits, case)?, steps(&cpu, limits, case)?);
        let what = format!("a run with {case:?}");
        if found.0 != expected.0 {
            return Err(Error::Device(format!("{what} ends in {}, not {}", found.0, expected.0)));
        }
        compare(&what, &found.1, &expected.1, |index| 1e-15 * expected.1[index].abs())?;
    }
    Ok(())
}

/// Queues more steps than will run. Returns the flag, and then the norms and the vector.
fn steps<B: Backend>(
    backend: &B,
    limits: Limits,
    (factor, guard): (f64, f64),
) -> Result<(String, Vec<f64>)> {
    let x = &vector_of(backend, &vec![Scalar::from_real(1.0); backend.dimension()])?;
    let (xx, guard) = (backend.registers(1).at(0), Number::constant(guard).into());
    backend.watch(limits);
    for _ in 0..80 {
        backend.pass(&[end_step(xx), set(x, &[Number::constant(factor) * x]), dot(xx, x, x)]);
        backend.require(&guard, Nonzero, Shadow);
        backend.require(&guard, NotNegative, Indefinite);
    }
    let mut results = Vec::new();
    let flag = format!("{:?}", backend.poll(&mut results)?);
    results.extend(values_of(backend, x)?);
    Ok((flag, results))
}

pub(super) fn check_conversions<T: Scalar>(device: &Device) -> Result<()> {
    for len in [0, 1, 31, 33, filling_len(device)] {
        let gpu = Gpu::<T>::new(device, len, Threads::default())?;
        convert::<T, f32>(&gpu).and(convert::<T, f64>(&gpu))?;
    }
    Ok(())
}

fn convert<T: Scalar, U: Scalar>(gpu: &Gpu<T>) -> Result<()> {
    let (values, other) =
        (random_values::<T>(gpu.dimension(), 3), gpu.sibling::<U>(gpu.dimension())?);
    let (from, into, scale) = (vector_of(gpu, &values)?, other.vector()?, other.registers(1).at(0));
    other.store(scale, Number::constant(8.0));
    gpu.convert(scale.times(-0.5), &from, &into);
    let expected: Vec<_> =
        values.iter().map(|value| U::from_real(-4.0 * value.real()).real()).collect();
    compare(&format!("a conversion to {}", U::NAME), &values_of(&other, &into)?, &expected, |_| 0.0)
}
