//! A game to and from the `GameRecord` of `www/records/record.ts`.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::fault::Coded;
use super::{array, object};
use crate::record::{Cursor, Details, Mark, Notes, Tag, Tree};
use crate::rules::{Game, Move, NotationError, Position};

pub fn to_js(tree: &Tree, details: &Details) -> JsValue {
    let start = tree.root().position;
    let start = if start == Position::OPENING { String::new() } else { start.to_string() };
    let (tags, result) = (tags_to_js(&details.tags), details.result.as_str().into());
    node_to_js(tree, tree.root(), vec![("start", start.into()), ("tags", tags), ("result", result)])
}

fn node_to_js(tree: &Tree, at: Cursor, mut fields: Vec<(&str, JsValue)>) -> JsValue {
    let Notes { comment, mark, tags } = tree.notes(at);
    fields.extend((!comment.is_empty()).then(|| ("comment", comment.into())));
    fields.extend(mark.map(|mark| ("mark", mark.sign().into())));
    fields.extend((!tags.is_empty()).then(|| ("tags", tags_to_js(tags))));
    let children = Array::new();
    for (square, reached) in tree.children(at) {
        children.push(&node_to_js(tree, reached, vec![("square", square.name().into())]));
    }
    fields.push(("children", children.into()));
    object(&fields)
}

fn tags_to_js(tags: &[Tag]) -> JsValue {
    array(tags.iter().map(|(name, value)| array([name, value])))
}

pub fn from_js(record: &JsValue) -> Result<(Tree, Details), Coded> {
    let mut tree = Tree::new(text(record, "start").parse::<Game>()?.start());
    let (root, mut details) = (tree.root(), Details::new([], text(record, "result")));
    tags(record).for_each(|(name, value)| details.add(&name, value));
    tree.notes_mut(root).comment = text(record, "comment");
    add_children(&mut tree, root, record)?;
    Ok((tree, details))
}

fn add_children(tree: &mut Tree, from: Cursor, parent: &JsValue) -> Result<(), NotationError> {
    for node in items(parent, "children") {
        let (number, name) = (from.ply + 1, text(&node, "square"));
        let Ok(Move::Place(square)) = name.parse() else {
            return Err(NotationError::NotAMove(number, name));
        };
        let illegal = |cause| NotationError::Illegal(number, Move::Place(square), cause);
        let reached = tree.play(from, square).map_err(illegal)?;
        let (comment, mark) = (text(&node, "comment"), Mark::from_sign(&text(&node, "mark")));
        *tree.notes_mut(reached) = Notes { comment, mark, tags: tags(&node).collect() };
        add_children(tree, reached, &node)?;
    }
    Ok(())
}

fn field(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or_default()
}

fn text(owner: &JsValue, name: &str) -> String {
    field(owner, name).as_string().unwrap_or_default()
}

fn items(owner: &JsValue, name: &str) -> impl Iterator<Item = JsValue> + use<> {
    field(owner, name).dyn_into::<Array>().into_iter().flatten()
}

fn tags(owner: &JsValue) -> impl Iterator<Item = Tag> + use<> {
    items(owner, "tags").map(|tag| (text(&tag, "0"), text(&tag, "1")))
}
