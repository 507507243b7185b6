/// Why a search ended before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Its nodes or its time ran out.
    OutOfBudget,
    /// The stop hook asked for it.
    Stopped,
}
