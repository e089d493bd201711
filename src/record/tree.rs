//! A game's moves with their variations, and what is said of each.

use std::iter;

use crate::rules::{Game, IllegalMove, Move, Position, Side, Square};

/// A name and a value.
pub type Tag = (String, String);

/// A verdict on a move. Each has the number that PGN gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mark {
    Good = 1,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    /// Every mark.
    pub const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// As it is written after a move, such as `?!`.
    pub fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize - 1]
    }

    /// The mark that is written so.
    pub fn from_sign(sign: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.sign() == sign)
    }
}

/// What is said of a move, or of the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Any text; empty if there is none.
    pub comment: String,
    /// The verdict.
    pub mark: Option<Mark>,
    /// The rest, such as the clock or an engine's value.
    pub tags: Vec<Tag>,
}

/// The name of a tag that holds one of PGN's numbered marks, such as `$14`.
pub const NAG: &str = "nag";

static NO_NOTES: Notes = Notes { comment: String::new(), mark: None, tags: Vec::new() };

impl Notes {
    /// Adds a comment below any that is there.
    pub(super) fn add_comment(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment += comment;
    }

    /// A move has one mark, so a second is kept as a tag.
    pub(super) fn add_mark(&mut self, mark: Mark) {
        if *self.mark.get_or_insert(mark) != mark {
            self.tags.push((NAG.into(), (mark as u8).to_string()));
        }
    }

    pub(super) fn add(&mut self, more: Self) {
        self.add_comment(&more.comment);
        more.mark.into_iter().for_each(|mark| self.add_mark(mark));
        self.tags.extend(more.tags);
    }
}

/// A place in a [`Tree`]: its start, or the position after one of its moves.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    index: u32,
    /// How many discs have been placed since the start.
    pub ply: usize,
    /// Its side to move may have to pass.
    pub position: Position,
}

impl Cursor {
    /// Who played the move that led here.
    pub fn mover(self) -> Side {
        !self.position.side
    }

    fn after(self, square: Square, index: u32) -> Result<Self, IllegalMove> {
        let position = self.position.place(square)?;
        Ok(Self { index, ply: self.ply + 1, position })
    }
}

/// Legal moves from one start. The first move from each position goes on with its line, and the
/// others are variations. Passes are left out.
#[derive(Clone, Debug)]
pub struct Tree {
    pub(super) start: Position,
    nodes: Vec<Node>,
    /// How many of them have been cut off.
    unused: usize,
}

/// Links are indices. The root, at 0, is nobody's child, so 0 is also "none".
#[derive(Clone, Debug, Default)]
struct Node {
    square: Option<Square>,
    first_child: u32,
    next_sibling: u32,
    notes: Option<Box<Notes>>,
}

impl Tree {
    /// A tree with no moves yet.
    pub fn new(start: Position) -> Self {
        let mut nodes = Vec::with_capacity(61);
        nodes.push(Node::default());
        Self { start, nodes, unused: 0 }
    }

    /// The start.
    pub fn root(&self) -> Cursor {
        Cursor { index: 0, ply: 0, position: self.start }
    }

    /// How many moves there are in all the lines.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - self.unused - 1
    }

    /// Adds a move after the others from a position, unless it is among them.
    pub fn play(&mut self, from: Cursor, square: Square) -> Result<Cursor, IllegalMove> {
        let known = self.links(from).find(|&(_, known)| known == square);
        let reached = from.after(square, known.map_or(self.nodes.len() as u32, |link| link.0))?;
        if known.is_none() {
            match self.links(from).last() {
                Some((last, _)) => self.nodes[last as usize].next_sibling = reached.index,
                None => self.nodes[from.index as usize].first_child = reached.index,
            }
            self.nodes.push(Node { square: Some(square), ..Node::default() });
        }
        Ok(reached)
    }

    /// Makes `child` the first move from `parent`.
    pub(super) fn promote(&mut self, parent: Cursor, child: Cursor) {
        let elders = self.links(parent).take_while(|&(index, _)| index != child.index);
        if let Some((elder, _)) = elders.last() {
            let [parent, elder, moved] = [parent.index, elder, child.index].map(|at| at as usize);
            self.nodes[elder].next_sibling = self.nodes[moved].next_sibling;
            self.nodes[moved].next_sibling = self.nodes[parent].first_child;
            self.nodes[parent].first_child = child.index;
        }
    }

    /// Removes every line that goes on from a place.
    pub(super) fn cut(&mut self, from: Cursor) {
        for (_, child) in self.children(from).collect::<Vec<_>>() {
            self.cut(child);
            self.nodes[child.index as usize].notes = None;
            self.unused += 1;
        }
        self.nodes[from.index as usize].first_child = 0;
    }

    /// The moves from a position, each with where it leads.
    pub fn children(&self, from: Cursor) -> impl Iterator<Item = (Square, Cursor)> {
        self.links(from)
            .filter_map(move |(index, square)| Some((square, from.after(square, index).ok()?)))
    }

    fn links(&self, from: Cursor) -> impl Iterator<Item = (u32, Square)> {
        let mut next = self.nodes[from.index as usize].first_child;
        iter::from_fn(move || {
            let (index, node) = (next, &self.nodes[next as usize]);
            next = node.next_sibling;
            Some((index, node.square?))
        })
    }

    /// The moves that come first at every turn.
    pub fn main_line(&self) -> impl Iterator<Item = (Square, Cursor)> {
        let first = |from| self.children(from).next();
        iter::successors(first(self.root()), move |&(_, from)| first(from))
    }

    /// The main line as a game.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        for (square, _) in self.main_line() {
            game.play(Move::Place(square)).expect("a tree's moves are legal");
        }
        game
    }

    /// What is said of the move that leads to a place.
    pub fn notes(&self, at: Cursor) -> &Notes {
        self.nodes[at.index as usize].notes.as_deref().unwrap_or(&NO_NOTES)
    }

    /// The same, to be changed. Of the start's, only the comment is written.
    pub fn notes_mut(&mut self, at: Cursor) -> &mut Notes {
        self.nodes[at.index as usize].notes.get_or_insert_default()
    }

    /// The notes of every line.
    pub(crate) fn all_notes(&self) -> impl Iterator<Item = &Notes> {
        self.nodes.iter().filter_map(|node| node.notes.as_deref())
    }

    fn agrees(&self, at: Cursor, other: &Self, there: Cursor) -> bool {
        let pairs = iter::zip(self.children(at), other.children(there));
        self.notes(at) == other.notes(there)
            && self.links(at).map(|link| link.1).eq(other.links(there).map(|link| link.1))
            && pairs.into_iter().all(|(ours, theirs)| self.agrees(ours.1, other, theirs.1))
    }
}

/// The order in which moves were added does not count, as it differs between formats.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.agrees(self.root(), other, other.root())
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let mut tree = Self::new(game.start());
        for (parent, &square) in game.squares().iter().enumerate() {
            tree.nodes[parent].first_child = parent as u32 + 1;
            tree.nodes.push(Node { square: Some(square), ..Node::default() });
        }
        tree
    }
}
