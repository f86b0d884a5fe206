//! Reproducible win rates, intervals and studies for Klondike solitaire players and solvers.
