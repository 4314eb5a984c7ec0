"""What one frame shows: where hands, bodies and cards are. It remembers no card and no hand."""
