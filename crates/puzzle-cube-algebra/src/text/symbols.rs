//! What one turn and a whole sequence of moves have in common as text.

/// The apostrophe, and all that keyboards and word processors put in its place.
pub const PRIMES: [char; 16] =
    ['\'', '’', '‘', '‛', '′', '‵', '`', '´', 'ʼ', 'ʻ', 'ʹ', 'ˈ', 'ˊ', 'ˋ', '＇', 'ꞌ'];

/// The hyphen, the minus sign and the en dash, which some programs write for a prime.
pub const DASHES: [char; 3] = ['-', '−', '–'];

/// The greatest count that may follow a move.
pub const MAX_REPEATS: usize = 1_000_000;

/// Whether `symbol` inverts the move before it, as in `R'`, `Ri` or, where dashes count, `R-`.
#[inline]
pub fn is_prime(symbol: char, dash_is_prime: bool) -> bool {
    symbol == 'i' || PRIMES.contains(&symbol) || dash_is_prime && DASHES.contains(&symbol)
}

/// The character that is all of `text`.
pub fn only_letter(text: &str) -> Option<char> {
    text.trim().parse().ok()
}
