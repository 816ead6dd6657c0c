"""What an earlier printing holds, and what must be printed or taken out since."""
