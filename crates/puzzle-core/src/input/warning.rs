use std::fmt;

/// Why a line may have been misread. It prints as words to follow "line 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineWarning {
    /// It has columns, and nothing says that this one holds the input.
    GuessedColumn(usize),
    /// It is read whole, but may be a label and an input, or several columns.
    ReadWhole,
    /// It starts as a comment does, but is read as a row.
    CommentReadAsRow,
    /// The line before it is read as a new header, which names another column.
    NewHeader,
    /// Its table has a column of sizes, in which it has nothing.
    NoSize,
    /// A quoted cell in it takes in lines that look like rows.
    RowsInACell,
    /// Its puzzle or its board is a plain number, which may count the rows.
    NumberNotTakenForSize,
}

impl fmt::Display for LineWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedColumn(column) => write!(
                f,
                "has columns, and only column {column} is read; say which to read with --column, \
                 or add --ids if each line starts with a label"
            ),
            Self::ReadWhole => f.write_str(
                "is read as one input; add --ids if each line starts with a label, or --column \
                 if it has columns",
            ),
            Self::CommentReadAsRow => {
                f.write_str("starts like a comment, but has an input in its column and is read")
            }
            Self::NoSize => {
                f.write_str("has nothing in its column of sizes, and is read for the default size")
            }
            Self::RowsInACell => {
                f.write_str("opens a quote that takes in the next lines, which look like rows")
            }
            Self::NumberNotTakenForSize => f.write_str(
                "has a plain number for its puzzle or board; if that is its size, call the column \
                 size",
            ),
            Self::NewHeader => f.write_str("is read from another column, by the header above it"),
        }
    }
}
