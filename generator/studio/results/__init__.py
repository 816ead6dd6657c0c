"""What the other commands make of an address: setup sheets, odds, exports and the like."""
