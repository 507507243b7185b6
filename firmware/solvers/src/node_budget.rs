use crate::request::Request;

/// The nodes after which a search that was given no limit of nodes fails, if it has no solution.
const MAX_NODES: u64 = 1 << 26;
/// Nodes between two checks of the limits: about a millisecond's worth at 125 MHz.
const CHECK_INTERVAL: u32 = 1024;

/// Counts the nodes of a search against its limits.
pub(crate) struct NodeBudget {
    /// The nodes up to the last check, and since. Only the short number is added to often.
    spent: u64,
    recent: u32,
    /// The nodes after which the search ends if it has a solution, and if it has none.
    to_improve: u64,
    to_find: u64,
}

impl NodeBudget {
    pub(crate) fn new(request: &Request<'_>, default_nodes: u64) -> Self {
        let (to_improve, to_find) = match (request.max_length, request.nodes) {
            (Some(_), nodes) => (0, nodes.unwrap_or(MAX_NODES)),
            (None, Some(nodes)) => (nodes, nodes.max(MAX_NODES)),
            (None, None) => (default_nodes, MAX_NODES),
        };
        Self { spent: 0, recent: 0, to_improve, to_find }
    }

    /// Counts `nodes`, and says whether a check is due.
    #[inline]
    pub(crate) fn add(&mut self, nodes: u32) -> bool {
        self.recent += nodes;
        self.recent >= CHECK_INTERVAL
    }

    /// Checks whether the nodes have run out.
    pub(crate) fn is_spent(&mut self, has_solution: bool) -> bool {
        self.spent += u64::from(core::mem::take(&mut self.recent));
        self.spent >= if has_solution { self.to_improve } else { self.to_find }
    }

    /// The nodes up to the last check.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }
}
