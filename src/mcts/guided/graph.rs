//! The nodes of a guided search: descents, backups and transpositions.

use super::node::{Node, State};
use crate::endgame::hash;
use crate::mcts::arena::{Arena, Claim, Memory};
use crate::rules::Board;

const ROOT: u32 = 0;
/// The most boards remembered for transpositions: 1.5 MB.
const MOST_SEEN: u32 = 1 << 16;

pub struct Graph {
    nodes: Arena<Node>,
    /// Recently expanded boards and their nodes, by hash.
    seen: Vec<(Board, u32)>,
    _claim: Claim,
    /// Inner nodes that are busy. A result may come back by another path, so it reopens them all.
    blocked: Vec<u32>,
}

impl Graph {
    /// An empty graph for a search of about this many leaves.
    pub fn new(leaves: u32, memory: &Memory) -> Self {
        let entry = size_of::<(Board, u32)>();
        let claim = memory.claim(entry * leaves.min(MOST_SEEN).next_power_of_two() as usize);
        let seen = vec![Default::default(); 1 << (claim.bytes / entry).max(1).ilog2()];
        Self {
            nodes: Arena::new(Node::default(), memory),
            seen,
            _claim: claim,
            blocked: Vec::new(),
        }
    }

    pub fn memory(&self) -> &Memory {
        self.nodes.memory()
    }

    /// Whether old nodes would still leave a new search most of its memory.
    pub fn is_roomy(&self) -> bool {
        self.nodes.bytes() < self.memory().for_one_tree() / 4
    }

    /// Starts from a new root, which finds older nodes as transpositions. Says if there was room.
    pub fn plant(&mut self, children: &[Node]) -> bool {
        self.nodes[ROOT] = Node::default();
        self.nodes[ROOT].learn_from(children);
        self.adopt(ROOT, children)
    }

    pub fn root(&self) -> &Node {
        &self.nodes[ROOT]
    }

    pub fn children(&self, node: &Node) -> &[Node] {
        self.nodes.slice(node.first_child, node.child_count.into())
    }

    /// Walks down from the root, whose board is `start`, and claims a leaf that is not in flight.
    pub fn descend(&mut self, start: Board, exploration: f32) -> Option<(Board, Vec<u32>)> {
        let mut path = Vec::with_capacity(32);
        let (mut id, mut board) = (ROOT, start);
        while self.root().state == State::Open {
            path.push(id);
            let node = self.nodes[id];
            if let Some(place) = node.choose(self.children(&node), exploration) {
                id = node.first_child + place as u32;
                board = board.play(self.nodes[id].arrival);
                continue;
            }
            if self.children(&node).iter().any(|child| child.state == State::Busy) {
                self.nodes[id].state = State::Busy;
                self.blocked.push(id);
            } else if node.child_count > 0 || self.join_twin(id, board) {
                // It has learned something by another path.
                self.update(&path);
            } else {
                self.nodes[id].state = State::Busy;
                path.iter().for_each(|&id| self.nodes[id].visits += 1);
                return Some((board, path));
            }
            path.clear();
            (id, board) = (ROOT, start);
        }
        None
    }

    fn seen(&mut self, board: Board) -> &mut (Board, u32) {
        let place = hash(board) & (self.seen.len() - 1);
        &mut self.seen[place]
    }

    /// Gives a leaf the children of an earlier node for the same board, if there is one.
    fn join_twin(&mut self, id: u32, board: Board) -> bool {
        let (seen, twin) = *self.seen(board);
        if seen == board {
            self.nodes[id] = Node { arrival: self.nodes[id].arrival, ..self.nodes[twin] };
        }
        seen == board
    }

    /// Values the leaf at the end of `path` by `children`, and carries that up to the root.
    pub fn back_up(&mut self, board: Board, path: &[u32], children: &[Node]) {
        let Some((&id, above)) = path.split_last() else { return };
        self.nodes[id].learn_from(children);
        // A leaf that finds no room stays a leaf, and is valued afresh on each visit.
        if self.nodes[id].state == State::Open && self.adopt(id, children) {
            *self.seen(board) = (board, id);
        }
        for id in self.blocked.drain(..) {
            self.nodes[id].state = State::Open;
        }
        self.update(above);
    }

    fn adopt(&mut self, id: u32, children: &[Node]) -> bool {
        let Some(first) = self.nodes.add(children.len()) else { return false };
        self.nodes.slice_mut(first, children.len()).copy_from_slice(children);
        (self.nodes[id].first_child, self.nodes[id].child_count) = (first, children.len() as u8);
        true
    }

    fn update(&mut self, path: &[u32]) {
        for &id in path.iter().rev() {
            let mut node = self.nodes[id];
            node.learn_from(self.children(&node));
            self.nodes[id] = node;
        }
    }
}
