use crate::lower_bound::bound_and_components;
use crate::stack_pair::StackPair;
use crate::stack_view;

/// The stack to be sorted, and what is known of it before any search.
pub(crate) struct Problem<P> {
    pub(super) pair: P,
    pub(super) size: usize,
    pub(super) gaps: usize,
    pub(super) isolated_components: usize,
    pub(super) lower_bound: usize,
}

impl<P: StackPair> Problem<P> {
    #[inline(always)]
    pub(super) fn new(numbers: &[u16]) -> Self {
        let size = numbers.len();
        let gaps = stack_view::gaps(numbers, size);
        let pair = P::new(numbers);
        let (lower_bound, isolated_components) = bound_and_components(&pair, size);
        Self { pair, size, gaps, isolated_components, lower_bound }
    }
}
