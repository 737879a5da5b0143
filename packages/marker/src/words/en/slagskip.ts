import type { Requirement } from '../../briefs/slagskip/requirements.ts';

export const titles: Readonly<Record<Requirement, string>> = {
  runs: 'Plays a whole game in the console',
  board: "Shows the player's own hits and misses, and no other cell",
  turns: 'Alternates between the two players',
  'whose-turn': 'Says whose turn it is',
  results: 'Says whether a shot hit',
  'repeated-shot': 'Refuses a cell that the player has already bombed',
  winner: 'Stops when a fleet is sunk, and says who won',
  'no-arguments': 'The IBattleship class can be made with no arguments',
  init: 'init reads a level and clears the earlier game',
  size: 'getSize gives the side of the board',
  coordinates: 'x is the column and y the row',
  fire: 'fire is true for a hit and false for a miss',
  'cell-character': 'getCellCharacter gives ~ until a cell is bombed, then . or the ship',
  'cell-hit': 'isCellHit is true for every bombed cell',
  'count-ships': "countShips counts the ships' cells: hit, not hit or all",
  'repeated-hit': 'A repeated hit does no more damage',
};

export const problems = {
  crashed: (status: number | string) => `It crashed during the game (${status}).`,
  flood: 'It printed without end.',
  noBoard: 'A legal shot brought neither a board nor a winner.',
  showsShips: 'It shows ships that nobody has hit.',
  wrongBoard: "The board does not show the player's own shots.",
  noHitShown: 'No hit is ever shown on a board.',
  sameAgain: 'The same player got another shot.',
  playersAlike: 'Both players are addressed in the same words.',
  resultsAlike: 'A hit is answered in the same words as a miss.',
  resultsSwapped: 'A hit is called a miss, and a miss a hit.',
  repeatTaken: 'A repeated shot was played like any other.',
  repeatEnds: 'A repeated shot ended the game.',
  neverEnds: 'A player has bombed every cell, and the game goes on.',
  endsEarly: 'The game ended with ships afloat.',
  noWinner: 'The game ended without saying who won.',
  wrongWinner: 'It named the loser as the winner.',
  notBuilt: 'It could not be built or started.',
  wrongValue: (method: string) => `${method} gave the wrong value.`,
  threw: (method: string) => `${method} threw an exception.`,
  noReturn: 'The call did not return within the time limit.',
  endedJava: 'The call ended the program.',
  xIsRow: 'It takes x for the row. The marker swapped x and y to check the rest.',
  notCleared: 'Something of the earlier game is left after init.',
  moreDamage: 'Firing at a hit cell again changed the board.',

  itBuilds: '(it compiles and starts)',
  itReturns: '(the call returns)',
  hitShown: '(an X for each hit)',
  hitTold: '(a message that it was a hit)',
  playerNamed: '(the name of the player whose turn it is)',
  refusal: '(a refusal, and another try)',
  winnerNamed: '(the game stops, and says who won)',
  playerWins: (player: number) => `(player ${player} has won)`,

  transcript: 'The first turns in the console',
  ownLayout:
    'The console does not show the boards that the brief suggests, or does not take shots as x y. That is allowed, and it is left for marking by hand: see the transcript.',
  noConsole:
    'No console program was found that runs without JavaFX. That part is left for marking by hand.',
  noInterface:
    'No class was found with the methods of IBattleship. The brief allows that, so they do not count.',
  laterEdition: (name: string, methods: string) =>
    `${name} follows a later edition of IBattleship (${methods}), and is left for marking by hand.`,
};
