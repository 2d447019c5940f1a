//! The imitation of `concat!` against the real one.

#[test]
fn concat_gives_what_the_standard_one_gives() {
    macro_rules! agree {
            ($($arguments:tt)*) => {
                let call: super::TokenStream = stringify!(concat!($($arguments)*)).parse().unwrap();
                let text = super::expand(&Vec::from_iter(call)).ok().flatten();
                assert_eq!(text.as_deref(), Some(concat!($($arguments)*)));
            };
        }
    agree!();
    agree!("level", 1.5, ".txt",);
    agree!(r"a\b", '\u{e9}', true, false);
    agree!(007, 0x1F, 1_000_u32, -3);
    agree!(1.50, 1_0.0_1_f32, 2f64, 1E+3, 1e-3, -0.5, 1.);
    agree!(concat!(1, concat!(2)), core::env!("CARGO_PKG_NAME"));
}
