game: ai-v-ai
humans: {you: 5, enemy: 4}
program: ["boost:learn", "overwatch:fire", "attack:fire"]
enemy: [2, 4, 5]
rolls: [[1, 4, 5, 6, 2]]
