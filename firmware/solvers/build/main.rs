//! Makes the tables of each solver whose feature is on.

#[cfg(feature = "medium")]
mod medium;
#[cfg(any(feature = "medium", feature = "small"))]
mod output;
#[cfg(feature = "small")]
mod small;

fn main() {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "medium")]
    medium::write_tables();
    #[cfg(feature = "small")]
    small::write_tables();
}
