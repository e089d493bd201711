//! Carries the part of a tree that is still of use into the next search.

use std::collections::VecDeque;

use super::{Node, ROOT, Tree};
use crate::mcts::arena::Arena;
use crate::mcts::settings::MAX_PLAYOUTS;
use crate::rules::Board;

/// A copy of the subtree for `board`, two plies below the root; a bare root if there is none.
pub fn subtree(tree: &Tree, board: Board) -> Arena<Node> {
    let root = grandchild(tree, board).filter(|node| node.visits <= MAX_PLAYOUTS);
    let mut copy = Arena::new(root.unwrap_or_default(), tree.nodes.memory());
    copy[ROOT].settle(&tree.rule);
    // Breadth first, so that if memory runs out it is the deepest nodes that are lost.
    let mut waiting = VecDeque::from([ROOT]);
    while let Some(id) = waiting.pop_front() {
        let children = tree.children(&copy[id]);
        let Some(first) = copy.add(children.len()) else {
            (copy[id].first_child, copy[id].child_count) = (0, 0);
            continue;
        };
        copy[id].first_child = first;
        let copies = copy.slice_mut(first, children.len());
        copies.copy_from_slice(children);
        copies.iter_mut().for_each(|child| child.settle(&tree.rule));
        let parents = (first..).zip(children).filter(|(_, child)| child.child_count > 0);
        waiting.extend(parents.map(|(id, _)| id));
    }
    copy
}

fn grandchild(tree: &Tree, board: Board) -> Option<Node> {
    tree.children(&tree.nodes[ROOT]).iter().find_map(|child| {
        let between = tree.board.play(child.arrival);
        tree.children(child).iter().find(|reply| between.play(reply.arrival) == board).copied()
    })
}
