//! A kernel of your own needs only its formula. Here it is Plummer's softened gravity.

use nearfar_core::random::uniform;
use nearfar_fmm::{AnyKernel, Distance, Fmm, Kernel, Real, Request, Value};

/// 1/√(r² + ε²).
#[derive(PartialEq)]
struct Softened {
    length: f64,
}

impl Kernel for Softened {
    #[inline(always)]
    fn formula<R: Real>(&self, r: Distance<R>) -> Value<R> {
        Value::real((r.squared + self.length * self.length).sqrt().recip())
    }
}

fn main() -> nearfar_core::Result<()> {
    let (count, length, tol) = (20_000, 0.01, 1e-4);
    let stars = Vec::from_iter((0..count).map(|star| [0, 1, 2].map(|axis| uniform(axis, star))));
    let masses = vec![1.0; count];

    let fmm =
        Fmm::builder().kernel(AnyKernel::new(Softened { length })).tol(tol).build(&stars, None)?;
    let field = fmm.evaluate(&masses, Request { gradient: true, ..Request::default() })?;

    let squared =
        |other: &[f64; 3]| (0..3).map(|axis| (other[axis] - stars[0][axis]).powi(2)).sum::<f64>();
    let exact: f64 =
        stars[1..].iter().map(|other| (squared(other) + length * length).sqrt().recip()).sum();
    println!(
        "the first star's potential is {:.2}, against the direct {exact:.2}",
        field.potential[0]
    );
    println!("its acceleration is {:.1?}", field.gradient[0]);
    assert!((field.potential[0] - exact).abs() <= tol * exact && field.accuracy.is_some());
    Ok(())
}
