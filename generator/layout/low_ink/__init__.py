"""What becomes of the colours that a layout says nothing about, in low ink."""
