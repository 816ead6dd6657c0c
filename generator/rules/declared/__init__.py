"""The checks, deals and odds that a pack declares in its pack.yaml."""
