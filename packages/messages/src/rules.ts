import { makeSize, type Rules, squadronsOf } from '@battleship/engine';
import type { Language, Translated } from './language.ts';

type RulesWords = typeof en;

const en = {
  ships: (list: string): string => `ships ${list}`,
  manyOf: (count: number, size: string): string => `${count} of size ${size}`,
  contact: { any: 'may touch', corners: 'may touch at corners', none: 'may not touch' },
  announced: 'sinkings announced',
  unannounced: 'sinkings not announced',
  fireAgain: 'a hit fires again',
  turnPasses: 'one shot a turn',
  salvo: 'a shot a turn for each ship afloat',
};

const it: RulesWords = {
  ships: (list) => `navi: ${list}`,
  manyOf: (count, size) => `${count} da ${size}`,
  contact: {
    any: 'possono toccarsi',
    corners: 'possono toccarsi agli angoli',
    none: 'non possono toccarsi',
  },
  announced: 'affondamenti annunciati',
  unannounced: 'affondamenti non annunciati',
  fireAgain: 'chi colpisce spara ancora',
  turnPasses: 'un colpo a turno',
  salvo: 'a ogni turno un colpo per nave a galla',
};

const nb: RulesWords = {
  ships: (list) => `skip: ${list}`,
  manyOf: (count, size) => `${count} av størrelse ${size}`,
  contact: {
    any: 'kan ligge inntil hverandre',
    corners: 'kan møtes i hjørnene',
    none: 'kan ikke berøre hverandre',
  },
  announced: 'senking meldes',
  unannounced: 'senking meldes ikke',
  fireAgain: 'treff gir nytt skudd',
  turnPasses: 'ett skudd per tur',
  salvo: 'ett skudd per tur for hvert skip som flyter',
};

export const RULES_WORDS: Translated<RulesWords> = { en, it, nb };

/** All the rules in one line. */
export function describeRules(language: Language, rules: Rules): string {
  const words = RULES_WORDS[language];
  const ships = squadronsOf(rules.fleet).flatMap(({ size, count }) => {
    const name = makeSize(size).replace('x', '×');
    return count > 4 ? [words.manyOf(count, name)] : new Array(count).fill(name);
  });
  return [
    `${rules.rows}×${rules.columns}`,
    words.ships(ships.join(', ')),
    words.contact[rules.contact],
    rules.announce ? words.announced : words.unannounced,
    rules.salvo ? words.salvo : rules.fireAgain ? words.fireAgain : words.turnPasses,
  ].join(' · ');
}
