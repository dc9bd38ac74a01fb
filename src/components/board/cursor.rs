//! The board's cursor, which is the real focus and the board's one tab stop, and where its cells are.

use leptos::html::Button;
use web_sys::{DomRect, HtmlButtonElement};

use crate::{prelude::*, state::commands::Direction};

#[derive(Clone, Copy)]
pub struct Cursor {
    /// `None` until the wasm takes over: with no arrow keys yet, every cell is a tab stop.
    at: RwSignal<Option<usize>>,
    columns: StoredValue<usize>,
    cells: StoredValue<Vec<NodeRef<Button>>>,
}

impl Cursor {
    pub fn new() -> Self {
        Self { at: RwSignal::new(None), columns: StoredValue::new(0), cells: StoredValue::new(Vec::new()) }
    }

    /// Starts afresh on a board that is being built.
    pub fn fit(self, columns: usize) {
        self.columns.set_value(columns);
        self.cells.set_value((0..columns * columns).map(|_| NodeRef::new()).collect());
        self.at.set(self.at.get_untracked().map(|_| self.center()));
    }

    pub fn cell(self, index: usize) -> NodeRef<Button> {
        self.cells.read_value()[index]
    }

    pub fn center(self) -> usize {
        let columns = self.columns.get_value();
        columns / 2 * (columns + 1)
    }

    pub fn activate(self) {
        self.follow_focus(self.matching(":focus").unwrap_or(self.center()));
    }

    /// Whether the wasm has taken over.
    pub fn is_active(self) -> bool {
        self.at.get().is_some()
    }

    /// `None` while every cell is one.
    pub fn tab_stop(self) -> Option<usize> {
        self.at.get()
    }

    pub fn index(self) -> usize {
        self.at.get_untracked().unwrap_or(self.center())
    }

    /// A choice is no cell, so it leaves the cursor where it is.
    pub fn follow_focus(self, index: usize) {
        self.at.set(Some(if index < self.cells.read_value().len() { index } else { self.index() }));
    }

    pub fn move_to(self, index: usize) {
        self.follow_focus(index);
        if let Some(button) = self.button(self.index()) {
            _ = button.focus();
        }
    }

    pub fn step(self, direction: Direction) {
        self.move_to(neighbour(self.index(), self.columns.get_value(), direction));
    }

    /// The focused cell, if the browser would draw a focus ring on it.
    pub fn visibly_focused(self) -> Option<usize> {
        self.matching(":focus-visible")
    }

    pub fn hovered(self) -> Option<usize> {
        self.matching(":hover")
    }

    /// In CSS pixels.
    pub fn cell_width(self) -> f64 {
        self.button(0).map_or(0.0, |button| button.get_bounding_client_rect().width())
    }

    /// The cell under a point of the viewport.
    pub fn cell_at(self, x: f64, y: f64) -> Option<usize> {
        self.find(&|button| {
            let bounds = button.get_bounding_client_rect();
            (bounds.left()..bounds.right()).contains(&x) && (bounds.top()..bounds.bottom()).contains(&y)
        })
    }

    pub fn whole_board_in_view(self) -> bool {
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let is_out = |bounds: DomRect| bounds.top() < -1.0 || bounds.bottom() > height + 1.0;
        self.find(&|button| is_out(button.get_bounding_client_rect())).is_none()
    }

    fn button(self, index: usize) -> Option<HtmlButtonElement> {
        self.cells.read_value().get(index)?.get_untracked()
    }

    fn matching(self, selector: &str) -> Option<usize> {
        self.find(&|button| button.matches(selector) == Ok(true))
    }

    fn find(self, test: &dyn Fn(&HtmlButtonElement) -> bool) -> Option<usize> {
        self.cells
            .read_value()
            .iter()
            .position(|cell| cell.get_untracked().is_some_and(|button| test(&button)))
    }
}

/// At the board's edge, the same cell.
fn neighbour(index: usize, columns: usize, direction: Direction) -> usize {
    let (row, column) = (index / columns, index % columns);
    match direction {
        Direction::Up if row > 0 => index - columns,
        Direction::Down if row + 1 < columns => index + columns,
        Direction::Left if column > 0 => index - 1,
        Direction::Right if column + 1 < columns => index + 1,
        _ => index,
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, neighbour};

    #[test]
    fn the_cursor_stops_at_the_edges_of_any_board() {
        let steps = |index, columns| [Up, Down, Left, Right].map(|way| neighbour(index, columns, way));
        assert_eq!(steps(4, 3), [1, 7, 3, 5]);
        assert_eq!(steps(2, 3), [2, 5, 1, 2]);
        assert_eq!(steps(12, 4), [8, 12, 12, 13]);
    }
}
