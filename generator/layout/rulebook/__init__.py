"""A Markdown document as the flow of a layout, drawn with the parts of `builtin:common/rulebook`."""
