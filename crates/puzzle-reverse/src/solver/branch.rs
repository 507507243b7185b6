use crate::rows::{Side, Step};

/// A step from a stack of one batch, and the slack that it leaves.
///
/// From the low bits up: 15 for the flip, 1 for the side, 6 for the parent and 10 for the slack.
#[derive(Clone, Copy, Default)]
pub(super) struct Branch(u32);

impl Branch {
    /// The most stacks in a batch.
    pub(super) const PARENTS: usize = 1 << 6;
    pub(super) const MOST_SLACK: usize = (1 << 10) - 1;

    #[inline(always)]
    pub(super) fn new(parent: usize, side: Side, count: usize, slack: usize) -> Self {
        Self((slack << 22 | parent << 16 | (side as usize) << 15 | count) as u32)
    }

    /// The same branch with a flip of `count` more.
    #[inline(always)]
    pub(super) fn flipping(self, count: u32) -> Self {
        Self(self.0.wrapping_add(count))
    }

    /// The same branch with `waste` less slack.
    #[inline(always)]
    pub(super) fn wasting(self, waste: u32) -> Self {
        Self(self.0.wrapping_sub(waste << 22))
    }

    #[inline(always)]
    pub(super) fn without_flip(self) -> Self {
        Self(self.0 & !0x7fff)
    }

    /// A flip of nothing from `parent`, which is the stack that this branch led to.
    #[inline(always)]
    pub(super) fn stem(self, parent: usize, side: Side) -> Self {
        Self(self.0 >> 22 << 22 | (parent as u32) << 16 | (side as u32) << 15)
    }

    /// This branch, or else a blank one.
    #[inline(always)]
    pub(super) fn only_if(self, condition: bool) -> Self {
        Self(self.0 & u32::from(condition).wrapping_neg())
    }

    #[inline(always)]
    pub(super) fn has_slack(self, least: usize) -> bool {
        u64::from(self.0) >= (least as u64) << 22
    }

    #[inline(always)]
    pub(super) fn most_slack(branches: &[Self]) -> usize {
        Self(branches.iter().fold(0, |most, branch| branch.0.max(most))).slack()
    }

    #[inline(always)]
    pub(super) fn step(self) -> Step {
        let side = if self.0 >> 15 & 1 == 0 { Side::Same } else { Side::Other };
        Step::new(side, self.0 as usize & 0x7fff)
    }

    #[inline(always)]
    pub(super) fn parent(self) -> usize {
        (self.0 >> 16) as usize % Self::PARENTS
    }

    #[inline(always)]
    pub(super) fn slack(self) -> usize {
        (self.0 >> 22) as usize
    }
}
