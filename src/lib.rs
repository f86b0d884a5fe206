//! Owns the examples, and compiles the Rust snippets of the manual.

/// Makes the Rust snippets of each page into doctests.
macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme: "README.md",
    deals: "docs/reference/winnable-deals.md",
    formats: "docs/reference/formats.md",
    game: "docs/reference/game-state.md",
    guide_games: "docs/guides/building-a-game.md",
    guide_research: "docs/guides/research.md",
    hints: "docs/reference/hints.md",
    studies: "docs/reference/studies.md",
}
