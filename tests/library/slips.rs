//! Packs in ordinary styles: each reads as it was drawn, and no slip in one line makes it lose a level.

use const_maze::{Cell, Legend, Maze, Pack, Tiles};
use fastrand::Rng;

const NAMES: [&str; 9] =
    ["Porch", "Level 2", "7", "B", "1-3", "Mr. X", "4x4 easy 1", "Six", "Doors"];
const TITLES: [&str; 6] =
    ["Sample Input", "Easy\n....", "Ann\nJr.", "Saved 2026 12 25", "=====\nMine", "HDU 1010"];
const SLIPS: [&str; 12] = ["", "o", "?", "l", "7", "0", "#", ".", "S", "D", " ", "x"];

/// A legend, with the wall, floor, start and door that it reads.
fn spellings() -> [(Legend<'static>, [&'static str; 4]); 8] {
    let usual = Legend::new();
    let tiles = Tiles::new().wall(&[11]).floor(&[-1]).start(&[5]).door(&[6]);
    [
        (usual, ["X", ".", "S", "D"]),
        (usual, ["#", ".", "S", "D"]),
        (usual, ["#", ".", "s", "d"]),
        (usual.floor(" "), ["#", " ", "S", "D"]),
        (usual.wall("W").floor("F").start("P").door("E"), ["W", "F", "P", "E"]),
        (usual.wall("1").floor("0").start("2").door("3"), ["1", "0", "2", "3"]),
        (Legend::tiles(tiles), ["11", "-1", "5", "6"]),
        (usual.empty_floor(), ["#", "", "S", "D"]),
    ]
}

/// The lines of a pack, and the levels that they hold.
struct Drawn {
    legend: Legend<'static>,
    lines: Vec<String>,
    levels: Vec<(String, Maze)>,
}

fn draw(rng: &mut Rng) -> Drawn {
    let (mut legend, mut cells) = spellings()[rng.usize(..8)];
    let has_tiles = cells[0] == "11";
    let separator = match cells[1] {
        " " => "",
        "" => [",", ";", "\t"][rng.usize(..3)],
        _ => ["", " ", ",", ", ", "\t"][rng.usize(usize::from(has_tiles)..5)],
    };
    let (corner, ends) = (Cell { row: 0, column: 0 }, rng.u8(..6));
    let (has_door, marks_start) = (ends < 3 || ends == 5, ends < 4);
    if !has_door {
        (legend, cells[3]) = (legend.door_anywhere(), cells[1]);
    }
    if !marks_start {
        (legend, cells[2]) = (legend.start_at(corner), cells[1]);
    }
    let header_share = if has_tiles { 0 } else { rng.u8(..3) };
    let name_share = if has_door || marks_start { rng.u8(..3) } else { 2 };
    let (mut lines, mut levels) = (Vec::new(), Vec::new());
    for number in 0..rng.usize(2..5) {
        let (rows, columns) = (rng.u8(3..6), rng.u8(2..7));
        let start =
            if marks_start { Cell { row: rng.u8(..2), column: rng.u8(..columns) } } else { corner };
        let door = Cell { row: rng.u8(..rows), column: rng.u8(..columns) };
        let door = if door == start { Cell { row: 2, column: 0 } } else { door };
        let wall_share = rng.u8(1..4);
        // The first and the last row have a wall, as a spreadsheet needs something written in them.
        let walls = [0, rows - 1].map(|row| {
            (0..columns)
                .map(|column| Cell { row, column })
                .find(|cell| ![start, door].contains(cell))
        });
        let maze = Maze::from_fn(rows, columns, start, door, |cell| {
            [start, door].contains(&cell)
                || (!walls.contains(&Some(cell)) && rng.u8(..4) >= wall_share)
        });
        let maze = maze.unwrap();
        let (has_header, has_name) = (rng.u8(..2) < header_share, rng.u8(..2) < name_share);
        if number == 0 && has_header && rng.bool() {
            let title = TITLES[rng.usize(..TITLES.len())];
            // Where digits are cells, `12` marks the start. Where no end is marked, `....` is a level.
            let is_a_row =
                (title.contains("12") && cells[0] == "1") || (title.contains("....") && ends == 4);
            lines.extend(title.lines().filter(|_| !is_a_row).map(String::from));
        }
        // Where no end is marked, nothing but a blank line shows that a name has been lost.
        let needs_gap = !(has_name || header_share == 2) || !(has_door || marks_start);
        if number > 0 && (needs_gap || rng.bool()) {
            lines.push(String::new());
        }
        if rng.u8(..8) == 0 {
            lines.push("// A note".into());
        }
        let name = if has_name { NAMES[rng.usize(..NAMES.len())] } else { "" };
        // A short name with at most one letter that is no cell may match a row.
        let name =
            if name.len() < 4 && header_share < 2 { format!("Room {name}") } else { name.into() };
        let name = if has_name { name } else { String::new() };
        lines.extend(has_name.then(|| format!("# {name}")));
        lines.extend(has_header.then(|| format!("{rows} {columns} {}", rng.u8(4..10))));
        for row in 0..rows {
            let kind = |cell| {
                [false, maze.is_open(cell), cell == start, cell == door]
                    .iter()
                    .rposition(|&is| is)
                    .unwrap_or(0)
            };
            let row: Vec<_> =
                (0..columns).map(|column| cells[kind(Cell { row, column })]).collect();
            lines.push(row.join(separator));
        }
        levels.push((name, if has_door { maze } else { maze.without_door() }));
    }
    Drawn { legend, lines, levels }
}

/// `None` if there is an error.
fn read(lines: &[String], legend: &Legend) -> Option<Vec<(String, Maze)>> {
    let text = lines.join("\n");
    let pack = Pack::new(&text).legend(legend).steps(1);
    pack.map(|level| level.ok().map(|it| (it.name().into(), *it.maze()))).collect()
}

fn has_both_ends_in_one_row(maze: &Maze) -> bool {
    maze.door().is_some_and(|door| door.row == maze.start().row)
}

#[test]
fn a_slip_in_one_line_gives_an_error_or_as_many_levels() {
    let (mut rng, mut refused, mut read_alike) = (Rng::with_seed(22), 0, 0);
    for _ in 0..600 {
        let Drawn { legend, lines, levels } = draw(&mut rng);
        assert_eq!(
            read(&lines, &legend).as_ref(),
            Some(&levels),
            "{legend:?}\n{}",
            lines.join("\n")
        );
        for (at, line) in lines.iter().enumerate() {
            let (mut dropped, mut mistyped) = (lines.clone(), lines.clone());
            dropped.remove(at);
            let from = rng.usize(..=line.len());
            let to = (from + rng.usize(..2)).min(line.len());
            mistyped[at].replace_range(from..to, SLIPS[rng.usize(..SLIPS.len())]);
            for changed in [dropped, mistyped] {
                let Some(found) = read(&changed, &legend) else {
                    refused += 1;
                    continue;
                };
                // The two exceptions. A file that is left with one start and one door is one level.
                let is_dropped = changed.len() < lines.len();
                let held_both_ends = levels.iter().any(|(_, maze)| has_both_ends_in_one_row(maze));
                let is_merged =
                    is_dropped && held_both_ends && (levels.len(), found.len()) == (2, 1);
                // And a row of digits that has become zeros ends the pack.
                let is_zeros =
                    changed.get(at).is_some_and(|line| line.replace([' ', ',', '\t'], "") == "000");
                let is_excused = is_merged || is_zeros;
                assert!(
                    found.len() == levels.len() || is_excused,
                    "{legend:?}\nline {at} was {line:?}\n{}",
                    changed.join("\n")
                );
                read_alike += 1;
            }
        }
    }
    assert!(refused > 5000 && read_alike > 5000, "{refused} and {read_alike}");
}
