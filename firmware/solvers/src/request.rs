use puzzle_cube_algebra::Face;

/// What to look for, and when to give up.
///
/// | Given | The search ends |
/// |---|---|
/// | neither limit | at a default length, or with the best so far after some default nodes |
/// | `max_length` | at the first solution within it, or fails |
/// | only `nodes` | with the best so far when they are spent, or else with its first solution |
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    /// No longer solution is accepted.
    pub max_length: Option<usize>,
    /// About how many states to look at.
    pub nodes: Option<u64>,
    /// Asked every thousand nodes or so. Once it says so, the search gives its best so far.
    pub stop: Option<&'a dyn Fn() -> bool>,
    /// A face that is never turned.
    pub without: Option<Face>,
}
