//! Best covers and their prices. Each one that is found here is also checked by `certificate.rs`.

extern crate std;

pub(super) mod certificate;

use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::piece::{NONE, Place};
use super::*;
use crate::engine::floor::{DOWN, RIGHT};
use crate::engine::tests::{PLENTY, covered, doorless, exhausted_boards, longest, pieces, random};

#[test]
fn no_route_is_longer_than_the_best_cover() {
    let mut exact = 0;
    for (maze, routes) in exhausted_boards(40) {
        let passages = covered(&Floor::of(&maze.0), &mut vec![]).0.passages();
        assert!(passages >= longest(&routes), "{maze:?}");
        exact += usize::from(passages == longest(&routes));
    }
    assert!(exact > 100);
}

#[test]
fn a_cover_costs_what_its_prices_prove() {
    // The memory is used again, as it is for the next door time.
    let (mut rng, memory) = (Rng::with_seed(13), &mut vec![]);
    let board = |share: usize| [random, doorless][share % 2](&mut rng, 32, 32, 5 * share);
    for maze in (0..60).filter_map(board) {
        let floor = Floor::of(&maze.0);
        let (cover, prices) = covered(&floor, memory);
        let bill = Bill::whole(&prices).split(&prices, &[], &mut []).total();
        assert_eq!(bill, i32::from(SKIP) * i32::from(floor.open - 1 - cover.passages()));
    }
}

/// The most passages of a cover that meets the `terms`, by trying every way to go on from `cell`.
fn most_passages(terms: &Terms, cover: &mut Floor, cell: Index) -> Option<u16> {
    let ends = (0..cell).filter(|&cell| cover.degree(cell) == 1).count();
    if cell == cover.cells || ends > 2 {
        return (ends == 2).then(|| cover.passages());
    }
    let choices: [&[Side]; 4] = [&[], &[RIGHT], &[DOWN], &[RIGHT, DOWN]];
    let allowed = |sides: &&[Side]| sides.iter().all(|&side| terms.floor.has(cell, side));
    let results = choices.into_iter().filter(allowed).map(|sides| {
        for &side in sides {
            cover.join(cell, side);
        }
        let degrees: &[u8] = match (cover.is_end(cell), cover.has_door()) {
            (true, _) => &[1],
            (false, true) => &[0, 2],
            (false, false) => &[0, 1, 2],
        };
        let is_met = degrees.contains(&cover.degree(cell))
            && (0..4).all(|side| cover.has(cell, side) || !terms.forced.has(cell, side));
        let most = if is_met { most_passages(terms, cover, cell + 1) } else { None };
        for &side in sides {
            cover.part(cell, side);
        }
        most
    });
    results.max().flatten()
}

/// Bars some passages and forces others. Now and then one is both.
fn random_terms(rng: &mut Rng, floor: &Floor) -> Terms {
    let (mut terms, barred, forced) = (Terms::EMPTY, rng.u8(..40), rng.u8(..20));
    terms.reset(floor);
    for (cell, side) in (0..floor.cells).flat_map(|cell| [(cell, RIGHT), (cell, DOWN)]) {
        if floor.has(cell, side) && rng.u8(..100) < barred {
            terms.floor.part(cell, side);
        }
        let is_forced = floor.has(cell, side) && rng.u8(..100) < forced;
        if is_forced && (terms.floor.has(cell, side) || rng.u8(..10) == 0) {
            terms.forced.join(cell, side);
        }
    }
    terms
}

#[test]
fn under_any_terms_the_best_cover_is_the_best_of_all_or_there_is_none() {
    let (mut rng, pieces) = (Rng::with_seed(14), &mut pieces());
    let (mut found, mut impossible) = (0, 0);
    for (rows, columns, walls) in [(2, 2, 0), (2, 7, 0), (3, 4, 0), (4, 4, 1), (4, 5, 2)].repeat(12)
    {
        let has_door = rows * columns > 16 || rng.bool();
        let board = if has_door { random } else { doorless };
        let Some(maze) = board(&mut rng, rows, columns, walls) else { continue };
        let floor = Floor::of(&maze.0);
        // As in mending, each search starts from the cover that the last one left.
        let (mut cover, mut empty) = (floor.along(&[]), floor.along(&[]));
        for _ in 0..25 {
            let terms = random_terms(&mut rng, &floor);
            let best = match best_cover(&terms, &mut cover, pieces, None, &mut Budget(PLENTY)) {
                Ok(Best::Found) => Some(cover.passages()),
                Ok(Best::Impossible) => None,
                _ => panic!("gave up on {maze:?}"),
            };
            assert_eq!(best, most_passages(&terms, &mut empty, 0), "{maze:?}");
            *if best.is_some() { &mut found } else { &mut impossible } += 1;
        }
    }
    assert!(found > 300 && impossible > 300, "{found} and {impossible}");
}

#[test]
fn with_too_few_pieces_for_its_blossoms_a_cover_has_no_room() {
    let (mut rng, mut short) = (Rng::with_seed(15), 0);
    for maze in (0..12).filter_map(|walls| random(&mut rng, 12, 12, walls % 3)) {
        let (floor, mut terms) = (Floor::of(&maze.0), Terms::EMPTY);
        terms.reset(&floor);
        let nodes = usize::from(NODES * floor.cells);
        for len in [nodes - 1, nodes, nodes + 3, nodes * 3 / 2] {
            let (cover, pieces) = (&mut floor.along(&[]), &mut vec![Piece::FREE; len]);
            match best_cover(&terms, cover, pieces, None, &mut Budget(100_000)) {
                Ok(Best::Found) => {}
                Ok(Best::NoRoom) if len < nodes * 3 / 2 => short += u32::from(len >= nodes),
                _ => panic!("{len} pieces for {maze:?}"),
            }
        }
    }
    assert!(short > 3, "{short}");
}

/// Some `nodes` with no price of their own, and then `blossoms` that nest at random.
fn nested(rng: &mut Rng, nodes: u16, blossoms: u16) -> Vec<Piece> {
    let len = nodes + blossoms;
    let mut pieces = vec![Piece::FREE; len.into()];
    for index in (0..len).rev() {
        let parent = rng.u16(nodes.max(index + 1)..len + 2);
        let mut piece = Piece { place: Place::matched_by(NONE), ..Piece::FREE };
        if parent < len {
            piece.place = Place::Inside { parent, next: NONE, link: NONE };
        }
        if index < nodes {
            piece.price = around(&piece, &pieces).map(|blossom| pieces[blossom].price).sum();
        } else {
            (piece.base, piece.price) = (0, rng.i16(0..5));
        }
        pieces[usize::from(index)] = piece;
    }
    pieces
}

/// The blossoms around a piece.
fn around(piece: &Piece, pieces: &[Piece]) -> impl Iterator<Item = usize> {
    let parent = |piece: &Piece| (piece.parent() != NONE).then(|| usize::from(piece.parent()));
    core::iter::successors(parent(piece), move |&blossom| parent(&pieces[blossom]))
}

#[test]
fn a_bill_is_exact_or_if_it_has_too_many_blossoms_too_low() {
    let mut rng = Rng::with_seed(16);
    for blossoms in [3, 16, 40, 100, 400].repeat(20) {
        let (pieces, memory) = (nested(&mut rng, 60, blossoms), &mut [Price::ZERO; 60]);
        let mut prices = Prices::new(memory);
        prices.read(&pieces, 60);
        // The first 40 nodes are taken off the bill, and then some of them are put back as shares.
        let (mut bill, mut shares) = (Bill::whole(&prices), [Share::ZERO; 40]);
        (0..40).for_each(|node| bill.remove(&prices, node));
        let mut share = bill.split(&prices, &(0..40).collect::<Vec<_>>(), &mut shares);
        let mut is_odd = vec![false; pieces.len()];
        for node in (0..60).rev().filter(|&node| node >= 40 || rng.bool()) {
            around(&pieces[node], &pieces).for_each(|blossom| is_odd[blossom] ^= true);
            if node < 40 {
                share.add(&shares[node]);
                let odd = pieces.iter().zip(&is_odd).filter(|&(_, &is_odd)| is_odd);
                let exact: i32 = odd.map(|(blossom, _)| i32::from(blossom.price)).sum();
                assert!(share.total() == exact || (blossoms > 16 && share.total() < exact));
            }
        }
    }
}
