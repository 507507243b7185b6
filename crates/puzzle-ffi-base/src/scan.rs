//! The bodies of the C functions that read a camera's colours. `puzzle-ffi` documents each.

use core::ffi::c_char;
use core::str::FromStr;
use core::{ptr, slice};

use puzzle_core::NameError;
use puzzle_core::cube::Size;
use puzzle_core::cube::scan::{Layout, Readings, Scan, ScanError};

use crate::buffer::Buffer;
use crate::calls::sticker_bits;
use crate::library::Library;
use crate::misuse::Misuse;
use crate::pointers::read_text;
use crate::status::Status;

/// `PUZZLES_CUBE_NO_COLOUR`.
pub const NO_COLOUR: u32 = u32::MAX;

/// The likeliest legal cube for some readings, and how far to trust it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(non_camel_case_types, reason = "C knows it by this name")]
pub struct puzzles_cube_scan_result {
    /// Bit N says that sticker N of `stickers` is one to look at again.
    pub doubtful: u64,
    /// The colours that the letters `URFDLB` stand for, each as `0xRRGGBB`, or else
    /// `PUZZLES_CUBE_NO_COLOUR` if no reading shows it.
    pub colours: [u32; 6],
    /// The 54 or 24 stickers as the letters `URFDLB`, with a terminator.
    pub stickers: [c_char; 55],
    /// Whether the readings settle the cube, which is when no sticker is doubtful.
    pub sure: bool,
}

impl From<Scan> for puzzles_cube_scan_result {
    fn from(scan: Scan) -> Self {
        let mut stickers = [0; 55];
        for (slot, &letter) in stickers.iter_mut().zip(scan.stickers().symbols()) {
            *slot = letter as c_char;
        }
        let packed = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
        Self {
            doubtful: sticker_bits(scan.doubtful()),
            colours: scan.colours().map(|colour| colour.map_or(NO_COLOUR, packed)),
            stickers,
            sure: scan.is_sure(),
        }
    }
}

/// `puzzles_cube_scan`.
///
/// # Safety
///
/// `colours` is null or has `count` items, `layout` is null or terminated, and `out` is null or
/// writable.
pub unsafe fn scan<L: Library<Failure: From<ScanError> + From<NameError>>>(
    colours: *const u32,
    count: usize,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let colours = unsafe { read_array(colours, checked_count(count)?, "colours") }?;
        // SAFETY: the caller promises it.
        unsafe { answer::<L>(&unpack(colours)?, layout, out) }
    })
}

/// `puzzles_cube_scan_likelihoods`.
///
/// # Safety
///
/// `likelihoods` is null or has six items for each of `count`, and the rest is as for [`scan`].
pub unsafe fn scan_likelihoods<L: Library<Failure: From<ScanError> + From<NameError>>>(
    likelihoods: *const f32,
    count: usize,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let sixes =
            unsafe { read_array(likelihoods.cast(), checked_count(count)?, "likelihoods") }?;
        // SAFETY: the caller promises it.
        unsafe { answer::<L>(&Readings::from_likelihoods(sixes.iter().copied())?, layout, out) }
    })
}

/// `puzzles_cube_find_layout`.
///
/// # Safety
///
/// `colours` is null or has `count` items for each of `scans`, `first` is null or terminated,
/// `sure` is null or writable, and the last three are as for [`Buffer::new`].
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub unsafe fn find_layout<L: Library<Failure: From<ScanError> + From<NameError>>>(
    colours: *const u32,
    count: usize,
    scans: usize,
    first: *const c_char,
    sure: *mut bool,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let buffer = unsafe { Buffer::new(text, capacity, needed) }?;
        let sure = ptr::NonNull::new(sure).ok_or(Misuse::Null("sure"))?;
        let total = checked_count(count)?.saturating_mul(scans);
        // SAFETY: the caller promises it.
        let scans = unsafe { read_array(colours, total, "colours") }?.chunks(count).map(unpack);
        scans.clone().try_for_each(|scan| scan.map(drop))?;
        // SAFETY: the caller promises it.
        let found =
            Layout::find(scans.flatten(), unsafe { parse_or_default::<L, _>(first, "first") }?)?;
        buffer.fill(found.layout)?;
        // SAFETY: it is not null, and the caller promises the rest.
        unsafe { sure.write(found.sure) };
        Ok(())
    })
}

/// # Safety
///
/// As for [`scan`].
unsafe fn answer<L: Library<Failure: From<NameError>>>(
    readings: &Readings,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Result<(), L::Failure> {
    let out = ptr::NonNull::new(out).ok_or(Misuse::Null("out"))?;
    // SAFETY: the caller promises it.
    let layout = unsafe { parse_or_default::<L, _>(layout, "layout") }?;
    // SAFETY: it is not null, and the caller promises the rest.
    unsafe { out.write(readings.in_layout(layout).scan().into()) };
    Ok(())
}

/// # Safety
///
/// `text` is null or terminated.
unsafe fn parse_or_default<L: Library<Failure: From<T::Err>>, T: FromStr + Default>(
    text: *const c_char,
    name: &'static str,
) -> Result<T, L::Failure> {
    if text.is_null() {
        return Ok(T::default());
    }
    // SAFETY: the caller promises it.
    Ok(unsafe { read_text(text, name) }?.parse()?)
}

/// # Safety
///
/// `items` is null, or has `count` items that stay unchanged while the result is in use.
unsafe fn read_array<'a, T>(
    items: *const T,
    count: usize,
    name: &'static str,
) -> Result<&'a [T], Misuse> {
    if items.is_null() {
        return Err(Misuse::Null(name));
    }
    core::alloc::Layout::array::<T>(count).map_err(|_| Misuse::TooLong(name))?;
    // SAFETY: it is not null, its size fits an `isize`, and the caller promises the rest.
    Ok(unsafe { slice::from_raw_parts(items, count) })
}

/// A wrong count is refused before the array is read, since the array may well be shorter.
fn checked_count(count: usize) -> Result<usize, ScanError> {
    let is_cube = Size::ALL.iter().any(|size| size.stickers() == count);
    if is_cube { Ok(count) } else { Err(ScanError::wrong_length(count)) }
}

fn unpack(colours: &[u32]) -> Result<Readings, ScanError> {
    Readings::try_from_colours(colours.iter().enumerate().map(|(sticker, &colour)| {
        match colour.to_be_bytes() {
            [0, rgb @ ..] => Ok(Some(rgb)),
            _ if colour == NO_COLOUR => Ok(None),
            _ => Err(ScanError::bad_colour(sticker)),
        }
    }))
}
