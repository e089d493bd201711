//! Playout workers that are reached by message, from both ends.

use wasm_bindgen::prelude::*;

use crate::mcts;

#[wasm_bindgen]
extern "C" {
    /// The main worker's `PlayoutWorkers`.
    #[wasm_bindgen(typescript_type = "{ connect(workers: number, requests: number): unknown }")]
    pub type Workers;

    #[wasm_bindgen(method)]
    pub fn connect(this: &Workers, workers: u32, requests: u32) -> Channel;

    /// Its `Channel`.
    pub type Channel;

    #[wasm_bindgen(method, js_name = hasRoom)]
    fn has_room(this: &Channel) -> bool;
    #[wasm_bindgen(method)]
    fn send(this: &Channel, request: Vec<u64>);
    #[wasm_bindgen(method)]
    fn receive(this: &Channel) -> Option<Vec<u64>>;
}

impl mcts::Channel for Channel {
    fn has_room(&self) -> bool {
        self.has_room()
    }

    fn send(&self, request: Vec<u64>) {
        self.send(request);
    }

    fn receive(&self) -> Option<Vec<u64>> {
        self.receive()
    }
}

/// A playout worker's answer to a request.
#[wasm_bindgen]
pub fn serve(request: &[u64]) -> Vec<u64> {
    mcts::serve(request)
}
