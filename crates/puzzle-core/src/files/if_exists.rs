/// What to do when the file to be written is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// Leave it, and fail with [`FileError::Exists`](super::FileError::Exists).
    Refuse,
    /// Replace it.
    Replace,
}
