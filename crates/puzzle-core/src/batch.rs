//! Many inputs on many threads, answered in order.

use alloc::collections::VecDeque;
use core::ops::ControlFlow;

use crate::host::{DefaultHost, HostThreads};
use crate::sync::{Condvar, Mutex};
use crate::{Threads, Workers};

/// How many inputs the threads may run ahead of a slow one. It bounds the memory.
const MAX_AHEAD: usize = 4096;

/// Gives each of `inputs` to `work`, and each result to `emit`, in the order of the inputs.
///
/// A result is emitted as soon as it and all before it are ready, even while `inputs` is waiting
/// for more. `emit` can end the batch early; it is called by one thread at a time.
///
/// ```
/// use std::ops::ControlFlow;
/// use puzzle_core::{Threads, batch};
///
/// let mut squares = Vec::new();
/// batch::in_order(1..=4, Threads::default(), |n| n * n, |square| {
///     squares.push(square);
///     ControlFlow::Continue(())
/// });
/// assert_eq!(squares, [1, 4, 9, 16]);
/// ```
pub fn in_order<T, R: Send>(
    inputs: impl IntoIterator<Item = T, IntoIter: Send>,
    threads: Threads,
    work: impl Fn(T) -> R + Sync,
    emit: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    in_order_on(&HostThreads::new(&DefaultHost, Some(threads)), inputs, work, emit);
}

/// As [`in_order`], on the threads of any host.
pub(crate) fn in_order_on<T, R: Send>(
    threads: &dyn Workers,
    inputs: impl IntoIterator<Item = T, IntoIter: Send>,
    work: impl Fn(T) -> R + Sync,
    emit: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let inputs = Mutex::new(inputs.into_iter().fuse().enumerate());
    let results = ReorderBuffer {
        queue: Mutex::new(ResultQueue {
            next_index: 0,
            waiting: VecDeque::new(),
            emit,
            closed: false,
        }),
        advanced: Condvar::default(),
    };
    threads.run(&|| {
        let on_panic = CloseOnDrop(&results);
        while !results.queue.lock().closed {
            let Some((index, input)) = inputs.lock().next() else { break };
            results.insert(index, work(input));
        }
        core::mem::forget(on_panic);
    });
}

/// Holds each result until those before it have been emitted.
struct ReorderBuffer<R, E> {
    queue: Mutex<ResultQueue<R, E>>,
    advanced: Condvar,
}

struct ResultQueue<R, E> {
    /// The index of the next result to emit, which is the front of `waiting`.
    next_index: usize,
    waiting: VecDeque<Option<R>>,
    emit: E,
    closed: bool,
}

impl<R, E: FnMut(R) -> ControlFlow<()>> ReorderBuffer<R, E> {
    fn insert(&self, index: usize, result: R) {
        let has_room =
            |queue: &ResultQueue<R, E>| queue.closed || index < queue.next_index + MAX_AHEAD;
        let queue = &mut *self.advanced.lock_when(&self.queue, has_room);
        let place = index - queue.next_index;
        if queue.waiting.len() <= place {
            queue.waiting.resize_with(place + 1, || None);
        }
        queue.waiting[place] = Some(result);
        while !queue.closed
            && let Some(ready) = queue.waiting.front_mut().and_then(Option::take)
        {
            queue.waiting.pop_front();
            queue.next_index += 1;
            queue.closed = (queue.emit)(ready).is_break();
        }
        self.advanced.notify_all();
    }
}

/// Keeps the other threads from waiting for ever on a result that will not come.
struct CloseOnDrop<'a, R, E>(&'a ReorderBuffer<R, E>);

impl<R, E> Drop for CloseOnDrop<'_, R, E> {
    fn drop(&mut self) {
        self.0.queue.lock().closed = true;
        self.0.advanced.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    #[test]
    fn threads_run_only_so_far_ahead_of_a_slow_input() {
        let started = AtomicUsize::new(0);
        let work = |index: usize| {
            started.fetch_add(1, Ordering::Relaxed);
            if index == 0 {
                std::thread::sleep(Duration::from_millis(200));
                assert!(started.load(Ordering::Relaxed) <= MAX_AHEAD + 3);
            }
            index
        };
        let mut seen = Vec::new();
        in_order(0..3 * MAX_AHEAD, Threads::new(3).unwrap(), work, |index| {
            seen.push(index);
            ControlFlow::Continue(())
        });
        assert!(seen.into_iter().eq(0..3 * MAX_AHEAD));
    }

    #[test]
    fn an_answer_does_not_wait_for_the_next_input() {
        let (sender, receiver) = mpsc::channel();
        sender.send(0).unwrap();
        let mut sender = Some(sender);
        let mut last = 0;
        in_order(
            receiver,
            Threads::new(2).unwrap(),
            |n: u32| n + 1,
            |answer| {
                last = answer;
                sender.take_if(|sender| answer == 50 || sender.send(answer).is_err());
                ControlFlow::Continue(())
            },
        );
        assert_eq!(last, 50);
    }

    #[test]
    fn a_break_ends_an_endless_batch() {
        let mut emitted = 0;
        in_order(
            0..,
            Threads::new(2).unwrap(),
            |n: u64| n,
            |n| {
                emitted += 1;
                if n == 9 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        assert_eq!(emitted, 10);
    }
}
