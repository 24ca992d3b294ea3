//! Sound on Linux, through ALSA, which PipeWire and PulseAudio also serve.
//!
//! Every Rust audio crate needs ALSA's headers to build. Loading the library at run time instead keeps
//! `cargo run` working with only Rust and a linker, and lets the game start where there is no ALSA.

#![expect(unsafe_code, reason = "it calls a C library")]

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    iter, ptr,
    sync::{LazyLock, mpsc::Receiver},
};

use libloading::Library;

use super::{LINGER, Playback, mixer::Mixer};
use crate::devices::synth;

const RATE: u32 = 44_100;
/// A new sound joins the mix after at most one block: 10 ms.
const BLOCK: usize = RATE as usize / 100;
const LATENCY_MICROS: c_uint = 50_000;
/// ALSA starts to play once its buffer is full, so silence pushes the end of a sound through.
const TRAILING_BLOCKS: usize = 10;

// From <alsa/pcm.h>.
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// Plays on the default output until the requests pause or the device fails.
pub fn play(first: Playback, requests: &Receiver<Playback>) -> Option<Playback> {
    let mut device = Device::open()?;
    device.play(first, requests)?;
    loop {
        let request = requests.recv_timeout(LINGER).ok()?;
        if device.play(request, requests).is_none() {
            return Some(request);
        }
    }
}

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

// SAFETY: the signatures are those of ALSA's headers, and a static is never dropped, so the library
// stays loaded for as long as its functions can be called.
static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| unsafe {
    let library = Library::new("libasound.so.2").ok()?;
    Some(Alsa {
        set_error_handler: *library.get(b"snd_lib_error_set_local").ok()?,
        open: *library.get(b"snd_pcm_open").ok()?,
        set_params: *library.get(b"snd_pcm_set_params").ok()?,
        write: *library.get(b"snd_pcm_writei").ok()?,
        recover: *library.get(b"snd_pcm_recover").ok()?,
        close: *library.get(b"snd_pcm_close").ok()?,
        _library: library,
    })
});

/// Keeps ALSA's complaints about a missing card out of the terminal.
extern "C" fn ignore(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// The default output, open for one channel of 16-bit samples.
struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        let mut pcm = ptr::null_mut();
        // SAFETY: the name is a C string, and `pcm` is used only once it has been opened.
        unsafe {
            (alsa.set_error_handler)(ignore);
            if (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { alsa, pcm };
            let (channels, resample) = (1, 1);
            let set = alsa.set_params;
            let status =
                set(pcm, FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, channels, RATE, resample, LATENCY_MICROS);
            (status >= 0).then_some(device)
        }
    }

    /// Plays a sound, and those that are asked for before it has died away.
    fn play(&mut self, first: Playback, requests: &Receiver<Playback>) -> Option<()> {
        let (mut mixer, mut first, mut silent_blocks) = (Mixer::default(), Some(first), 0);
        while silent_blocks < TRAILING_BLOCKS {
            for (sound, volume) in first.take().into_iter().chain(requests.try_iter()) {
                mixer.add(&synth::samples(sound, volume, RATE));
            }
            let samples = iter::from_fn(|| mixer.pop()).take(BLOCK);
            let mut block: Vec<i16> = samples.map(|sample| ((sample * 32_767.0) as i16).to_le()).collect();
            silent_blocks = if block.is_empty() { silent_blocks + 1 } else { 0 };
            block.resize(BLOCK, 0);
            self.write(&block)?;
        }
        Some(())
    }

    /// Waits until the device has room for the samples.
    fn write(&mut self, mut samples: &[i16]) -> Option<()> {
        while !samples.is_empty() {
            // SAFETY: `pcm` is open, and with one channel a frame is one sample.
            let written = unsafe { (self.alsa.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(count) => samples = samples.get(count..)?,
                // The device runs dry after every sound, and must be started again.
                // SAFETY: `pcm` is open.
                Err(_) if unsafe { (self.alsa.recover)(self.pcm, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
