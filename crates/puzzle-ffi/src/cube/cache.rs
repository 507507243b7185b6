//! Large tables on disk, which C knows by name.

use std::ffi::{CString, c_char, c_void};

use puzzle_core::cube::cache::{Cache, CacheError, Loading};
use puzzle_core::cube::search::Table;
use puzzle_ffi_base::pointers::UserData;

use crate::Status;
use crate::control::{control_of, puzzles_control};
use crate::guard::guard;

/// A folder of tables: built once, checked whenever they are loaded, and rebuilt when damaged.
#[derive(Debug)]
pub struct puzzles_cube_cache(pub(super) Cache);

/// How a cached table gets into memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_loading {
    /// Each process reads its own copy. It solves faster.
    Private = 0,
    /// All processes map the one file. It starts sooner, and the machine holds a single copy.
    Shared = 1,
}

impl From<puzzles_cube_loading> for Loading {
    fn from(loading: puzzles_cube_loading) -> Self {
        match loading {
            puzzles_cube_loading::Private => Self::Private,
            puzzles_cube_loading::Shared => Self::Shared,
        }
    }
}

/// Is called for a problem that does not end the work. `message` is valid until it returns.
pub type puzzles_warning_fn =
    Option<unsafe extern "C" fn(message: *const c_char, user: *mut c_void)>;

/// The names of all tables that are worth storing, with spaces between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_table_all(
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, names(Table::all())))
}

/// The size of a table, such as `phase1-htm`.
///
/// Fails with `PUZZLES_UNKNOWN_TABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_table_bytes(table: *const c_char, out: *mut u64) -> Status {
    guard(|| give!(out, text!(table).parse::<Table>()?.bytes()))
}

/// The folder that `PUZZLES_CACHE_DIR` names, or else `puzzles` in the platform's cache folder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_new(out: *mut *mut puzzles_cube_cache) -> Status {
    guard(|| give_new!(out, puzzles_cube_cache(Cache::new())))
}

/// The cache in `folder`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_at(
    folder: *const c_char,
    out: *mut *mut puzzles_cube_cache,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_cache(Cache::at(text!(folder)))))
}

/// Frees `cache`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_free(cache: *mut puzzles_cube_cache) {
    free!(cache);
}

/// Loads tables this way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_set_loading(
    cache: *mut puzzles_cube_cache,
    loading: i32,
) -> Status {
    guard(|| set!(cache.loading(choice!(puzzles_cube_loading, loading))))
}

/// Calls `listener` when a table is damaged or cannot be stored. Null removes the listener.
///
/// `user` must also outlive each solver that is made with `cache`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_on_warning(
    cache: *mut puzzles_cube_cache,
    listener: puzzles_warning_fn,
    user: *mut c_void,
) -> Status {
    guard(|| {
        let user = UserData(user);
        let notify = move |message: &str| {
            if let (Some(listener), Ok(message)) = (listener, CString::new(message)) {
                // SAFETY: by the contract, a callback accepts its `user` on any thread.
                unsafe { listener(message.as_ptr(), user.get()) };
            }
        };
        set!(cache.on_warning(notify))
    })
}

/// The path of the folder.
///
/// Fails with `PUZZLES_IO` if the platform has none to offer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_folder(
    cache: *const puzzles_cube_cache,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(
            text,
            capacity,
            needed,
            get!(cache).folder().ok_or(CacheError::NoFolder)?.display()
        )
    })
}

/// Whether `table` has a file whose header and size are right.
///
/// Fails with `PUZZLES_UNKNOWN_TABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_has(
    cache: *const puzzles_cube_cache,
    table: *const c_char,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(cache).has(text!(table).parse()?)))
}

/// Checks the header and the size of the file of `table`.
///
/// Fails with `PUZZLES_UNKNOWN_TABLE`, `PUZZLES_MISSING_TABLE`, `PUZZLES_DAMAGED_TABLE` or
/// `PUZZLES_IO`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_inspect(
    cache: *const puzzles_cube_cache,
    table: *const c_char,
) -> Status {
    guard(|| Ok(get!(cache).inspect(text!(table).parse()?)?))
}

/// Reads the whole file of `table`, and checks it against its checksum.
///
/// Fails as `puzzles_cube_cache_inspect` does, or with `PUZZLES_STOPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_verify(
    cache: *const puzzles_cube_cache,
    table: *const c_char,
    control: *const puzzles_control,
) -> Status {
    guard(|| Ok(get!(cache).verify(text!(table).parse()?, &control_of!(control))?))
}

/// Builds and stores `table`, unless an undamaged one is there. `out` says whether it had to.
///
/// Fails with `PUZZLES_UNKNOWN_TABLE`, `PUZZLES_NOT_ENOUGH_MEMORY`, `PUZZLES_IO` or
/// `PUZZLES_STOPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_build(
    cache: *const puzzles_cube_cache,
    table: *const c_char,
    control: *const puzzles_control,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(cache).build(text!(table).parse()?, &control_of!(control))?))
}

/// Deletes the file of `table`. `out` says whether there was one.
///
/// Fails with `PUZZLES_UNKNOWN_TABLE` or `PUZZLES_IO`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_cache_remove(
    cache: *const puzzles_cube_cache,
    table: *const c_char,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(cache).remove(text!(table).parse()?)?))
}

pub(super) fn names(tables: impl IntoIterator<Item = Table>) -> String {
    tables.into_iter().map(|table| table.to_string()).collect::<Vec<_>>().join(" ")
}
