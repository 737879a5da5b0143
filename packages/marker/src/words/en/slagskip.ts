import type { Requirement } from '../../briefs/slagskip/requirements.ts';

export const titles: Readonly<Record<Requirement, string>> = {
  runs: 'Plays a whole game in the console',
  board: "Shows a 10×10 board with the player's hits and misses, and no other ship",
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
  hang: 'It stopped answering after a legal shot.',
  wrongSize: (rows: number, columns: number) => `The board is ${rows}×${columns}.`,
  showsShips: 'It shows ships that nobody has hit.',
  wrongBoard: "The board leaves out some of the player's shots.",
  noHitShown: 'No hit is ever shown on a board.',
  sameAgain: 'The same player got another shot.',
  playersAlike: 'Both players are addressed in the same words.',
  resultsAlike: 'A hit is answered in the same words as a miss.',
  resultsSwapped: 'A hit is called a miss, and a miss a hit.',
  repeatTaken: 'A repeated shot was played like any other.',
  repeatCostsTurn: 'A repeated shot was refused, but it cost the player the turn.',
  repeatEnds: 'A repeated shot ended the game.',
  neverEnds: 'A player has bombed every cell, and the game goes on.',
  goesOn: 'A fleet was sunk, and the game went on.',
  endsEarly: 'The game ended with ships afloat.',
  noWinner: 'The game ended without saying who won.',
  wrongWinner: 'It named the loser as the winner.',
  wrongValue: (method: string) => `${method} gave the wrong value.`,
  threw: (method: string) => `${method} threw an exception.`,
  noReturn: 'The call did not return within the time limit.',
  endedJava: 'The call ended the program.',
  xIsRow: 'It takes x for the row. The marker swapped x and y to check the rest.',
  notCleared: 'Something of the earlier game is left after init.',
  moreDamage: 'Firing at a hit cell again changed the board.',

  itReturns: '(the call returns)',
  rightSize: '(a board of 10×10)',
  shipsHidden: '(a ship looks like the sea until it is hit)',
  shotShown: "(a mark for each of the player's shots)",
  hitShown: '(a hit looks different from a miss)',
  otherPlayer: "(the other player's turn)",
  gameGoesOn: '(the game goes on)',
  hitTold: '(a message that it was a hit)',
  playerNamed: '(the name of the player whose turn it is)',
  refusal: '(a refusal, and another try)',
  winnerNamed: '(the game stops, and says who won)',
  playerWins: (player: number) => `(player ${player} has won)`,

  transcript: 'The first turns in the console',
  answerTo: (shot: string) => `The answer to the shot ${shot}`,
  noConsole:
    'No console program was found that runs without JavaFX. The brief demands one, so look at the submission yourself.',
  consoleNotBuilt: (cause: string) => `The console could not be started. ${cause}`,
  interfaceNotBuilt: (cause: string) => `The IBattleship class could not be checked. ${cause}`,
  noInterface:
    'No class was found with the methods of IBattleship. The brief allows that, so they do not count.',
  laterEdition: (name: string, methods: string) =>
    `${name} follows a later edition of IBattleship (${methods}). The marker does not check that edition, so the interface does not count.`,

  /** Why the console is left to a person. */
  unread: {
    atStart: {
      exit: 'The program ended before it asked for a shot.',
      flood: 'The program printed without end before it asked for a shot.',
      hang: 'The program hung before it asked for a shot. If it is only slow, raise --timeout.',
      overtime: 'The program took too long before it asked for a shot. Raise --timeout.',
      questions:
        'The marker could not answer the questions before the first shot. Play the program with --play.',
      placing:
        'The program asks the players to place their ships, which the marker cannot do. Play it with --play.',
    },
    sometimes: 'This happened in some runs only.',
    endsAtShot:
      'The program crashed or ended before the marker could read its board. It may expect shots in a form that the marker does not know. Read the transcript, or play the program with --play.',
    noBoard:
      'The marker found no board in what the program prints. Read the transcript, or play the program with --play.',
    noShotShown:
      'The marker found what may be a board, but could not type a shot that showed up on it. It tried two numbers, and a letter with a number, on one line and on two. Read the transcript, or play the program with --play.',
    tooSlow:
      'The program hung, or answers too slowly for the marker to play it. Raise --timeout, or play it with --play.',
    lostTrack: (shot: string) =>
      `The marker could read the board at first, but lost track of the game at the shot ${shot}. Read the transcripts, or play the program with --play.`,
    oneBoard:
      'All shots went to one board. The players may share it, or the opponent may be the computer. Read the transcript, or play the program with --play.',
    size: (rows: number, columns: number) =>
      `The board seems to be ${rows}×${columns}, but the program takes shots outside it. Check its size in the transcript.`,
    moment:
      'The marker could not tell whether the game ends exactly when the first fleet is sunk. Play it to the end with --play.',
    closing:
      'The marker does not know the words with which the game ends, so it cannot tell whether they name the winner. Play it to the end with --play.',
    tooLittle:
      'The games did not show enough to judge the requirements that are not checked. Read the transcript, or play the program with --play.',
  },
};
