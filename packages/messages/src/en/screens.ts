/** The words of the browser's board, placement and battle screens. */
export type ScreenWords = typeof screens;

export const screens = {
  board: {
    keys: 'The arrow keys move between cells.',
    pan: 'Slide the board to see the rest.',
    unknown: 'not fired at',
    water: 'water',
    ship: 'ship',
    mustBeEmpty: 'must be empty',
    chance: (percent: string): string => `${percent} chance`,
    advised: 'advised shot',
    aim: 'next shot',
    shipOf: (size: string): string => `Ship of size ${size}`,
    afloat: (ship: string, afloat: number, count: number): string =>
      `${ship}: ${afloat} of ${count} afloat`,
    inFleet: (ship: string, count: number): string => `${ship}: ${count} in the fleet`,
    shipsAfloat: (afloat: number, count: number): string => `${afloat} of ${count} afloat`,
    cellsHit: (hit: number, count: number): string => `${hit} of ${count} cells hit`,
    marked: 'marked',
  },
  placement: {
    title: 'Place your fleet',
    titleFor: (player: string): string => `${player}, place your fleet`,
    left: (ship: string, count: number): string => `${ship}, ${count} left`,
    directions: { horizontal: 'horizontal', vertical: 'vertical' },
    inHand: (ship: string): string => `${ship}: choose a cell.`,
    fits: (ship: string, cell: string): string => `${ship}: fits at ${cell}.`,
    rotate: 'Rotate',
    random: 'Random',
    clear: 'Clear',
    ready: 'Ready',
    useString: 'Paste or pick a board',
    copyString: 'Copy this board',
    boardString: 'Board string',
    stringHelp:
      'A dot is sea, a capital letter is a ship, and a small letter is a part already hit. Write one row to a line, or a square board on one line.',
    sample: (number: string): string => `Sample ${number}`,
    useBoard: 'Use this board',
    takeDevice: (player: string): string => `I am ${player}`,
    selected: (ship: string, cell: string): string =>
      `${ship} at ${cell} is selected. Choose a cell to move it to.`,
    repairs: 'Moving it repairs its damage.',
    droppedOutside: 'That is outside the board, so nothing has moved.',
    ownFleet: (ships: string): string =>
      `This board brings its own fleet: ${ships}. Clear goes back to the rules’ fleet.`,
    remove: 'Remove',
    help: 'Drag a ship, or click it and then a cell. On the board, Enter picks up and puts down, R rotates and Delete removes.',
    touchHelp:
      'Drag a ship, or tap it and then a cell. To take one off the board, tap it and then Remove, or drag it back among the others.',
    youAreReady: 'Your fleet is ready. The battle begins when theirs is.',
    isPlacing: (player: string): string => `${player} is not ready yet.`,
    isReady: (player: string): string => `${player} is ready.`,
  },
  battle: {
    latest: 'Latest shots',
    firstShot: 'Choose a cell to fire at.',
    markEmpty: 'Mark empty',
    spy: 'Spy',
    moves: 'Moves',
    noMoves: 'No shot has been fired.',
    report: 'Battle report',
    shots: 'Shots',
    hits: 'Hits',
    hitRate: 'Hit rate',
    bestRun: 'Longest run',
    rematch: 'Rematch',
  },
  salvo: {
    help: 'Mark a cell for each shot, then fire.',
    keys: 'Enter marks a cell or unmarks it, and F fires the salvo.',
    markMore: (count: number): string => `Mark ${count} more`,
    fire: 'Fire',
    marked: (cells: string, left: number): string =>
      `Marked: ${cells}. ${left > 0 ? `${left} left to mark.` : 'Ready to fire.'}`,
    due: (count: number): string => (count === 1 ? 'Mark 1 cell.' : `Mark ${count} cells.`),
    full: 'Every shot is marked. Fire, or unmark a cell first.',
  },
  hint: {
    title: 'Hint',
    help: 'Each number is the chance of a hit, in per cent. A disc marks an advised shot.',
  },
};
