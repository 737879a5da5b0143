// The worst error of any cell's estimated chance, against a sample ten times a hint's.
import { infer } from '@battleship/ai';
import { PRESETS, viewOf } from '@battleship/engine';
import { reviewBudgetFor } from '../src/judgement.ts';
import { playGame } from './games.ts';

console.log('| Rules | Positions | Hint | Review |\n|---|---|---|---|');
for (const [name, rules] of Object.entries(PRESETS).filter(([, { salvo }]) => !salvo)) {
  const charts = (['easy', 'hard'] as const)
    .flatMap((level) => [4, 10, 20, 40].map((moves) => playGame(rules, level, moves, { moves })))
    .map((game) => viewOf(game, 1).enemy);
  const truths = charts.map((chart) => infer(chart, { seed: 1, budget: 640_000_000 }));
  const worst = [() => undefined, reviewBudgetFor].map((budgetFor) => {
    const errors = charts.flatMap((chart, index) => [
      ...infer(chart, { budget: budgetFor(chart) }).probabilities.map((chance, cell) =>
        Math.abs(chance - (truths[index]?.probabilities[cell] as number)),
      ),
    ]);
    return Math.max(...errors).toFixed(4);
  });
  console.log(`| \`${name}\` | ${charts.length} | ${worst.join(' | ')} |`);
}
