//! Arguments that keep the contract, but are often null, out of range or too small.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::{ptr, slice};

use puzzles::Status;
use puzzles::cube::state::puzzles_cube_pieces;
use puzzles::cube::vocabulary::puzzles_cube_turn;

use super::caller::Caller;

/// The byte that makes a pointer null.
pub const NULL: u8 = 0xff;

/// What memory is filled with, to show where a call wrote. UTF-8 has no such byte.
const UNTOUCHED: u8 = 0xfe;

/// How many items lie past the end of each buffer, and must stay untouched.
const MARGIN: usize = 8;

/// Texts that some function accepts, which a fuzzer would be slow to find.
const SAMPLES: [&CStr; 10] = [
    c"UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB",
    c"wwww?wwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbw",
    c"UUUUBBRRRRFFDDDDFFLLLLBB",
    c"[R, U] F2 x D'",
    c"Turn front face half",
    c"white-red",
    c"UF UR UB",
    c"1 4 2 5 3",
    c"size=3 down=1 across=7 to_move=down",
    c"",
];

/// What C passes by value.
pub trait Value: Sized + 'static {
    fn generate(caller: &mut Caller<'_>) -> Self;
}

macro_rules! integers {
    ($($integer:ty: $extremes:expr;)*) => {$(
        impl Value for $integer {
            fn generate(caller: &mut Caller<'_>) -> Self {
                let byte = caller.byte();
                $extremes.get(usize::from(!byte)).copied().unwrap_or(Self::from(byte % 16))
            }
        }
    )*};
}

integers! {
    u8: [u8::MAX];
    i32: [-1, i32::MIN, i32::MAX];
    i64: [-1, i64::MIN, i64::MAX];
    u64: [1 << 53, 1 << 54, u64::MAX];
    usize: [25, 101, 10_001, 1_000_000_000, usize::MAX / 2, usize::MAX];
}

impl Value for bool {
    fn generate(caller: &mut Caller<'_>) -> Self {
        caller.byte() % 2 == 1
    }
}

impl Value for f64 {
    fn generate(caller: &mut Caller<'_>) -> Self {
        [0.0, 60.0, 1e18, 1e300, -1.0, f64::NAN, f64::INFINITY][usize::from(caller.byte() % 7)]
    }
}

impl Value for puzzles_cube_turn {
    fn generate(caller: &mut Caller<'_>) -> Self {
        Self { face: caller.value(), amount: caller.value() }
    }
}

impl Value for puzzles_cube_pieces {
    /// Solved, until a byte says otherwise.
    fn generate(caller: &mut Caller<'_>) -> Self {
        Self {
            corners: [0, 1, 2, 3, 4, 5, 6, 7].map(|home| home ^ caller.byte()),
            twists: [0; 8].map(|_| caller.byte()),
            edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(|home| home ^ caller.byte()),
            flips: [0; 12].map(|_| caller.byte()),
        }
    }
}

impl Caller<'_> {
    pub fn value<T: Value>(&mut self) -> T {
        T::generate(self)
    }

    /// A pointer to one value.
    pub fn pointer<T: Value>(&mut self) -> *const T {
        let value = self.value();
        self.nullable(vec![value])
    }

    /// An array, whose [`Caller::length`] comes next.
    pub fn array<T: Value>(&mut self) -> *const T {
        self.length = usize::from(self.byte() % 64);
        let items = (0..self.length).map(|_| self.value()).collect();
        self.nullable(items)
    }

    pub fn length(&mut self) -> usize {
        self.length
    }

    /// A sample, what an earlier call printed, or any bytes.
    pub fn text(&mut self) -> *const c_char {
        let text = match usize::from(self.byte()) {
            pick @ ..64 => {
                let printed = self.texts.iter().rev().map(CString::as_c_str);
                SAMPLES.into_iter().chain(printed).cycle().nth(pick).unwrap().to_bytes().to_vec()
            }
            length => self.bytes(length - 64).to_vec(),
        };
        self.nullable([text, vec![0]].concat()).cast()
    }

    /// The place for one result.
    pub fn out<T: 'static>(&mut self) -> *mut T {
        self.nullable(vec![MaybeUninit::<T>::uninit()]).cast()
    }

    /// A buffer for an array, whose [`Caller::length`] comes next.
    pub fn array_buffer<T: 'static>(&mut self) -> *mut T {
        let byte = self.byte();
        self.length = usize::from(byte.min(128)) + usize::from(byte.saturating_sub(128)) * 64;
        if byte == NULL {
            return ptr::null_mut();
        }
        let (inside, past) = (self.length * size_of::<T>(), MARGIN * size_of::<T>());
        let words = vec![u64::from_ne_bytes([UNTOUCHED; 8]); (inside + past).div_ceil(8)];
        let start = self.keep_alive(words).cast::<u8>();
        self.check_after_call(move |_, _| {
            // SAFETY: the words hold the buffer and its margin, and are still alive.
            let margin = unsafe { slice::from_raw_parts(start.add(inside), past) };
            assert!(margin.iter().all(|&byte| byte == UNTOUCHED));
        });
        start.cast()
    }

    /// A buffer for text, which must end up terminated, and empty after a failure.
    pub fn text_buffer(&mut self) -> *mut c_char {
        let (start, capacity) = (self.array_buffer::<u8>(), self.length);
        if !start.is_null() && capacity > 0 {
            self.check_after_call(move |caller, status| {
                // SAFETY: the buffer is initialised for its capacity, and is still alive.
                let bytes = unsafe { slice::from_raw_parts(start, capacity) };
                let text = CStr::from_bytes_until_nul(bytes).unwrap();
                assert!(text.to_str().is_ok() && (status == Status::Ok || text.is_empty()));
                caller.texts.extend((!text.is_empty()).then(|| text.to_owned()));
            });
        }
        start.cast()
    }

    pub fn nullable<T: 'static>(&mut self, items: Vec<T>) -> *mut T {
        if self.byte() == NULL { ptr::null_mut() } else { self.keep_alive(items) }
    }
}
