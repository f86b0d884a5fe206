//! Klondike solitaire players and advice that never see a hidden card.
