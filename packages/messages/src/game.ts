import type { Level, Player, PresetName, ShipName, ShotResult } from '@battleship/engine';
import type { Translated } from './language.ts';

/** The names of the game's things, wherever it is played. */
export interface GameWords {
  readonly presets: Readonly<Record<PresetName, string>>;
  readonly levels: Readonly<Record<Level, string>>;
  readonly ships: Readonly<Record<ShipName, string>>;
  readonly players: Readonly<Record<Player, string>>;
  readonly computer: string;
  readonly results: Readonly<Record<ShotResult, string>>;
}

const en: GameWords = {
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

const it: GameWords = {
  presets: {
    italian: 'Italiana',
    slagskip: 'Slagskip',
    classic: 'Classica',
    russian: 'Russa',
    salvo: 'Salva di colpi',
  },
  levels: { easy: 'Facile', medium: 'Medio', hard: 'Difficile', expert: 'Esperto' },
  ships: {
    carrier: 'Portaerei',
    battleship: 'Corazzata',
    submarine: 'Sommergibile',
    frigate: 'Fregata',
    'patrol-boat': 'Pattugliatore',
  },
  players: { 1: 'Giocatore Uno', 2: 'Giocatore Due' },
  computer: 'Computer',
  results: { miss: 'acqua', hit: 'colpito', sunk: 'affondato' },
};

const nb: GameWords = {
  presets: {
    italian: 'Italiensk',
    slagskip: 'Slagskip',
    classic: 'Klassisk',
    russian: 'Russisk',
    salvo: 'Salve',
  },
  levels: { easy: 'Lett', medium: 'Middels', hard: 'Vanskelig', expert: 'Ekspert' },
  ships: {
    carrier: 'Hangarskip',
    battleship: 'Slagskip',
    submarine: 'Ubåt',
    frigate: 'Fregatt',
    'patrol-boat': 'Patruljebåt',
  },
  players: { 1: 'Spiller én', 2: 'Spiller to' },
  computer: 'Datamaskin',
  results: { miss: 'bom', hit: 'treff', sunk: 'senket' },
};

export const GAME_WORDS: Translated<GameWords> = { en, it, nb };
