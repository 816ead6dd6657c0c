"""Writing a build's files: all of them or none, and never at the cost of anyone else's."""
