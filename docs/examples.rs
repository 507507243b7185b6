//! Runs the Rust examples of the manual as doctests. The command's tests run the console ones.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!($path)]
            mod $name {}
        )*
    };
}

pages! {
    readme: "../README.md",
    crate_readme: "../crates/puzzle-core/README.md",
    bridgit: "bridgit.md",
    cube: "cube.md",
    cube_methods: "cube-methods.md",
    cube_solving: "cube-solving.md",
    games: "games.md",
    reverse: "reverse.md",
    rust: "rust.md",
}
