// Each is stated in docs/online.md. Those for one address leave room for a class behind one router.
export const LIMITS = {
  bodyBytes: 64 * 1024,
  requestsPerMinute: 6000,
  gamesPerHour: 200,
  waitingPerAddress: 300,
  waiting: 20_000,
  refusedMovesPerGame: 1000,
  rulesMs: 8000,
  rulesWaiting: 32,
  expiryMs: 30 * 24 * 3600 * 1000,
  /** How long a game that nobody asks about stays in memory. Longer than a wait for events. */
  idleMs: 60_000,
} as const;
