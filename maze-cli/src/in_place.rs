//! `maze fix --in-place`: the cells and door times that change are replaced in the file's own text.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use const_maze_core::{Legend, Maze, Pack};
use const_maze_design::Fix;
use tempfile::NamedTempFile;

use crate::answer::{Answer, Question};
use crate::args;
use crate::case::Case;
use crate::failure::Failure;
use crate::legend::{Spelling, Terrain};
use crate::output::{Output, Page};
use crate::source::{Source, unreadable};
use crate::{fix, report};

/// Text to put in place of a range of bytes.
type Edit = (Range<usize>, String);

pub fn run(args: &args::Fix) -> Result<(), Failure> {
    let input = &args.batch.input;
    if input.files.iter().any(|path| path == Path::new("-")) {
        return Err(Failure::Input(report::error("`--in-place` needs files, not standard input")));
    }
    let spelling = Spelling::new(input)?;
    let mut output = Output::new(false, true);
    for path in &input.files {
        let source = Source::open(path)?;
        let name = source.name.clone();
        let refuse = |cause: &str| {
            Failure::Input(report::error(&format!("{name} is left as it was: {cause}")))
        };
        if !source.is_regular {
            return Err(refuse("it is not a regular file"));
        }
        let bytes = fs::read(path).map_err(|error| unreadable(&name, &error))?;
        // UTF-16 may pass for UTF-8 that is full of NULs.
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or_else(|| refuse("`--in-place` needs UTF-8; save the file as that"))?;

        let mut page = Page::default();
        let mut answers = Vec::new();
        for case in input.drafts_in(path, &text)? {
            let answer = Question::Fix(args.fixer()).ask(&case, args.batch.budget.units());
            output.write(Page { cases: 1, ..Page::default() })?;
            page.notes += &fix::notes(&case, &answer);
            page.count_failure(&case, &answer);
            answers.push((case, answer));
        }
        let mended = mended(&text, &spelling, &answers).map_err(|cause| refuse(&cause))?;
        if mended != text {
            replace(path, &text, &mended).map_err(|error| {
                Failure::Unmet(format!("{name} is left as it was: cannot replace it: {error}"))
            })?;
        }
        output.write(page)?;
    }
    output.finish()
}

/// The text with each fix in it. It is read again, to be sure that it holds just those levels.
fn mended(text: &str, spelling: &Spelling, answers: &[(Case, Answer)]) -> Result<String, String> {
    let legend = spelling.legend();
    let [wall, floor] = [Terrain::Wall, Terrain::Floor].map(|terrain| {
        let commonest = commonest(text, &legend, terrain).map(String::from);
        commonest.or_else(|| spelling.of(terrain))
    });
    let (mut pack, mut edits, mut expected) = (levels(text, &legend), Vec::new(), Vec::new());
    for (case, answer) in answers {
        let level = pack.next().and_then(Result::ok).ok_or("it cannot be read a second time")?;
        let mut after = (*level.maze(), level.steps());
        if let Answer::Fix(fix) = answer {
            edits.extend(steps_edit(&pack, case, fix)?);
            edits.extend(cell_edits(&pack, level.maze(), fix, wall.as_deref(), floor.as_deref())?);
            after = (*fix.maze(), if pack.has_header() { fix.steps() } else { level.steps() });
        }
        expected.push(Ok(after));
    }

    let (mut mended, mut copied) = (String::new(), 0);
    for (span, replacement) in &edits {
        mended.extend([&text[copied..span.start], replacement]);
        copied = span.end;
    }
    mended += &text[copied..];
    let found = levels(&mended, &legend).map(|level| level.map(|it| (*it.maze(), it.steps())));
    if found.eq(expected) { Ok(mended) } else { Err("the changes would not read back".into()) }
}

/// Door times that no header gives are of no interest here, so they are 0.
fn levels<'a>(text: &'a str, legend: &Legend<'a>) -> Pack<'a> {
    Pack::new(text).legend(legend).until_terminator().steps(0)
}

/// How the file most often writes this terrain.
fn commonest<'a>(text: &'a str, legend: &Legend<'a>, terrain: Terrain) -> Option<&'a str> {
    let (mut pack, mut counts) = (levels(text, legend), BTreeMap::<_, u64>::new());
    while let Some(Ok(level)) = pack.next() {
        let maze = level.maze();
        for (cell, span) in maze.cells().zip(pack.__cell_spans()) {
            let found = if maze.is_open(cell) { Terrain::Floor } else { Terrain::Wall };
            if found == terrain && cell != maze.start() && cell != maze.door() {
                *counts.entry(&text[span]).or_default() += 1;
            }
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(written, _)| written)
}

fn steps_edit(pack: &Pack, case: &Case, fix: &Fix) -> Result<Option<Edit>, String> {
    let steps = fix.steps();
    match pack.__steps_span() {
        _ if steps == case.level.steps() => Ok(None),
        Some(span) => Ok(Some((span, steps.to_string()))),
        None if case.is_fill => Ok(None),
        None => Err(format!("{case} needs a door time of {steps}, and has no header to hold it")),
    }
}

fn cell_edits(
    pack: &Pack,
    before: &Maze,
    fix: &Fix,
    wall: Option<&str>,
    floor: Option<&str>,
) -> Result<Vec<Edit>, String> {
    let cells = before.cells().zip(pack.__cell_spans());
    let changed = cells.filter(|&(cell, _)| before.is_open(cell) != fix.maze().is_open(cell));
    let edits = changed.map(|(cell, span)| {
        let (kind, written) = if before.is_open(cell) { ("wall", wall) } else { ("floor", floor) };
        let written = written.ok_or_else(|| format!("the fix needs `--tiles {kind}=…`"))?;
        Ok((span, written.into()))
    });
    edits.collect()
}

/// Writes a copy beside the file and renames it, so that the file is whole at every moment.
fn replace(path: &Path, old: &str, new: &str) -> io::Result<()> {
    // If the path is a link, the file that it leads to is the one to replace.
    let path = fs::canonicalize(path)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut copy = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    copy.write_all(new.as_bytes())?;
    copy.as_file().set_permissions(permissions)?;
    copy.as_file().sync_all()?;
    if fs::read(&path)? != old.as_bytes() {
        return Err(io::Error::other("it has changed since it was read"));
    }
    copy.persist(path)?;
    Ok(())
}
