pub use renamed::maze;

#[macro_export]
macro_rules! level {
    ($file:literal) => {
        $crate::maze! { assert escapes, file: $file, steps: 2 }
    };
}

#[macro_export]
macro_rules! tutorial {
    () => {
        $crate::maze! { assert escapes, file: "level.txt", steps: 2 }
    };
}
