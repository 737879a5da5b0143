import type { Rules } from '@battleship/engine';
import { describeRules } from '@battleship/messages/rules';
import { presetOf } from '@battleship/session';
import { words } from './words.ts';

export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? words().game.presets[preset] : `${rules.rows}×${rules.columns}`;
}

/** All the rules in one line. */
export function rulesLine(rules: Rules): string {
  return describeRules(words().language, rules);
}
