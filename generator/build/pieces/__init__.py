"""From a component to its designs, and from a design to its checked faces."""
