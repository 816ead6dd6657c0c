"""Players for all six seats, which follow a plan by rules of thumb and see only their own team's view."""
