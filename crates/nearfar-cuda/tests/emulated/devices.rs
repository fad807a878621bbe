//! The device layer, and the emulator's power to show mistakes in its use.

use nearfar_core::backend::{Limits, ONE, Stop, set};
use nearfar_core::{Backend, Complex64, Error};
use nearfar_cuda::device::{Buffer, Command, Emulator, Pinned, Stream};
use nearfar_cuda::{Gpu, GpuVector};

use crate::{THREADS, device, downloaded, uploaded};

/// Copies a buffer on one stream while another fills it. Returns whether the copy is right.
fn copy_is_right(seed: u64, waits: bool) -> bool {
    let device = Emulator::new(seed).device(1 << 20, 1);
    let [mut writer, mut reader] = [(); 2].map(|()| Stream::new(&device, THREADS).unwrap());
    let (source, copy) =
        (writer.buffer_of(&[7u32; 10]).unwrap(), Buffer::new(&device, 40).unwrap());
    if waits {
        // SAFETY: a wait touches no memory.
        unsafe { reader.submit(Command::After(&writer.record().unwrap())).unwrap() };
    }
    reader.copy(&source, &copy).unwrap();
    let mut found = [0u32; 10];
    reader.download(&copy, 0, &mut found).unwrap();
    found == [7; 10]
}

#[test]
fn a_missing_wait_between_streams_gives_a_wrong_answer() {
    assert!((0..20).all(|seed| copy_is_right(seed, true)));
    let right_by_luck = (0..20).filter(|&seed| copy_is_right(seed, false)).count();
    assert!((1..20).contains(&right_by_luck), "the order must vary");
}

#[test]
fn nothing_runs_until_the_host_waits() {
    let device = device();
    let mut stream = Stream::new(&device, THREADS).unwrap();
    let (buffer, mut host) = (stream.buffer_of(&[9u8]).unwrap(), Pinned::new(&device, 1).unwrap());
    let copy = Command::ToHost { from: buffer.address(), to: host.address(), bytes: 1 };
    // SAFETY: both hold a byte. The early read is a race only on a real device.
    unsafe { stream.submit(copy).unwrap() };
    assert_eq!(host.bytes(), [0]);
    stream.synchronize().unwrap();
    assert_eq!(host.bytes(), [9]);
}

#[test]
fn pinned_memory_is_used_again_once_its_copy_is_done() {
    let device = device();
    let mut stream = Stream::new(&device, THREADS).unwrap();
    let (buffer, first) = (stream.buffer_of(&[9u8]).unwrap(), Pinned::new(&device, 1).unwrap());
    let to = first.address();
    // SAFETY: both hold a byte.
    unsafe { stream.submit(Command::ToHost { from: buffer.address(), to, bytes: 1 }).unwrap() };
    drop(first);
    let (mut second, third) = (Pinned::new(&device, 1).unwrap(), Pinned::new(&device, 1).unwrap());
    stream.synchronize().unwrap();
    assert!(second.address() == to && third.address() != to);
    assert_eq!(second.bytes(), [0]);
}

#[test]
fn transfers_of_any_length_arrive_whole() {
    let device = device();
    let mut stream = Stream::new(&device, THREADS).unwrap();
    let part = device.properties().transfer_bytes / 4;
    for len in [0, 1, part, 3, part + 1, 2 * part, 5 * part - 1] {
        let values: Vec<u32> = (0..len as u32).collect();
        let (buffer, mut found) = (stream.buffer_of(&values).unwrap(), vec![0; len]);
        stream.download(&buffer, 0, &mut found).unwrap();
        assert_eq!(found, values);
    }
}

#[test]
fn devices_have_separate_memories() {
    let machine = Emulator::new(0);
    let [first, second] = [(); 2].map(|()| machine.device(1 << 20, 1));
    let buffer = Buffer::new(&first, 64).unwrap();
    // SAFETY: the buffer outlives these vectors.
    let borrow = |device, offset, len| unsafe {
        GpuVector::<f64>::borrowed(device, buffer.address() + offset, len).map(drop)
    };
    assert!(borrow(&first, 8, 7).is_ok());
    for refused in
        [borrow(&second, 0, 8), borrow(&first, 8, 8), borrow(&first, 4, 1), borrow(&first, 0, !0)]
    {
        assert!(matches!(refused, Err(Error::Invalid(_))));
    }

    let stream = Stream::new(&second, THREADS).unwrap();
    // SAFETY: the emulator checks the range.
    unsafe { stream.submit(Command::Zero { to: buffer.address(), bytes: 8 }).unwrap() };
    let error = stream.synchronize().unwrap_err().to_string();
    assert!(error.contains("not in the memory of emulator:1"), "{error}");
    first.synchronize().unwrap();
}

#[test]
fn a_full_device_says_so_and_recovers() {
    let gpu = Gpu::<f64>::new(&Emulator::new(0).device(1_000_000, 1), 75_000, THREADS).unwrap();
    let first = gpu.vector().unwrap();
    let Err(Error::TooLarge(message)) = gpu.vector() else { panic!("two vectors cannot fit") };
    assert!(
        message.starts_with("emulator:0 is full: 0.6 MB more are needed, and 0.4 of"),
        "{message}"
    );
    drop(first);
    assert_eq!(gpu.largest_part(&gpu.vector().unwrap()).unwrap(), 0.0);
}

#[test]
fn a_vector_may_be_dropped_while_its_work_is_held_back() {
    let gpu = Gpu::new(&device(), 3, THREADS).unwrap();
    let y = gpu.vector().unwrap();
    gpu.pass(&[set(&y, &[-ONE * &uploaded(&gpu, &[1.0, 2.0, 3.0])])]);
    assert_eq!(downloaded(&gpu, &y), [-1.0, -2.0, -3.0]);
}

#[test]
fn an_operators_failure_stops_later_work_until_the_flag_is_lowered() {
    let gpu = Gpu::new(&device(), 1, THREADS).unwrap();
    let x = &uploaded(&gpu, &[1.0]);
    let double = || gpu.pass(&[set(x, &[ONE.times(2.0) * x])]);
    double();
    gpu.fail(Error::Invalid("mine".into()));
    double();
    assert_eq!(gpu.poll(&mut Vec::new()).unwrap_err().to_string(), "mine");
    assert_eq!(gpu.poll(&mut Vec::new()).unwrap(), Some(Stop::Failed));
    gpu.watch(Limits::NONE);
    double();
    assert_eq!(downloaded(&gpu, x), [4.0]);
}

#[test]
fn complex_numbers_are_refused() {
    let error = Gpu::<Complex64>::new(&device(), 1, THREADS).err().unwrap().to_string();
    assert!(error.contains("not complex numbers; use the device cpu"), "{error}");
}
