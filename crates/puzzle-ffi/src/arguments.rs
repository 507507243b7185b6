//! Reads the arguments of exported functions, and writes their results: handles, text, arrays and
//! enums. The macros take those functions' parameters, whose contract makes them sound, and name
//! them in their errors.
//!
//! A result is computed only after its out-pointer is checked, and is written only on success.

use std::{mem, slice};

use puzzle_ffi_base::misuse::Misuse;

use crate::failure::Failure;

/// The text that a parameter points to.
macro_rules! text {
    ($text:ident) => {
        // SAFETY: by the contract, text is null or terminated, and outlives the call.
        unsafe { puzzle_ffi_base::pointers::read_text($text, stringify!($text)) }?
    };
}

/// Checks the caller's buffer, and only then evaluates `$value` and prints it there.
macro_rules! give_text {
    ($text:ident, $capacity:ident, $needed:ident, $value:expr) => {
        Ok(buffer!($text, $capacity, $needed).fill($value)?)
    };
}

/// The caller's buffer.
macro_rules! buffer {
    ($text:ident, $capacity:ident, $needed:ident) => {
        // SAFETY: by the contract, each pointer is null or writable, the first for its capacity.
        unsafe { puzzle_ffi_base::buffer::Buffer::new($text, $capacity, $needed) }?
    };
}

/// Writes to a parameter that may be null.
macro_rules! give_if_wanted {
    ($out:ident, $value:expr) => {
        let value = $value;
        // SAFETY: by the contract, it is null or writable.
        unsafe { puzzle_ffi_base::pointers::write_unless_null($out, value) };
    };
}

/// What a pointer points to, unless it is null.
macro_rules! optional {
    ($pointer:ident) => {
        // SAFETY: by the contract, it is null or valid, and nothing changes it during the call.
        unsafe { $pointer.as_ref() }
    };
}

/// What a pointer points to.
macro_rules! required {
    ($pointer:ident) => {
        optional!($pointer).ok_or(puzzle_ffi_base::misuse::Misuse::Null(stringify!($pointer)))?
    };
}

/// The value in a handle.
macro_rules! get {
    ($handle:ident) => {
        &required!($handle).0
    };
}

/// The value in a handle, to change.
macro_rules! get_mut {
    ($handle:ident) => {
        // SAFETY: by the contract, it is null or live, and nothing else uses it during the call.
        &mut unsafe { $handle.as_mut() }
            .ok_or(puzzle_ffi_base::misuse::Misuse::Null(stringify!($handle)))?
            .0
    };
}

/// Calls a builder's setter on the value in a handle, which a bad argument leaves as it was.
macro_rules! set {
    ($handle:ident.$setter:ident($($argument:expr),*)) => {{
        let builder = get_mut!($handle);
        *builder = builder.clone().$setter($($argument),*);
        Ok(())
    }};
}

/// Sets an option of the builder in a handle by name. A bad name or value leaves it as it was.
macro_rules! set_by_name {
    ($handle:ident, $name:ident, $value:ident) => {{
        let builder = get_mut!($handle);
        *builder = puzzle_core::Configurable::set(builder.clone(), text!($name), text!($value))?;
        Ok(())
    }};
}

/// Frees a handle, unless it is null.
macro_rules! free {
    ($handle:ident) => {
        $crate::guard::guard(|| {
            if !$handle.is_null() {
                // SAFETY: by the contract, it came from `new_handle` and is not used again.
                drop(unsafe { Box::from_raw($handle) });
            }
            Ok(())
        })
    };
}

/// The array that a pointer and a count make.
macro_rules! items {
    ($items:ident, $count:ident) => {
        // SAFETY: by the contract, it is null or valid for its count throughout the call.
        unsafe { $crate::arguments::read_items($items, $count, stringify!($items)) }?
    };
}

/// The Rust value that an integer stands for in the C enum `$choices`.
macro_rules! choice {
    ($choices:ident, $number:expr) => {
        $choices::from_repr($number)
            .ok_or_else(|| {
                $crate::arguments::bad_enum(stringify!($number), $number, stringify!($choices))
            })?
            .into()
    };
}

/// Fails if any of the pointers is null.
macro_rules! require {
    ($($pointer:ident),+) => {$(
        if $pointer.is_null() {
            return Err(puzzle_ffi_base::misuse::Misuse::Null(stringify!($pointer)).into());
        }
    )+};
}

/// Gives the caller a value.
macro_rules! give {
    ($out:ident, $value:expr) => {{
        require!($out);
        give_if_wanted!($out, $value);
        Ok(())
    }};
}

/// Gives the caller two values.
macro_rules! give_pair {
    ($first:ident, $second:ident, $pair:expr) => {{
        require!($first, $second);
        let pair = $pair;
        give_if_wanted!($first, pair.0);
        give_if_wanted!($second, pair.1);
        Ok(())
    }};
}

/// Gives the caller a new handle.
macro_rules! give_new {
    ($out:ident, $value:expr) => {
        give!($out, $crate::arguments::new_handle($value))
    };
}

/// Gives the caller a list, with `$wrap` applied to each item once they are known to fit.
macro_rules! give_items {
    ($items:ident, $capacity:ident, $count:ident, $values:expr) => {
        give_items!($items, $capacity, $count, $values, std::convert::identity)
    };
    ($items:ident, $capacity:ident, $count:ident, $values:expr, $wrap:expr) => {{
        require!($count);
        if $capacity > 0 {
            require!($items);
        }
        let values: Vec<_> = $values.into_iter().collect();
        let (name, needed) = (stringify!($items), values.len());
        give_if_wanted!($count, needed);
        if needed > $capacity {
            let capacity = $capacity;
            return Err(puzzle_ffi_base::misuse::Misuse::TooSmall { name, capacity, needed }.into());
        }
        fill!($items, needed, values.into_iter().map($wrap));
        Ok(())
    }};
}

/// Writes at most `$count` values to an array that has room for them.
macro_rules! fill {
    ($items:ident, $count:expr, $values:expr) => {
        for (index, value) in (0..$count).zip($values) {
            let place = $items.wrapping_add(index);
            give_if_wanted!(place, value);
        }
    };
}

pub(crate) fn new_handle<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// # Safety
///
/// `items` is null, or is valid for `count` items that stay unchanged while the result is in use.
pub(crate) unsafe fn read_items<'a, T>(
    items: *const T,
    count: usize,
    name: &'static str,
) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    if items.is_null() {
        return Err(Misuse::Null(name).into());
    }
    check_count::<T>(count, name)?;
    // SAFETY: it is not null, its size fits, and the caller promises the rest.
    Ok(unsafe { slice::from_raw_parts(items, count) })
}

/// Refuses a count that no array can have, such as a negative `int`.
pub(crate) fn check_count<T>(count: usize, name: &str) -> Result<(), Failure> {
    if count > isize::MAX as usize / mem::size_of::<T>() {
        return Err(Failure::out_of_range(format!("`{name}` cannot have {count} items")));
    }
    Ok(())
}

pub(crate) fn bad_enum(name: &str, number: i32, choices: &str) -> Failure {
    Failure::new("bad_enum", format!("`{name}` is {number}, which is no `{choices}`"))
}

/// The item at `index`, where `name` is the parameter that gave it.
pub(crate) fn nth<'a, T>(items: &'a [T], index: usize, name: &str) -> Result<&'a T, Failure> {
    items.get(index).ok_or_else(|| {
        Failure::out_of_range(format!("`{name}` is {index}, but must be under {}", items.len()))
    })
}
