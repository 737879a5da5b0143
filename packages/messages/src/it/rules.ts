import type { RulesWords } from '../en/rules.ts';

export const rules: RulesWords = {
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
