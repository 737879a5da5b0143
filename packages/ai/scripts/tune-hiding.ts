// Weighs each class of place for the expert's ships from scratch, for every preset, and writes the table.
import { writeFileSync } from 'node:fs';
import { PRESETS, Random, unwrap } from '@battleship/engine';
import { TUNED_PRESETS } from '../src/expert/weights.ts';
import { hideUniformly } from '../src/index.ts';
import { chartsOfGame } from '../test/games.ts';
import { weighPlaceClasses } from './tuning/hiding.ts';

const GAMES = 10_000;

/** Over `hard`'s mean on uniform fleets. More would reward a shooter that knows the habit. */
const GAINS = { italian: 2.3, slagskip: 2.3, classic: 3, russian: 2.3 };

const table = TUNED_PRESETS.map((name) => {
  const rules = PRESETS[name];
  const outcomes = Array.from({ length: GAMES }, (_, game) => {
    const ships = unwrap(hideUniformly(rules, new Random(game, 'hiding')));
    return { ships, shots: chartsOfGame(rules, game, 'hard', ships).length };
  });
  return `  "${name}": [${weighPlaceClasses(rules, outcomes, GAINS[name]).join(', ')}]`;
});
writeFileSync(
  new URL('../src/expert/hiding.json', import.meta.url),
  `{\n${table.join(',\n')}\n}\n`,
);
