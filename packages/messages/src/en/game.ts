import type { Level, Player, PresetName, ShipName, ShotResult } from '@battleship/engine';

/** The names of the game's things, wherever it is played. */
export interface GameWords {
  readonly presets: Readonly<Record<PresetName, string>>;
  readonly levels: Readonly<Record<Level, string>>;
  readonly ships: Readonly<Record<ShipName, string>>;
  readonly players: Readonly<Record<Player, string>>;
  readonly computer: string;
  readonly results: Readonly<Record<ShotResult, string>>;
}

export const game: GameWords = {
  presets: {
    italian: 'Italian',
    slagskip: 'Slagskip',
    classic: 'Classic',
    russian: 'Russian',
    salvo: 'Salvo',
  },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  ships: {
    carrier: 'Carrier',
    battleship: 'Battleship',
    submarine: 'Submarine',
    frigate: 'Frigate',
    'patrol-boat': 'Patrol boat',
  },
  players: { 1: 'Player One', 2: 'Player Two' },
  computer: 'Computer',
  results: { miss: 'miss', hit: 'hit', sunk: 'sunk' },
};
