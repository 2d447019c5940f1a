//! Writing fixes into a text. Only the cells and the door times that change are replaced.

use std::collections::BTreeMap;

use const_maze_core::{Cell, Maze, Pack};

use super::{Outcome, Outcomes};
use crate::input::{Spelling, Terrain};

/// `text` with the fix of each of its levels. It is read again, to be sure that it holds just those.
pub fn with_fixes(
    text: &str,
    spelling: &Spelling,
    outcomes: &Outcomes,
    may_add_steps: bool,
) -> Result<String, String> {
    let usual = [Terrain::Wall, Terrain::Floor].map(|terrain| commonest(text, spelling, terrain));
    let (mut pack, mut edits) = (read(text, spelling), Vec::new());
    for outcome in outcomes {
        pack.next();
        let Some(Outcome { case, fix: Ok(fix) }) = outcome.as_deref() else { continue };
        let (before, after, steps) = (case.level.maze(), fix.maze(), fix.steps());
        match pack.steps_span() {
            _ if steps == case.level.steps() => {}
            Some(span) if !span.is_empty() => edits.push((span, steps.to_string())),
            _ if case.is_fill => {}
            Some(after_size) if may_add_steps => edits.push((after_size, format!(" {steps}"))),
            None if may_add_steps && !spelling.has_tiles() => {
                let first_cell = pack.cell_spans().next().map_or(0, |span| span.start);
                let top = text[..first_cell].rfind(['\n', '\r']).map_or(0, |end| end + 1);
                let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
                let header = format!("{} {} {steps}{end}", before.rows(), before.columns());
                edits.push((top..top, header));
            }
            _ => return Err(format!("{case} needs T = {steps}, and has no header with a T")),
        }
        for (cell, span) in before.cells().zip(pack.cell_spans()) {
            let is_new = |&terrain: &_| terrain_at(before, cell) != Some(terrain);
            let Some(terrain) = terrain_at(after, cell).filter(is_new) else { continue };
            // A row of nothing but empty fields could pass for a blank line.
            let mut row = after.cells().filter(|other| other.row == cell.row);
            let is_uniform = row.all(|other| terrain_at(after, other) == Some(terrain));
            let written = usual[terrain as usize].filter(|usual| !(usual.is_empty() && is_uniform));
            let written = written.map(String::from).or_else(|| spelling.text_for(terrain));
            let kind = if terrain == Terrain::Wall { "wall" } else { "floor" };
            edits.push((span, written.ok_or(format!("it needs `--tiles {kind}=…`"))?));
        }
    }

    let (mut fixed, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        fixed.extend([&text[copied..span.start], &replacement]);
        copied = span.end;
    }
    fixed += &text[copied..];

    let expected = boards(text, spelling).zip(outcomes).map(|(board, outcome)| {
        let fix = outcome.as_ref().and_then(|outcome| outcome.fix.ok());
        fix.map_or(board, |fix| Some(*fix.maze()))
    });
    let reads_back = boards(&fixed, spelling).eq(expected);
    if reads_back { Ok(fixed) } else { Err("the changes would not read back".into()) }
}

/// The files with blank lines between them, unless that would hold other levels than they do.
pub fn joined(files: &[Vec<u8>], spelling: &Spelling) -> Option<Vec<u8>> {
    let joined = files.join(&b"\n\n"[..]);
    let texts: Vec<_> = files.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let expected = texts.iter().flat_map(|text| boards(text, spelling));
    let reads_back = boards(&String::from_utf8_lossy(&joined), spelling).eq(expected);
    reads_back.then_some(joined)
}

/// Door times that no header gives are of no interest here, so they are 0.
fn read<'a>(text: &'a str, spelling: &'a Spelling) -> Pack<'a> {
    Pack::new(text).legend(&spelling.legend()).steps(0)
}

/// The board of each level, and `None` for a fault.
pub fn boards<'a>(text: &'a str, spelling: &'a Spelling) -> impl Iterator<Item = Option<Maze>> {
    read(text, spelling).map(|level| Some(*level.ok()?.maze()))
}

/// The start and the door have none.
fn terrain_at(maze: &Maze, cell: Cell) -> Option<Terrain> {
    let is_end = cell == maze.start() || Some(cell) == maze.door();
    (!is_end).then_some(if maze.is_open(cell) { Terrain::Floor } else { Terrain::Wall })
}

/// How the text most often writes this terrain.
fn commonest<'a>(text: &'a str, spelling: &'a Spelling, terrain: Terrain) -> Option<&'a str> {
    let (mut pack, mut counts) = (read(text, spelling), BTreeMap::<_, u64>::new());
    while let Some(Ok(level)) = pack.next() {
        let maze = level.maze();
        for (cell, span) in maze.cells().zip(pack.cell_spans()) {
            if terrain_at(maze, cell) == Some(terrain) {
                *counts.entry(&text[span]).or_default() += 1;
            }
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(written, _)| written)
}
