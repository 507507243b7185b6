use puzzle_cube_algebra::bit_set::set_bits;

/// Moves the items that pass `test` to the front, in order, and gives those. `test` also gets
/// an item's index.
///
/// The results go into a bit set first, so that no branch and no store waits for a table read.
#[inline(always)]
pub(super) fn retain<T: Copy>(items: &mut [T], test: impl Fn(usize, &T) -> bool) -> &mut [T] {
    let mut count = 0;
    for start in (0..items.len()).step_by(64) {
        let mut passed = 0;
        for index in (start..items.len().min(start + 64)).rev() {
            passed = 2 * passed + u64::from(test(index, &items[index]));
        }
        for offset in set_bits(passed) {
            items[count] = items[start + offset];
            count += 1;
        }
    }
    &mut items[..count]
}
