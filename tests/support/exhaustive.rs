//! The plain exhaustive search to which every answer is held. It shares nothing with the library,
//! not even its types, so that the tests of any crate can include this file.
//!
//! It takes a board as it is displayed. If that has no `D`, a route may end anywhere.

#![allow(dead_code, reason = "each crate uses a part")]

extern crate std;

use std::string::{String, ToString};
use std::vec;
use std::vec::Vec;

/// The number of routes of each length from 0 to the number of cells.
pub fn routes_by_length(board: &impl ToString) -> Vec<u32> {
    let mut routes = vec![0; board.to_string().replace('\n', "").len() + 1];
    for_each_route(board, usize::MAX, |letters, _| routes[letters.len()] += 1);
    routes
}

/// The letters of every route of exactly `steps`, in the order `U`, `D`, `L`, `R`.
pub fn all_routes(board: &impl ToString, steps: u32) -> Vec<String> {
    let mut routes = Vec::new();
    for_each_route(board, steps as usize, |letters, _| {
        if letters.len() == steps as usize {
            routes.push(letters.to_string());
        }
    });
    routes
}

/// Calls `visit` with the letters of each route of up to `most_steps`, and with the row and column
/// of each of its cells.
pub fn for_each_route(
    board: &impl ToString,
    most_steps: usize,
    visit: impl FnMut(&str, &[(usize, usize)]),
) {
    let board = board.to_string();
    let rows: Vec<Vec<u8>> = board.lines().map(Vec::from).collect();
    let (start, columns) = (board.replace('\n', "").find('S').unwrap(), rows[0].len());
    let has_door = board.contains('D');
    let (letters, cells) = (String::new(), Vec::new());
    Walk { rows, has_door, most_steps, letters, cells, visit }
        .enter(start / columns, start % columns);
}

struct Walk<Visit> {
    /// The board, with a wall on each cell that is in use.
    rows: Vec<Vec<u8>>,
    has_door: bool,
    most_steps: usize,
    letters: String,
    cells: Vec<(usize, usize)>,
    visit: Visit,
}

impl<Visit: FnMut(&str, &[(usize, usize)])> Walk<Visit> {
    fn enter(&mut self, row: usize, column: usize) {
        let ground = match self.rows.get(row).and_then(|cells| cells.get(column)) {
            None | Some(b'X') => return,
            Some(&ground) => ground,
        };
        self.rows[row][column] = b'X';
        self.cells.push((row, column));
        if ground == b'D' || (ground == b'.' && !self.has_door) {
            (self.visit)(&self.letters, &self.cells);
        }
        if ground != b'D' && self.letters.len() < self.most_steps {
            self.step('U', row.wrapping_sub(1), column);
            self.step('D', row + 1, column);
            self.step('L', row, column.wrapping_sub(1));
            self.step('R', row, column + 1);
        }
        self.cells.pop();
        self.rows[row][column] = ground;
    }

    fn step(&mut self, letter: char, row: usize, column: usize) {
        self.letters.push(letter);
        self.enter(row, column);
        self.letters.pop();
    }
}
