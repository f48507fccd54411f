//! The page's routes, for a browser with no server. `worker.js` calls this, and `scripts/site.sh` builds it.
//!
//! Only text crosses the border, so one buffer does the work of generated bindings: the worker writes a request into
//! it, calls [`answer`], and reads the reply out of it.
#![expect(unsafe_code, reason = "exporting a name counts as unsafe, though no code here is")]

use std::cell::RefCell;

use torchbridge::Budget;
use torchbridge_page::{Refusal, SEARCH_MOVES};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, keeping what is in it, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer, which is a route's name, a line feed and a body, with the JSON that the server
/// would send for it. Gives the length of that.
///
/// Nothing watches the work, as the page stops it by ending the worker.
#[unsafe(no_mangle)]
pub extern "C" fn answer(seed: u64) -> usize {
    let request = BUFFER.take();
    let request = String::from_utf8_lossy(&request);
    let (route, body) = request.split_once('\n').unwrap_or((&request, ""));
    let budget = Budget::default().search_moves(SEARCH_MOVES);
    let reply =
        torchbridge_page::answer(route, body.as_bytes(), seed, budget).unwrap_or_else(Refusal::into_json);
    let length = reply.len();
    BUFFER.set(reply.into_bytes());
    length
}
