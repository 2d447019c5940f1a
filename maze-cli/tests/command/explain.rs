//! `maze explain` on levels with no door.

use serde_json::{Value, json};

use crate::support::output;

#[test]
fn with_no_door_a_reason_blames_its_cells() {
    let at = |row, column| json!({ "row": row, "column": column });
    for (level, kind, cell, other) in [
        ("S..\nX.X", "two_dead_ends", at(1, 3), at(2, 2)),
        ("..X..\n..S..", "two_pockets", at(1, 1), at(1, 4)),
        ("S..\n...\nX.X", "wrong_end", at(3, 2), Value::Null),
        ("SX.", "cut_off", at(1, 3), Value::Null),
    ] {
        let object = output("explain --fill --door anywhere --format json", level);
        let reason = &object.parse::<Value>().unwrap()["reason"];
        let found = (&reason["kind"], &reason["cell"], &reason["other"]);
        assert_eq!(found, (&json!(kind), &cell, &other));
        let text = output("explain --fill --door anywhere", level);
        assert!(text.contains(reason["message"].as_str().unwrap()) && !text.contains("door"));
    }
}

#[test]
fn with_no_door_the_steps_are_no_door_times() {
    assert_eq!(
        output("explain --steps 9 --door anywhere", "S......"),
        "case 1, T = 9: NO\n  S......\n\
         too few usable cells: no route takes more than 6 steps\n\
         steps that a route can take: 1, 2, ..., 6\n"
    );
}

#[test]
fn a_second_route_may_end_elsewhere() {
    let text = output("explain --steps 2 --door anywhere", "..S..");
    let lines = ["  @<S..\n", "  ..S>@\n", "this is not the only route"];
    assert!(lines.iter().all(|line| text.contains(line)), "{text}");
}
