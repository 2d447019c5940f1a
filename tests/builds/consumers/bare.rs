//! A final artifact with no allocator and its own panic handler: it fails to build if `alloc` or
//! `std` reaches it.

#![no_std]

renamed::maze! { assert unique, pack: "pack.txt" }

pub fn escapes(steps: u32) -> bool {
    renamed::maze! { file: "level.txt" }.solve(steps).escapes()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
