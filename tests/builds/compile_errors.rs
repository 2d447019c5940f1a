//! Every compile error of `maze!`. `TRYBUILD=overwrite` records a new wording.

#[test]
fn each_mistake_gives_its_one_error() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
