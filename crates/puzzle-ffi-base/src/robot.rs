//! The body of `puzzles_cube_plan`, which plans in memory that its caller lends.
#![allow(non_camel_case_types, reason = "the structs have the names that C knows them by")]

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::{fmt, slice};

use puzzle_core::Diagnostic;
use puzzle_core::cube::Move;
use puzzle_core::cube::robot_engine::{MAX_STATES, Planner, Step, Transition, write_steps};

use crate::library::Library;
use crate::misuse::Misuse;
use crate::pointers::read_text;
use crate::status::Status;

/// The most turns of a plan, where those of one axis in a row count as one.
const MAX_STEPS: usize = 255;

/// One thing that a robot can do.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct puzzles_cube_action {
    /// The state in which the robot can do it. States are numbered from 0.
    pub from: u8,
    /// The state after it.
    pub to: u8,
    /// What it does to the cube, as seen from the robot's front: single moves with spaces between.
    pub moves: *const c_char,
    /// How long it takes.
    pub milliseconds: u32,
}

/// A robot as a state machine, for `puzzles_cube_plan`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct puzzles_cube_robot {
    /// All that it can do.
    pub actions: *const puzzles_cube_action,
    /// How many actions there are.
    pub action_count: u16,
    /// The state that it starts in.
    pub start: u8,
    /// Bit N says that it may stop in state N. With no bit set, it may stop in any.
    pub ends: u32,
}

/// Why there is no plan, but for a misuse.
#[derive(Debug)]
pub enum PlanError {
    /// This word, counted from 1, of the moves or else of this action is no move.
    UnknownMove {
        word: usize,
        action: Option<usize>,
    },
    TooManyMoves,
    TooManyStates,
    TooLittleWork {
        needed: usize,
    },
    Unreachable,
}

/// `puzzles_cube_plan`.
///
/// # Safety
///
/// Each pointer is null, or valid for the length that goes with it. That holds within `robot` too.
pub unsafe fn plan<L: Library<Failure: From<PlanError>>>(
    robot: *const puzzles_cube_robot,
    moves: *const c_char,
    work: *mut u32,
    work_count: usize,
    plan: *mut u16,
    capacity: usize,
    count: *mut usize,
) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let robot = unsafe { robot.as_ref() }.ok_or(Misuse::Null("robot"))?;
        // SAFETY: the caller promises it.
        let moves = read_moves(unsafe { read_text(moves, "moves") }?, None)?;
        // SAFETY: the caller promises it.
        let work = unsafe { lent(work, work_count, "work") }?;
        // SAFETY: the caller promises it.
        let plan = unsafe { lent(plan, capacity, "plan") }?;
        // SAFETY: the caller promises it.
        let count = &mut unsafe { lent(count, 1, "count") }?[0];

        let mut steps = [Step::default(); MAX_STEPS];
        let steps =
            write_steps(moves, &mut steps).map(|it| &steps[..it]).ok_or(PlanError::TooManyMoves)?;
        // SAFETY: the caller promises it.
        let (planner, room) = unsafe { prepare::<L>(robot, steps.len(), work) }?;
        let is_end = |state| robot.ends == 0 || robot.ends.unbounded_shr(u32::from(state)) & 1 == 1;
        let mut needed = 0;
        let act = |action: usize| {
            plan.get_mut(needed).map(|place| place.write(action as u16));
            needed += 1;
        };
        planner.plan(steps, robot.start, is_end, room, act).ok_or(PlanError::Unreachable)?;
        count.write(needed);
        if needed > capacity {
            return Err(Misuse::TooSmall { name: "plan", capacity, needed }.into());
        }
        Ok(())
    })
}

/// Puts the transitions of `robot` at the start of `work`, and gives the room after them.
///
/// # Safety
///
/// The pointers in `robot` are null or valid.
unsafe fn prepare<'a, L: Library<Failure: From<PlanError>>>(
    robot: &puzzles_cube_robot,
    steps: usize,
    work: &'a mut [MaybeUninit<u32>],
) -> Result<(Planner<'a, u32>, &'a mut [u32]), L::Failure> {
    const WORDS: usize = size_of::<Transition<u32>>() / 4;
    const { assert!(WORDS <= 4 && align_of::<Transition<u32>>() == 4, "the header says so") };
    if robot.actions.is_null() {
        return Err(Misuse::Null("robot->actions").into());
    }
    // SAFETY: it is not null, and the caller promises the rest.
    let actions = unsafe { slice::from_raw_parts(robot.actions, robot.action_count.into()) };
    let last = actions.iter().map(|it| it.from.max(it.to)).fold(robot.start, u8::max);
    let (mut states, mut parts) = (usize::from(last) + 1, 0);
    for (number, action) in actions.iter().enumerate() {
        // SAFETY: the caller promises it.
        let moves =
            read_moves(unsafe { read_text(action.moves, "an action's moves") }?, Some(number))?;
        let add = |transition| {
            if let Some(place) = work.chunks_exact_mut(WORDS).nth(parts) {
                // SAFETY: the place has the size and the alignment of a transition.
                unsafe { place.as_mut_ptr().cast::<Transition<u32>>().write(transition) };
            }
            parts += 1;
        };
        let (ends, cost) = ([action.from, action.to], action.milliseconds.max(1));
        Transition::split(number as u16, ends, moves, cost, &mut states, add)
            .ok_or(PlanError::TooManyStates)?;
    }

    let too_little = |room| PlanError::TooLittleWork { needed: parts * WORDS + room };
    let (written, rest) = work.split_at_mut_checked(parts * WORDS).ok_or(too_little(0))?;
    // SAFETY: `add` wrote this many transitions there.
    let planner =
        Planner::new(unsafe { slice::from_raw_parts(written.as_ptr().cast(), parts) }, states);
    let room =
        rest.get_mut(..planner.room_for(steps)).ok_or(too_little(planner.room_for(steps)))?;
    room.fill(MaybeUninit::new(0));
    // SAFETY: every word has just been written.
    Ok((planner, unsafe { slice::from_raw_parts_mut(room.as_mut_ptr().cast(), room.len()) }))
}

/// # Safety
///
/// `start` is null, or is writable for `length` items while the result is in use.
unsafe fn lent<'a, T>(
    start: *mut T,
    length: usize,
    name: &'static str,
) -> Result<&'a mut [MaybeUninit<T>], Misuse> {
    let most = isize::MAX as usize / size_of::<T>();
    match (start.is_null(), length) {
        (_, 0) => Ok(&mut []),
        (true, _) => Err(Misuse::Null(name)),
        // SAFETY: it is not null, and the caller promises the rest.
        (false, _) => Ok(unsafe { slice::from_raw_parts_mut(start.cast(), length.min(most)) }),
    }
}

fn read_moves(text: &str, action: Option<usize>) -> Result<impl Iterator<Item = Move>, PlanError> {
    let moves = || text.split_ascii_whitespace().map(str::parse::<Move>);
    match moves().position(|read| read.is_err()) {
        Some(index) => Err(PlanError::UnknownMove { word: index + 1, action }),
        None => Ok(moves().flatten()),
    }
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownMove { word, action: None } => write!(f, "word {word} is not one move"),
            Self::UnknownMove { word, action: Some(action) } => {
                write!(f, "word {word} of `actions[{action}].moves` is not one move")
            }
            Self::TooManyMoves => write!(f, "a plan is for at most {MAX_STEPS} turns"),
            Self::TooManyStates => write!(f, "the robot has more than {MAX_STATES} states"),
            Self::TooLittleWork { needed } => write!(f, "`work` needs at least {needed} words"),
            Self::Unreachable => f.write_str("the robot cannot make these moves"),
        }
    }
}

impl core::error::Error for PlanError {}

impl Diagnostic for PlanError {
    fn kind(&self) -> &'static str {
        match self {
            Self::UnknownMove { .. } => "unknown_move",
            Self::TooManyMoves => "too_many_moves",
            Self::TooManyStates => "bad_robot",
            Self::TooLittleWork { .. } => "too_little_memory",
            Self::Unreachable => "unreachable",
        }
    }
}
