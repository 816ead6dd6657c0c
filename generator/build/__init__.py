"""What the verbs share: pack and setup -> pieces -> checked pages -> files on disk."""
