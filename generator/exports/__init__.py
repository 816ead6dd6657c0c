"""One file for each destination, with its helpers beside it."""
