pub use renamed::maze;

#[macro_export]
macro_rules! level {
    ($file:literal) => {
        $crate::maze! { assert escapes, file: $file, steps: 2 }
    };
}
