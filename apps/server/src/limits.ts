// Each is stated in docs/hosting.md, docs/api.md or docs/rooms.md. Those for one address leave
// room for a class behind one router.
export const LIMITS = {
  bodyBytes: 64 * 1024,
  /** Renewed each second, so that a class past its limit is slowed, not shut out while clocks run. */
  requestsPerSecond: 100,
  /** On top of those for each second. */
  requestsPerMinute: 6000,
  /** This many games' summaries count as one more request. */
  summariesPerRequest: 10,
  gamesPerHour: 200,
  roomsPerHour: 20,
  waitingPerAddress: 300,
  waiting: 20_000,
  refusedMovesPerGame: 1000,
  handoversPerGame: 100,
  handoverMs: 3600 * 1000,
  rulesMs: 8000,
  rulesWaiting: 32,
  /** The least time for placing a fleet, under any clock. */
  placingMs: 120_000,
  /** How long a request keeps a player present, at most. Well over a wait for events. */
  presentMs: 42_000,
  /** How long a player who has hung up stays present: enough for a reload or a hidden tab. */
  leavingMs: 10_000,
  membersPerRoom: 500,
  gamesPerRoom: 50_000,
  /** How long a seek holds out for a member who has been met less. */
  patienceMs: 3000,
  /** A member is paired only this soon after a request of theirs. */
  heardMs: 5000,
  /** How long both players have to open a room's game before it is withdrawn. */
  openingMs: 15_000,
  /** How often one person may stop waiting, leave, be renamed or hand over. Each is stored. */
  changesPerPerson: 1000,
  gameDays: 30,
  roomDays: 365,
  /** How long a log that nobody asks about stays in memory. Longer than a wait for events. */
  idleMs: 60_000,
} as const;
