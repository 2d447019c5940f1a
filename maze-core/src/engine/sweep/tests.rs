//! The sweep's one pruning rule: it drops partial routes that cannot end up in the window of steps.

use alloc::vec::Vec;

use super::*;
use crate::base::heap::Vecs;
use crate::base::set::only;
use crate::rules::tests::lengths_by_exhaustion;

#[test]
fn a_set_of_lengths_reaches_exactly_the_windows_that_hold_its_length() {
    for length in 0..192 {
        for (least, most) in (0..192).flat_map(|least| [(least, least), (least, 191)]) {
            let reaches = Lengths::<3>(only(length)).reaches(0, least, most);
            assert_eq!(reaches, (least..=most).contains(&length));
        }
    }
}

#[test]
fn a_window_of_one_keeps_its_routes_in_either_orientation() {
    let mut rng = fastrand::Rng::with_seed(12);
    let budget = &mut Budget(u64::MAX);
    for _ in 0..10 {
        let mut cells: Vec<u8> = b"SDXXXXX".into();
        cells.resize(25, b'.');
        rng.shuffle(&mut cells);
        let rows = cells.chunks(5).collect::<Vec<_>>().join(&b'\n');
        let grid = crate::read::grid::parse_text::<1>(&rows).unwrap();
        let lengths = lengths_by_exhaustion(&grid);
        for (transposed, steps) in (0..25).flat_map(|steps| [(false, steps), (true, steps)]) {
            let sweep = Sweep { grid, transposed };
            let times = sweep.door_times::<Vecs>(steps..=steps, budget).unwrap();
            let count = sweep.count::<Vecs>(steps, budget).unwrap();
            assert_eq!([times.contains(steps.into()), count > 0], [lengths >> steps & 1 == 1; 2]);
        }
    }
}
