#![no_std]

pub enum Tree<'a> {
    Leaf(u8),
    Pair(&'a Tree<'a>, &'a Tree<'a>),
}

#[no_mangle]
pub fn leftmost(mut tree: &Tree) -> u8 {
    loop {
        match tree {
            Tree::Leaf(value) => return *value,
            Tree::Pair(left, _) => tree = left,
        }
    }
}
