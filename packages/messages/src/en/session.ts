/** What both the browser and the terminal say during a game. */
export type SessionWords = typeof session;

/** How one player is spoken of. */
export interface PlayerWords {
  readonly name: string;
  readonly waters: string;
  readonly turn: string;
  readonly wins: string;
  readonly resigned: string;
  readonly timedOut: string;
}

export const session = {
  you: {
    name: 'You',
    waters: 'Your waters',
    turn: 'Your turn',
    wins: 'You win!',
    resigned: 'You resigned.',
    timedOut: 'You ran out of time.',
  },
  computer: {
    name: 'Computer',
    waters: 'Enemy waters',
    turn: 'Computer’s turn',
    wins: 'The computer wins',
    resigned: 'The computer resigned.',
    timedOut: 'The computer ran out of time.',
  },
  opponent: {
    name: 'Opponent',
    waters: 'Enemy waters',
    turn: 'Opponent’s turn',
    wins: 'Your opponent wins',
    resigned: 'Your opponent resigned.',
    timedOut: 'Your opponent ran out of time.',
  },
  /** `isTitle` is for Player One and Player Two, who take an article in some languages. */
  named: (name: string, _isTitle: boolean): PlayerWords => ({
    name,
    waters: `${name}’s waters`,
    turn: `${name}’s turn`,
    wins: `${name} wins!`,
    resigned: `${name} resigned.`,
    timedOut: `${name} ran out of time.`,
  }),
  passTo: (player: string): string => `Over to ${player}`,
  lookAway: 'The next screen is private. The other player looks away.',
  toPlace: 'Ships to place',
  allPlaced: 'The whole fleet is placed.',
  deadEnd: (cause: string): string => `Dead end: ${cause}. Move a ship or undo.`,
  waitingForFleet: 'Waiting for your opponent',
  fleetsBeingPlaced: 'The fleets are being placed',
  workingOutHint: 'Working out the chances…',
  workerFailed: 'The computer could not finish working that out.',
  shotOf: (number: number, count: number): string => `Shot ${number} of ${count}`,
  withdrawn: 'The invitation was withdrawn.',
  resignQuestion: 'Resign this game?',
  memory: {
    title: 'What Expert remembers',
    willLearn: 'Expert learns from your games on this device.',
    remembers: (games: number): string =>
      `Expert remembers ${games === 1 ? '1 game' : `${games} games`} under these rules.`,
    nothingYet: 'Expert remembers no game under these rules yet.',
    expected: 'Where it expects ships',
    hiding: 'Where you hide',
    firing: 'Where you fire first',
    nextMap: 'next map',
    forget: 'Forget my games',
    forgetQuestion: 'Make Expert forget all your games?',
    forgotten: 'Expert has forgotten your games.',
    damaged: 'Expert’s memory could not be read, so it plays without it. No game is lost.',
  },
};
