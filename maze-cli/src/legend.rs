//! `--legend KIND=CHARACTERS`.

use const_maze_core::Legend;

use crate::failure::Failure;
use crate::report;

const KINDS: [&str; 4] = ["wall", "floor", "start", "door"];

/// One `--legend`: the place of its kind in [`KINDS`], and its characters.
#[derive(Clone)]
pub struct Entry(usize, String);

impl Entry {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (kind, characters) = text.split_once('=').ok_or("expected a form such as `wall=W0`")?;
        let kind = KINDS.iter().position(|&name| name == kind);
        let kind = kind.ok_or("the kind must be `wall`, `floor`, `start` or `door`")?;
        if characters.is_empty() {
            return Err("expected characters after `=`; a space needs quotes, as in 'floor= '");
        }
        Ok(Self(kind, characters.into()))
    }
}

/// The characters of each kind. Entries for one kind add up.
#[derive(Default)]
pub struct Letters([Option<String>; 4]);

impl Letters {
    pub fn new(entries: &[Entry]) -> Self {
        let mut letters = Self::default();
        for Entry(kind, characters) in entries {
            letters.0[*kind].get_or_insert_default().push_str(characters);
        }
        letters
    }

    pub fn claims(&self, character: char) -> bool {
        self.0.iter().flatten().any(|characters| characters.contains(character))
    }

    pub fn legend(&self) -> Result<Legend<'_>, Failure> {
        let kinds = [Legend::wall, Legend::floor, Legend::start, Legend::door];
        let legend =
            kinds.into_iter().zip(&self.0).fold(Legend::new(), |legend, (name, characters)| {
                characters.as_deref().map_or(legend, |characters| name(legend, characters))
            });
        let Some(clash) = legend.clash() else { return Ok(legend) };
        let message =
            format!("`--legend` has two kinds of cell for `{}`", report::escaped([clash]));
        Err(Failure::Input(report::error(&message)))
    }
}
