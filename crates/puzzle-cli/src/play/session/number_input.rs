/// A number that is being typed.
#[derive(Debug, Default)]
pub(crate) struct NumberInput(Option<usize>);

impl NumberInput {
    /// Above every valid size and cell, so that the engine reports what is out of range.
    const CEILING: usize = 1_000_000;

    /// Adds a digit, or with `None` removes one.
    pub(crate) fn edit(&mut self, digit: Option<char>) {
        let number = self.0.unwrap_or(0);
        self.0 = match digit.and_then(|digit| digit.to_digit(10)) {
            Some(_) if number >= Self::CEILING => self.0,
            Some(digit) => Some(number * 10 + digit as usize),
            None => Some(number / 10).filter(|&rest| rest > 0),
        };
    }

    pub(crate) fn get(&self) -> Option<usize> {
        self.0
    }

    pub(crate) fn take(&mut self) -> Option<usize> {
        self.0.take()
    }
}
