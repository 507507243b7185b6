//! The default host without `std`, which has nothing.

use super::Host;

pub(crate) struct NoHost;

impl Host for NoHost {}
