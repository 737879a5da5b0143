import { type Rules, squadronsOf } from '@battleship/engine';
import { presetOf } from '@battleship/session';
import { sizeName } from './names.ts';
import { words } from './words.ts';

export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? words().game.presets[preset] : `${rules.rows}×${rules.columns}`;
}

/** All the rules in one line. */
export function rulesLine({
  rows,
  columns,
  fleet,
  contact,
  announce,
  fireAgain,
  salvo,
}: Rules): string {
  const { rules } = words();
  const ships = squadronsOf(fleet).flatMap(({ size, count }) =>
    count > 4 ? [rules.manyOf(count, sizeName(size))] : new Array(count).fill(sizeName(size)),
  );
  return [
    `${rows}×${columns}`,
    rules.ships(ships.join(', ')),
    rules.contact[contact],
    announce ? rules.announced : rules.unannounced,
    salvo ? rules.salvo : fireAgain ? rules.fireAgain : rules.turnPasses,
  ].join(' · ');
}
