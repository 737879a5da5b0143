// Weighs the expert's hideouts from scratch, for every preset, and writes the table.
import { writeFileSync } from 'node:fs';
import { PRESET_NAMES, PRESETS, type PresetName, Random } from '@battleship/engine';
import { STRATEGIES } from '../src/index.ts';
import { chartsOfGame } from '../test/games.ts';
import { weighHideouts } from './tuning/hideouts.ts';

const GAMES = 10_000;

/** Over `hard`'s mean on uniform fleets. More would reward a shooter that knows the habit. */
const GAINS: Record<PresetName, number> = { italian: 2.3, slagskip: 2.3, classic: 3, russian: 2.3 };

const { hide, shoot } = STRATEGIES.hard;
const table = PRESET_NAMES.map((name) => {
  const rules = PRESETS[name];
  const sieges = Array.from({ length: GAMES }, (_, game) => {
    const ships = hide(rules, new Random(game, 'hideouts'));
    return { ships, shots: chartsOfGame(rules, game, shoot, ships).length };
  });
  return `  "${name}": [${weighHideouts(rules, sieges, GAINS[name]).join(', ')}]`;
});
writeFileSync(
  new URL('../src/expert/hideouts.json', import.meta.url),
  `{\n${table.join(',\n')}\n}\n`,
);
