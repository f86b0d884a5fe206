//! Decides whether a game of Klondike solitaire can be won, with every card known.
