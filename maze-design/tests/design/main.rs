//! The design tools, checked against a plain search that shares nothing with them.

mod designer;
mod difficulty;
mod fix;
mod routes;
mod sheet;

use const_maze_core::{Cell, Maze, Move};
use fastrand::Rng;

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

/// A board with its start, its door and so many walls in random places.
fn random_maze(rng: &mut Rng, rows: u8, columns: u8, walls: usize) -> Maze {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
    let mut cells: Vec<Cell> = cells.collect();
    rng.shuffle(&mut cells);
    let open = Maze::open(rows, columns, cells[0], cells[1]).unwrap();
    cells[2..][..walls].iter().fold(open, |maze, &cell| maze.with_wall(cell).unwrap())
}

/// The letters of every route, by trying every walk.
fn all_routes(maze: &Maze, steps: u32) -> Vec<String> {
    fn onward(maze: &Maze, walk: &mut Vec<Cell>, steps: u32) -> Vec<String> {
        let walker = *walk.last().unwrap();
        if walker == maze.door() || steps == 0 {
            return vec![String::new(); usize::from(walker == maze.door() && steps == 0)];
        }
        let mut routes = Vec::new();
        for step in Move::ALL {
            if let Some(next) = walker.step(step).filter(|c| maze.is_open(*c) && !walk.contains(c))
            {
                walk.push(next);
                routes.extend(onward(maze, walk, steps - 1).iter().map(|on| format!("{step}{on}")));
                walk.pop();
            }
        }
        routes
    }
    onward(maze, &mut vec![maze.start()], steps)
}
