//! The outcome of a call.

/// The outcome of a call. A number keeps its meaning for ever, and later versions may add more.
///
/// Each failure is named after the `kind` that it has in Rust, in Python and in JSON.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::FromRepr, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case", suffix = "\0")]
#[repr(i32)]
#[non_exhaustive]
pub enum Status {
    /// Success.
    Ok = 0,
    /// A pointer that is required is null.
    NullPointer = 1,
    /// An integer is not a value of its enum.
    BadEnum = 2,
    /// Text is not UTF-8.
    BadEncoding = 3,
    /// The result does not fit. The size that it needs has been reported.
    BufferTooSmall = 4,
    /// An index or a number is out of its range.
    OutOfRange = 5,
    /// A bug in the library. Free any handle that the call was changing.
    Panic = 6,
    /// A failure with no number of its own. `puzzles_last_error_kind` names it.
    Other = 7,
    /// The firmware library cannot do this.
    NeedsHeap = 8,
    /// A word is not the name of what was asked for.
    UnknownName = 9,
    /// A size is out of its range.
    BadSize = 10,
    /// The game has ended.
    GameOver = 11,

    /// Sticker fault: there are not 54 stickers, nor 24.
    WrongLength = 100,
    /// Sticker fault: there is a seventh symbol.
    StraySymbol = 101,
    /// Sticker fault: two centres have one colour.
    RepeatedCentres = 102,
    /// Sticker fault: one colour is over and another under.
    WrongCount = 103,
    /// Sticker fault: no cube has this piece.
    ImpossiblePiece = 104,
    /// Sticker fault: one piece is at two places.
    RepeatedPiece = 105,
    /// Sticker fault: a corner is twisted.
    TwistedCorner = 106,
    /// Sticker fault: an edge is flipped.
    FlippedEdge = 107,
    /// Sticker fault: two pieces are swapped.
    SwappedPieces = 108,
    /// Sticker fault: several cubes fit the unknown stickers.
    AmbiguousStickers = 109,
    /// Sticker fault: no cube fits the unknown stickers.
    NothingFits = 110,

    /// Notation fault: a symbol is no move.
    UnknownMove = 200,
    /// Notation fault: a count follows nothing.
    StrayCount = 201,
    /// Notation fault: a prime follows nothing.
    StrayPrime = 202,
    /// Notation fault: a comma or a colon is out of place.
    StraySeparator = 203,
    /// Notation fault: square brackets have no comma or colon.
    MissingSeparator = 204,
    /// Notation fault: a bracket is never closed.
    UnclosedBracket = 205,
    /// Notation fault: a bracket was never opened.
    UnopenedBracket = 206,
    /// Notation fault: the 2x2x2 has no such layer.
    NoSuchLayer = 207,
    /// Notation fault: brackets nest deeper than `PUZZLES_CUBE_MAX_NESTING`.
    NestedTooDeep = 208,
    /// Notation fault: the text comes to more than `PUZZLES_CUBE_MAX_MOVES`.
    TooManyMoves = 209,

    /// Search failure: it is proved that no solution is within the maximum length.
    NoSolution = 300,
    /// Search failure: the time or the nodes ran out. A solution may still exist.
    OutOfBudget = 301,
    /// Search failure: the work was stopped.
    Stopped = 302,
    /// A comparison was stopped, or ran out of time or nodes.
    Unfinished = 303,
    /// Search failure: it is proved that the moves that are allowed can never do it.
    Unreachable = 304,

    /// Option fault: the options have no meaning together.
    ConflictingOptions = 400,
    /// Option fault: the count of solutions is 0 or over `PUZZLES_CUBE_MAX_COUNT`.
    BadCount = 401,
    /// Option fault: no table for optimal search fits in the memory allowed.
    TooLittleMemory = 402,
    /// Option fault: the machine does not have the memory free.
    NotEnoughMemory = 403,
    /// A time is negative, infinite or not a number.
    BadTime = 404,
    /// A number of threads is 0 or over `PUZZLES_MAX_THREADS`.
    BadThreads = 405,
    /// A word names no goal.
    UnknownGoal = 406,
    /// A word names no face.
    UnknownFace = 407,
    /// A word names no piece.
    UnknownPiece = 408,
    /// A word names no option.
    UnknownOption = 409,
    /// A text is not the number, or the `true` or `false`, that its option takes.
    BadValue = 410,
    /// A text is not a size in bytes.
    BadMemory = 411,

    /// File failure: the system refused to read or write.
    Io = 500,
    /// File failure: it exists, and is not to be replaced.
    FileExists = 501,
    /// File failure: it is too large.
    FileTooLarge = 502,
    /// A word names no table.
    UnknownTable = 503,
    /// The table has not been built.
    MissingTable = 504,
    /// The table's file is damaged or outdated.
    DamagedTable = 505,
    /// A solution in plain language is blank.
    BlankSolution = 506,
    /// A line of a solution in plain language is not a turn.
    BadSolutionLine = 507,

    /// Stack fault: it has no numbers.
    EmptyStack = 600,
    /// Stack fault: it has more numbers than `PUZZLES_REVERSE_MAX_SIZE`.
    StackTooLarge = 601,
    /// Stack fault: it is too small to be shuffled.
    StackTooSmall = 602,
    /// Stack fault: a word is no number.
    BadNumber = 603,
    /// Stack fault: too many digits are run together.
    TooManyDigits = 604,
    /// Stack fault: a number is there twice.
    RepeatedNumber = 605,
    /// A flip reverses no numbers.
    FlipZero = 606,
    /// A flip reverses more numbers than there are.
    FlipTooMany = 607,

    /// Illegal move: the cell is not on the board.
    OffBoard = 700,
    /// Illegal move: the cell is held already.
    CellTaken = 701,
    /// A text is not a board, or not a list of cells.
    BadSyntax = 702,
    /// The classic player was given a position that is not its own.
    OffStrategy = 703,
    /// A proof has a flaw.
    BadProof = 704,

    /// Save fault: it is not a saved game at all.
    ForeignSave = 800,
    /// Save fault: a later release wrote it.
    NewerSave = 801,
    /// Save fault: it holds a game that this release does not have.
    UnknownSaveKind = 802,
    /// Save fault: it is cut short, or breaks a rule of its game.
    DamagedSave = 803,
    /// The save holds another kind of game than was asked for.
    WrongSaveKind = 804,

    /// Line fault: there is no input where one should be.
    EmptyInput = 900,
    /// Line fault: it is past the limit on its length.
    LineTooLong = 901,
    /// Line fault: a row has more cells than its header.
    TooManyCells = 902,
    /// Line fault: the column or the label that was asked for is not there.
    MissingColumn = 903,
    /// Line fault: it is for another puzzle.
    OtherPuzzle = 904,
    /// Line fault: JSON is broken, or has no inputs.
    BadJson = 905,

    /// A text is no definition of a twisty puzzle.
    BadDefinition = 1000,
    /// A text is no state of a twisty puzzle.
    BadState = 1001,

    /// Scan fault: a reading is not a colour.
    BadColour = 1100,
    /// Scan fault: a likelihood is negative, infinite or not a number.
    BadLikelihood = 1101,
    /// No order and turns of the faces make cubes of the scans.
    NoLayout = 1102,

    /// A text or a table is no robot.
    BadRobot = 1200,
}

impl Status {
    /// The status that is named after a `Diagnostic::kind`, or else `Other`.
    #[doc(hidden)]
    pub fn of_kind(kind: &str) -> Self {
        kind.parse().unwrap_or(Self::Other)
    }
}
