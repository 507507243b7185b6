use puzzle_core::reverse::{self, Hint, Reason, Stack};
use wasm_bindgen::prelude::*;

use super::arguments::{FLIP, read_stack};
use crate::argument::{Argument, Integer};
use crate::error::Result;
use crate::rng::with_rng;

const SIZE: Integer<'_> = Integer::named("the size");

#[wasm_bindgen(js_name = reverseConstants)]
pub fn constants() -> JsValue {
    record! {
        defaultSize: reverse::DEFAULT_SIZE,
        defaultTime: reverse::DEFAULT_TIME.as_secs_f64(),
        maxCompareSize: reverse::MAX_COMPARE_SIZE,
        maxProofLength: reverse::MAX_PROOF_LENGTH,
        maxSize: reverse::MAX_SIZE,
    }
}

#[wasm_bindgen(js_name = stackText)]
pub fn stack_text(stack: &Argument) -> Result<String> {
    Ok(read_stack(stack)?.to_string())
}

#[wasm_bindgen(js_name = stackSorted)]
pub fn stack_sorted(size: &Argument) -> Result<String> {
    Ok(Stack::sorted(SIZE.read(size)?)?.to_string())
}

#[wasm_bindgen(js_name = stackRandom)]
pub fn stack_random(size: &Argument, seed: &Argument) -> Result<String> {
    let size = size.optional(|size| SIZE.read(size))?.unwrap_or(reverse::DEFAULT_SIZE);
    Ok(with_rng(seed, |rng| Stack::random(size, rng))??.to_string())
}

#[wasm_bindgen(js_name = stackSuccessor)]
pub fn stack_successor(stack: &Argument) -> Result<Option<String>> {
    Ok(read_stack(stack)?.successor().map(|next| next.to_string()))
}

#[wasm_bindgen(js_name = stackIsSorted)]
pub fn stack_is_sorted(stack: &Argument) -> Result<bool> {
    Ok(read_stack(stack)?.is_sorted())
}

#[wasm_bindgen(js_name = stackApply)]
pub fn stack_apply(stack: &Argument, flips: &Argument) -> Result<String> {
    Ok(read_stack(stack)?.apply(&FLIP.read_all(flips)?)?.to_string())
}

#[wasm_bindgen(js_name = stackInverse)]
pub fn stack_inverse(stack: &Argument) -> Result<String> {
    Ok(read_stack(stack)?.inverse().to_string())
}

#[wasm_bindgen(js_name = stackGaps)]
pub fn stack_gaps(stack: &Argument) -> Result<usize> {
    Ok(read_stack(stack)?.gaps())
}

#[wasm_bindgen(js_name = stackLowerBound)]
pub fn stack_lower_bound(stack: &Argument) -> Result<usize> {
    Ok(read_stack(stack)?.lower_bound())
}

#[wasm_bindgen(js_name = stackCompare)]
pub fn stack_compare(stack: &Argument, other: &Argument) -> Result<i8> {
    Ok(read_stack(stack)?.cmp(&read_stack(other)?) as i8)
}

#[wasm_bindgen(js_name = stackHint)]
pub fn stack_hint(stack: &Argument) -> Result<JsValue> {
    let record = |hint: Hint| {
        record! { flip: hint.flip(), reason: reason_record(hint.reason()), message: hint.to_string() }
    };
    Ok(read_stack(stack)?.hint().map(record).into())
}

pub(super) fn reason_record(reason: Reason) -> JsValue {
    record! { name: reason.name(), message: reason.to_string() }
}
