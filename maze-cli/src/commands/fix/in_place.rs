//! `maze fix --in-place`: the cells and door times that change are replaced in the file's own text.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::path::Path;

use const_maze_core::{Legend, Pack};
use const_maze_design::Fix;

use super::replace::{self, replace};
use super::{Args, note_fix, note_unchanged};
use crate::batch::Question;
use crate::input::{Case, Spelling, Terrain, Wants, unreadable};
use crate::output::{Failure, Output, Page, report};

pub fn run(args: &Args) -> Result<(), Failure> {
    let input = &args.batch.input;
    if input.files().iter().any(|path| path == Path::new("-")) {
        return Err(Failure::input("`--in-place` needs files, not standard input"));
    }
    let spelling = input.spelling()?;
    let mut output = Output::new(false, true);
    let files = input.files().iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    // No file is changed unless all of them can be read.
    input.for_each_case(Wants::Drafts, |_| Ok(()))?;
    for (path, (name, text)) in input.files().iter().zip(files) {
        let mut editor = Editor::new(&text, &spelling);
        // The notes wait until the changes that they tell of are saved.
        let mut page = Page::default();
        input.for_each_draft_in(path, &text, |case| {
            let answer = args.fixer().ask(&case, args.batch.budget.units());
            let fix = answer.as_ref().ok().and_then(|fix| fix.as_ref().ok());
            editor.mend(&case, fix).map_err(|cause| refusal(&name, &cause))?;
            match &answer {
                Ok(Ok(fix)) => note_fix(&mut page, &case, fix),
                Ok(Err(cause)) => {
                    note_unchanged(&mut page, &case, cause);
                    page.count_unmet(&case, cause);
                }
                Err(cause) => {
                    note_unchanged(&mut page, &case, cause);
                    page.count_unknown(&case, cause);
                }
            }
            output.write(Page { cases: 1, ..Page::default() })
        })?;
        let mended = editor.finish().map_err(|cause| refusal(&name, cause))?;
        if mended != text {
            replace(path, &text, &mended).map_err(|error| unsaved(&name, error))?;
        }
        output.write(page)?;
    }
    output.finish()
}

/// The name and the text of the file. It is closed again, as Windows cannot replace an open file.
fn read(path: &Path) -> Result<(String, String), Failure> {
    let name = report::escaped(path.to_string_lossy().chars());
    if !fs::metadata(path).map_err(|error| unreadable(&name, &error))?.is_file() {
        return Err(refusal(&name, "it is not a regular file"));
    }
    let bytes = fs::read(path).map_err(|error| unreadable(&name, &error))?;
    match String::from_utf8(bytes) {
        // UTF-16 may pass for UTF-8 that is full of NULs.
        Ok(text) if !text.contains('\0') => Ok((name, text)),
        _ => Err(refusal(&name, "`--in-place` needs UTF-8; save the file as that")),
    }
}

fn refusal(name: &str, cause: &str) -> Failure {
    Failure::input(format!("{name} is left as it was: {cause}"))
}

fn unsaved(name: &str, error: replace::Error) -> Failure {
    Failure::Unmet(match error {
        replace::Error::Refused(cause) => {
            format!("{name} is left as it was: cannot replace it: {cause}")
        }
        replace::Error::Interrupted { cause, copy } => {
            format!("{name} may be written in part: {cause}; all of it is in {}", copy.display())
        }
    })
}

/// Copies a text level by level, with each fix in it.
struct Editor<'a> {
    text: &'a str,
    legend: Legend<'a>,
    pack: Pack<'a>,
    /// How to write a new wall, and new floor.
    wall: Option<String>,
    floor: Option<String>,
    mended: String,
    /// How many bytes of `text` are dealt with.
    copied: usize,
    /// The levels that `mended` should hold. A list of them would be many times the file's size.
    expected: DefaultHasher,
}

impl<'a> Editor<'a> {
    fn new(text: &'a str, spelling: &'a Spelling) -> Self {
        let legend = spelling.legend();
        let [wall, floor] = [Terrain::Wall, Terrain::Floor].map(|terrain| {
            let commonest = commonest(text, &legend, terrain).map(String::from);
            commonest.or_else(|| spelling.of(terrain))
        });
        let (pack, expected) = (levels(text, &legend), DefaultHasher::new());
        Self { text, legend, pack, wall, floor, mended: String::new(), copied: 0, expected }
    }

    /// Goes on to the next level, which is `case`.
    fn mend(&mut self, case: &Case, fix: Option<&Fix>) -> Result<(), String> {
        let level =
            self.pack.next().and_then(Result::ok).ok_or("it cannot be read a second time")?;
        let mut after = (*level.maze(), level.steps());
        if let Some(fix) = fix
            && fix.has_changes()
        {
            for (span, replacement) in self.edits(case, fix)? {
                self.mended.extend([&self.text[self.copied..span.start], &replacement]);
                self.copied = span.end;
            }
            after = (*fix.maze(), if self.pack.has_header() { fix.steps() } else { level.steps() });
        }
        after.hash(&mut self.expected);
        Ok(())
    }

    /// The ranges of bytes to replace, in order, each with its new text.
    fn edits(&self, case: &Case, fix: &Fix) -> Result<Vec<(Range<usize>, String)>, String> {
        let (before, steps) = (case.level.maze(), fix.steps());
        let mut edits = Vec::new();
        match self.pack.steps_span() {
            _ if steps == case.level.steps() => {}
            Some(span) => edits.push((span, steps.to_string())),
            None if case.is_fill => {}
            None => return Err(format!("{case} needs T = {steps}, and has no header to hold it")),
        }
        for (cell, span) in before.cells().zip(self.pack.cell_spans()) {
            let (kind, written) = match (before.is_open(cell), fix.maze().is_open(cell)) {
                (true, false) => ("wall", &self.wall),
                (false, true) => ("floor", &self.floor),
                _ => continue,
            };
            let written = written.clone().ok_or(format!("the fix needs `--tiles {kind}=…`"))?;
            edits.push((span, written));
        }
        Ok(edits)
    }

    /// The mended text. It is read again, to be sure that it holds just the mended levels.
    fn finish(mut self) -> Result<String, &'static str> {
        const MISREAD: &str = "the changes would not read back";
        self.mended += &self.text[self.copied..];
        let mut found = DefaultHasher::new();
        for level in levels(&self.mended, &self.legend) {
            let level = level.map_err(|_| MISREAD)?;
            (*level.maze(), level.steps()).hash(&mut found);
        }
        if found.finish() == self.expected.finish() { Ok(self.mended) } else { Err(MISREAD) }
    }
}

/// Door times that no header gives are of no interest here, so they are 0.
fn levels<'a>(text: &'a str, legend: &Legend<'a>) -> Pack<'a> {
    Pack::new(text).legend(legend).steps(0)
}

/// How the file most often writes this terrain.
fn commonest<'a>(text: &'a str, legend: &Legend<'a>, terrain: Terrain) -> Option<&'a str> {
    let (mut pack, mut counts) = (levels(text, legend), BTreeMap::<_, u64>::new());
    while let Some(Ok(level)) = pack.next() {
        let maze = level.maze();
        for (cell, span) in maze.cells().zip(pack.cell_spans()) {
            let found = if maze.is_open(cell) { Terrain::Floor } else { Terrain::Wall };
            if found == terrain && cell != maze.start() && Some(cell) != maze.door() {
                *counts.entry(&text[span]).or_default() += 1;
            }
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(written, _)| written)
}
