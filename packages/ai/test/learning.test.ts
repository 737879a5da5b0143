import { PRESETS, Random } from '@battleship/engine';
import { expect, test } from 'vitest';
import { Critic } from '../scripts/learning/critic.ts';
import { playExercise } from '../scripts/learning/exercise.ts';
import { Network } from '../scripts/learning/network.ts';
import { Regression } from '../scripts/learning/regression.ts';
import { meanOf } from '../scripts/tuning/trial.ts';
import { lessonFor } from '../src/expert/lesson/lesson.ts';

const signed = (random) => 2 * random.fraction() - 1;

test('the regression finds the weights of terms that go together, round after round', () => {
  const random = new Random(1, 'regression');
  const regression = new Regression([0, 0, 0]);
  for (const weights of [
    [2, -1, 0.5],
    [0, 3, -2],
  ]) {
    for (let cases = 0; cases < 30_000; cases++) {
      const shared = signed(random);
      const terms = new Float64Array(3).map(() => 10 * (shared + signed(random)));
      regression.add(terms, weights[0] * terms[0] + weights[1] * terms[1] + weights[2] * terms[2]);
    }
    const errors = regression.solve().map((found, term) => Math.abs(found - weights[term]));
    expect(Math.max(...errors)).toBeLessThan(0.1);
  }
});

test('the network learns a product, which no straight line comes near', () => {
  const random = new Random(1, 'network');
  const network = new Network([2, 12, 6, 1], random);
  const errors = Array.from({ length: 20_000 }, (_, cases) => {
    const [x, y] = [2 * signed(random), 2 * signed(random)];
    const pass = network.pass([x, y]);
    const error = x * y - pass.at(-1)[0];
    network.blame(pass, [error]);
    if (cases % 8 === 0) network.step(0.01);
    return Math.abs(error);
  });
  // The best line is 1 out on average.
  expect(meanOf(errors.slice(-1000))).toBeLessThan(0.2);
});

test('the critic learns to take the luck out of a game', () => {
  const rules = PRESETS.italian;
  const random = new Random(1, 'critic');
  const games = Array.from({ length: 60 }, () =>
    playExercise(rules, lessonFor(rules), { hunt: 0.01, finish: 0.01 }, random),
  );
  const [known, fresh] = [games.slice(0, 40), games.slice(40)];
  const critic = new Critic(games[0][0], random);
  for (let lap = 0; lap < 10; lap++) {
    for (const game of known) {
      critic.appraise(game);
      critic.learn(0.004);
    }
  }
  const spreadOf = (values) => meanOf(values.map((value) => Math.abs(value - meanOf(values))));
  const misses = fresh.map((game) => game.reduce((sum, { misses }) => sum + misses, 0));
  const judged = fresh.map((game) => critic.appraise(game).misses);
  expect(spreadOf(judged)).toBeLessThan(0.7 * spreadOf(misses));
});
