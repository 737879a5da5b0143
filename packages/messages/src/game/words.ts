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
