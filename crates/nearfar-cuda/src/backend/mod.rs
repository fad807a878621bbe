//! The backend whose vectors, scalars and stop flag all stay on a device.

mod formula;
mod pass;
mod program;
mod queue;
mod ranks;
mod vector;

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard};

use nearfar_core::backend::{
    Breakdown, Formula, Limits, Number, ONE, Op, Registers, Requirement, Stop, set,
};
use nearfar_core::{Backend, Comm, Complex64, Error, Result, Scalar, Threads, random};
use nearfar_sparse::MAX_DIMENSION;
use pass::PassWriter;
pub(crate) use pass::Product;
pub(crate) use program::{Array, Layers, tile_rows};
use queue::Queue;
pub use vector::GpuVector;

use crate::abi::{BLOCK, WARPS, scalar};
use crate::device::{Device, Kernel, lock};
use crate::kernels::Kernels;

/// A poll stalls the device for about as long as a small step, and a step queued after the flag has
/// gone up costs only its empty launches.
const STEPS_PER_POLL: usize = 8;

/// Vectors of `f32` or `f64` on a GPU. Work is queued on one stream, and dot products repeat bit
/// for bit on the same device.
pub struct Gpu<T> {
    queue: Arc<Mutex<Queue>>,
    comm: Comm,
    device: Device,
    kernels: &'static Kernels,
    dimension: usize,
    entries: PhantomData<T>,
}

impl<T: Scalar> Gpu<T> {
    /// A backend for vectors of length `dimension`, with a stream and a stop flag of its own.
    /// `threads` share the host's side of transfers.
    pub fn new(device: &Device, dimension: usize, threads: Threads) -> Result<Self> {
        Self::among(&Comm::solo(), device, dimension, threads)
    }

    /// The same for this rank's `dimension` entries of each vector. It asks no other rank.
    pub fn among(comm: &Comm, device: &Device, dimension: usize, threads: Threads) -> Result<Self> {
        let queue = Queue::new(comm, device, threads, &Kernels::of::<T>()?.pass)?;
        Self::on_queue(Arc::new(Mutex::new(queue)), device, dimension)
    }

    /// A backend for another length or precision that shares this one's stream, registers and stop
    /// flag. It allocates nothing.
    pub fn sibling<U: Scalar>(&self, dimension: usize) -> Result<Gpu<U>> {
        Gpu::on_queue(Arc::clone(&self.queue), &self.device, dimension)
    }

    fn on_queue(queue: Arc<Mutex<Queue>>, device: &Device, dimension: usize) -> Result<Self> {
        if dimension > MAX_DIMENSION {
            let message =
                format!("a GPU vector has at most {MAX_DIMENSION} entries, not {dimension}");
            return Err(Error::TooLarge(message));
        }
        let (device, kernels) = (device.clone(), Kernels::of::<T>()?);
        let comm = lock(&queue).comm.clone();
        Ok(Self { queue, comm, device, kernels, dimension, entries: PhantomData })
    }

    /// Where it runs.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Launches any work that is held back, waits for all of it, and returns any failure.
    pub fn synchronize(&self) -> Result<()> {
        let mut queue = self.queue();
        let waited = queue.flush().synchronize();
        queue.take_failure().and(waited)
    }

    /// Launches any work that is held back, so that it runs while the host does other things.
    pub(crate) fn launch_queued(&self) {
        self.queue().flush();
    }

    /// `into` = `scale` · `from`, in any two precisions, unless the stop flag is up. Between
    /// precisions it scales in `f64`, so only the result need be in range.
    pub fn convert<U: Scalar>(&self, scale: Number, from: &GpuVector<T>, into: &GpuVector<U>) {
        if size_of::<T>() == size_of::<U>() && !U::IS_COMPLEX {
            let into = GpuVector::new(Arc::clone(&into.buffer), into.dimension());
            return self.pass(&[set(&into, &[scale * from])]);
        }
        from.check(&self.device, self.dimension);
        into.check(&self.device, self.dimension);
        let mut queue = self.queue();
        if queue.is_stopped() {
            return;
        }
        let words = [queue.register_of(scale).into(), scale.factor.to_bits()];
        queue.flush();
        let launched =
            Kernels::of::<U>().and(queue.scalar_addresses()).and_then(|[registers, status]| {
                let addresses = [from.buffer.address(), into.buffer.address(), registers, status];
                // SAFETY: the vectors have this length and the two precisions, and the register exists.
                unsafe { self.launch(&mut queue, &self.kernels.convert, &addresses, words) }
            });
        queue.note(launched.map(drop));
    }

    /// A product and then a pass, in one launch if they fit. `pieces` multiplies x first, to give
    /// the sums of the pieces of long rows.
    pub(crate) fn product_then(
        &self,
        pieces: Option<&Arc<Layers>>,
        product: Product<'_, T>,
        after: &[Op<'_, GpuVector<T>>],
    ) {
        assert_eq!(product.layers.rows(), self.dimension, "the matrix has another length");
        product.x.check(&self.device, product.layers.cols());
        let mut queue = self.queue();
        if queue.is_stopped() {
            return;
        }
        if let Some(layers) = pieces {
            let y = match queue.piece_sums(layers.rows() * size_of::<T>()) {
                Ok(sums) => &GpuVector::new(sums, layers.rows()),
                Err(error) => return queue.note(Err(error)),
            };
            let product = Product { layers, alpha: ONE, x: product.x, addend: None, y };
            PassWriter::new(&mut queue, &self.kernels.pass, layers.rows(), &[])
                .write(Some(product));
        }
        let mut product = Some(product);
        queue.with_scalars(&[after], &mut |queue| {
            PassWriter::new(queue, &self.kernels.pass, self.dimension, &[after])
                .write(product.take());
        });
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        lock(&self.queue)
    }

    /// Launches a kernel whose program is the dimension and two more words. Returns its blocks.
    ///
    /// # Safety
    /// The addresses must be the ones that the kernel takes, for vectors of this dimension.
    unsafe fn launch(
        &self,
        queue: &mut Queue,
        kernel: &'static Kernel,
        addresses: &[u64],
        [first, second]: [u64; 2],
    ) -> Result<u32> {
        queue.flush();
        let blocks = queue.blocks_for(kernel, self.dimension.div_ceil(BLOCK as usize))?;
        // SAFETY: as above.
        unsafe {
            queue.launch(kernel, blocks, addresses, &[self.dimension as u64, first, second])?
        };
        Ok(blocks)
    }
}

impl<T: Scalar> Backend for Gpu<T> {
    type Scalar = T;
    type Vector = GpuVector<T>;

    fn dimension(&self) -> usize {
        self.dimension
    }

    fn comm(&self) -> &Comm {
        &self.comm
    }

    fn vector(&self) -> Result<GpuVector<T>> {
        let buffer = self.queue().zeros(self.dimension * size_of::<T>())?;
        Ok(GpuVector::new(Arc::new(buffer), self.dimension))
    }

    fn upload(&self, values: &[T], into: &GpuVector<T>) {
        into.check(&self.device, values.len());
        let mut queue = self.queue();
        let queued = queue.flush().upload(values, &into.buffer);
        queue.note(queued);
    }

    fn download(&self, vector: &GpuVector<T>, into: &mut [T]) -> Result<()> {
        vector.check(&self.device, into.len());
        let mut queue = self.queue();
        let copied = queue.flush().download(&vector.buffer, 0, into);
        queue.take_failure().and(copied)
    }

    fn fill_random(&self, vector: &GpuVector<T>, seed: u64) {
        vector.check(&self.device, self.dimension);
        let (mut queue, addresses) = (self.queue(), [vector.buffer.address()]);
        let seed = random::for_rank(seed, self.comm.rank());
        let (kernel, words) = (&self.kernels.fill_random, [random::mix(seed), 0]);
        // SAFETY: the vector has this length.
        let launched = unsafe { self.launch(&mut queue, kernel, &addresses, words) };
        queue.note(launched.map(drop));
    }

    fn largest_part(&self, vector: &GpuVector<T>) -> Result<f64> {
        vector.check(&self.device, self.dimension);
        let mut queue = self.queue();
        let addresses = [vector.buffer.address(), queue.block_sums.address()];
        // SAFETY: the vector has this length, and a block has fewer warps than it may have sums.
        let blocks = unsafe { self.launch(&mut queue, &self.kernels.largest, &addresses, [0; 2]) };
        queue.take_failure()?;
        let mut of_warps = vec![0; (blocks? * WARPS) as usize];
        queue.read_block_sums(&mut of_warps)?;
        self.comm.largest(f64::from_bits(of_warps.into_iter().fold(0, u64::max)))
    }

    fn fused_pass(&self, groups: &[&[Op<'_, GpuVector<T>>]]) {
        let mut queue = self.queue();
        if !queue.is_stopped() {
            queue.with_scalars(groups, &mut |queue| {
                PassWriter::new(queue, &self.kernels.pass, self.dimension, groups).write(None);
            });
        }
    }

    fn registers(&self, count: usize) -> Registers {
        Registers::new(self.queue().reserve(count), count)
    }

    fn assign(&self, register: Number, value: &Formula) {
        let mut queue = self.queue();
        if queue.on_host(|scalars, _| scalars.assign(register, value)).is_none() {
            let target = queue.writable_register_of(register);
            queue.evaluate(value, Some(target));
        }
    }

    fn read(&self, number: Number) -> Result<Complex64> {
        let mut queue = self.queue();
        match queue.on_host(|scalars, _| scalars.read(number)) {
            Some(value) => queue.take_failure().and(value),
            None => queue.read(number).map(Complex64::from),
        }
    }

    fn require(&self, value: &Formula, requirement: Requirement, otherwise: Breakdown) {
        let code = match requirement {
            Requirement::Nonzero => scalar::REQUIRE_NONZERO,
            Requirement::NotNegative => scalar::REQUIRE_NOT_NEGATIVE,
        };
        let mut queue = self.queue();
        if queue.on_host(|scalars, _| scalars.require(value, requirement, otherwise)).is_none() {
            let (register, flag) = (queue.evaluate(value, None), queue.flag_for(otherwise));
            queue.push_scalar(code, 0, register, flag);
        }
    }

    fn fail(&self, error: Error) {
        let mut queue = self.queue();
        queue.flush();
        queue.note(Err(error));
    }

    fn watch(&self, limits: Limits) {
        let mut queue = self.queue();
        queue.watch(limits);
        queue.on_host(|scalars, _| scalars.watch(limits));
    }

    fn poll(&self, norms: &mut Vec<f64>) -> Result<Option<Stop>> {
        let mut queue = self.queue();
        match queue.on_host(|scalars, _| scalars.poll(norms)) {
            Some(stop) => queue.take_failure().and(stop),
            None => queue.poll(norms),
        }
    }

    fn is_known_stopped(&self) -> bool {
        self.queue().is_stopped()
    }

    fn steps_per_poll(&self) -> usize {
        if self.comm.is_solo() { STEPS_PER_POLL } else { 1 }
    }
}
