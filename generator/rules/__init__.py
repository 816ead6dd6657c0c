"""What any game can use: chance, dice, boards, dealing, odds and statistics."""
