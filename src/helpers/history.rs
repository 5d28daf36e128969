//! Undo and redo for the board games.

/// A line of states with a cursor. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    states: Vec<T>,
    cursor: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self { states: vec![first], cursor: 0 }
    }

    pub fn current(&self) -> &T {
        &self.states[self.cursor]
    }

    /// How many steps the current state is from the first.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Every state, including those that redo would bring back.
    pub fn all(&self) -> &[T] {
        &self.states
    }

    /// The states up to and including the current one.
    pub fn past(&self) -> &[T] {
        &self.states[..=self.cursor]
    }

    /// Goes on from the current state, and forgets what had been undone.
    pub fn push(&mut self, state: T) {
        self.forget_undone();
        self.states.push(state);
        self.cursor += 1;
    }

    pub fn forget_undone(&mut self) {
        self.states.truncate(self.cursor + 1);
    }

    /// Goes to a state, or to the last if there are fewer.
    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.states.len() - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_undone_can_be_redone_until_something_else_is_done() {
        let mut history = History::new('a');
        history.push('b');
        history.push('c');
        history.go_to(0);
        assert_eq!((history.past(), history.all()), (&['a'][..], &['a', 'b', 'c'][..]));
        history.push('x');
        history.go_to(9);
        assert_eq!((history.current(), history.all()), (&'x', &['a', 'x'][..]));
    }
}
