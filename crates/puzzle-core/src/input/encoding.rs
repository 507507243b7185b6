//! Decodes UTF-8 and UTF-16.

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A decoder for a file that begins with `start`.
///
/// It obeys a byte-order mark. Without one, a first ASCII character beside a zero byte means UTF-16.
pub(crate) fn decoder_for(start: &[u8]) -> Decoder {
    let encoding: &Encoding = match start {
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => UTF_8,
    };
    encoding.new_decoder()
}

/// Appends `bytes` to `text`. Empty `bytes` mean the end of the file.
///
/// Invalid bytes become U+FFFD, which is an error only inside the input itself.
pub(super) fn decode(decoder: &mut Decoder, mut bytes: &[u8], text: &mut String) {
    let is_last = bytes.is_empty();
    loop {
        text.reserve(bytes.len() + 16);
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, text, is_last);
        let (done, rest) = bytes.split_at(read);
        bytes = rest;
        match (result, done) {
            (DecoderResult::InputEmpty, _) => return,
            (DecoderResult::OutputFull, _) => {}
            (DecoderResult::Malformed(1, 0), &[.., byte]) => text.push(windows_1252(byte)),
            (DecoderResult::Malformed(..), _) => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
}

/// What Windows-1252 has for the primes, quotes and spaces that scrambles contain.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91 => '‘',
        0x92 | 0xb4 => '’',
        0x93 => '“',
        0x94 => '”',
        0xa0 => ' ',
        0xb2 => '²',
        _ => char::REPLACEMENT_CHARACTER,
    }
}
