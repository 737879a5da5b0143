// Measures the expert's memory over series of games, against the named enemies or else all.
// Usage: pnpm series [ENEMY…] [--series 60] [--seed N] [--rules classic] [--forgetful]
import { parseArgs } from 'node:util';
import { indexOf, PRESETS, type PresetName } from '@battleship/engine';
import { ENEMIES, type Enemy } from '../test/enemies.ts';
import { forgetful, learner, playSeries, type Rival, type SeriesGame } from '../test/series.ts';
import { meanOf, summaryOf } from './statistics.ts';
import { playTrial, type Trial, withoutLuck } from './tuning/trial.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    series: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1000000' },
    rules: { type: 'string', default: 'classic' },
    forgetful: { type: 'boolean' },
  },
});
const seeds = Array.from({ length: Number(values.series) }, (_, at) => Number(values.seed) + at);
const rules = PRESETS[values.rules as PresetName];
const names = positionals.length > 0 ? positionals : Object.keys(ENEMIES);
const expert = values.forgetful ? forgetful : learner;

// A series' games depend on each other, so every error is that of the series' means.
console.log('| The enemy | Games | Shots | Won, % |\n|---|---|---|---|');
for (const name of names) {
  const { title, enemy, from, to, side } = ENEMIES[name as keyof typeof ENEMIES];
  const series = seeds.map((seed) =>
    playSeries(rules, [expert(rules), enemy(rules, seed)], to, seed).slice(from - 1),
  );
  const summary = (of: (game: SeriesGame) => number): string =>
    summaryOf(series.map((games) => meanOf(games.map(of))));
  const figures = [summary(({ shots }) => shots[side]), summary(({ isWon }) => (isWon ? 100 : 0))];
  console.log(`| ${title} | ${from}–${to} | ${figures.join(' | ')} |`);
}

/** Each series' mean against uniform fleets, with luck taken out. */
function shotsAtUniformFleets(player: Enemy): number[] {
  const { enemy, from, to } = ENEMIES.uniform;
  const trials = seeds.flatMap((seed) => {
    const [own, hider] = [player(rules, seed), enemy(rules, seed)];
    const played: Trial[] = [];
    const hide: Rival['hide'] = (gameSeed, game) => {
      const ships = hider.hide(gameSeed, game);
      const trial = playTrial(rules, ships, gameSeed, (chart) =>
        indexOf(rules, own.fire(chart, gameSeed)),
      );
      played.push(trial);
      return ships;
    };
    playSeries(rules, [own, { ...hider, hide }], to, seed);
    return played.slice(from - 1);
  });
  const [shots, each] = [withoutLuck(trials), to - from + 1];
  return seeds.map((_, series) => meanOf(shots.slice(series * each, (series + 1) * each)));
}

if (positionals.length === 0) {
  const [without, remembering] = [shotsAtUniformFleets(forgetful), shotsAtUniformFleets(learner)];
  const cost = remembering.map((shots, series) => shots - (without[series] as number));
  console.log(
    `\nShots that memory adds against uniform fleets, with luck taken out: ${summaryOf(cost)}`,
  );
}
