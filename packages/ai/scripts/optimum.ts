// Compares the shooters with the true optimum on tiny boards, over every layout.
import { allLayouts } from '../test/brute-force.ts';
import { expertWith, rulesOf, type Shooter } from '../test/games.ts';
import { fewestShots, shotsOverAllLayouts } from '../test/optimum.ts';
import { meanOf } from './statistics.ts';

const SEEDS = [1, 2, 3, 4, 5];
const BOARDS = {
  '3×3; 3, 2': rulesOf(3, '3:1,2:1'),
  '4×4; 2': rulesOf(4, '2:1'),
  '4×4; 3, 2; corners only': rulesOf(4, '3:1,2:1', { contact: 'corners' }),
  '4×4; 3, 2': rulesOf(4, '3:1,2:1'),
  '4×4; 3, 2; not announced': rulesOf(4, '3:1,2:1', { announce: false }),
};

const SHOOTERS: Record<string, Shooter> = {
  '`expert`, no habits': expertWith('uniform'),
  '`expert`': 'expert',
  '`hard`': 'hard',
};

console.log(`| Board and fleet | Layouts | Optimum | ${Object.keys(SHOOTERS).join(' | ')} |`);
console.log('|---|---|---|---|---|---|');
for (const [name, rules] of Object.entries(BOARDS)) {
  const layouts = allLayouts(rules).length;
  const totals = Object.values(SHOOTERS).map((shoot) =>
    meanOf(SEEDS.map((seed) => shotsOverAllLayouts(rules, seed, shoot))),
  );
  const means = [fewestShots(rules), ...totals].map((total) => (total / layouts).toFixed(3));
  console.log(`| ${name} | ${layouts} | ${means.join(' | ')} |`);
}
