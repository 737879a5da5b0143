import type { CoachWords } from './words.ts';

export const nb: CoachWords = {
  verdicts: {
    best: 'den beste sjansen',
    planned: 'like godt som ekspertens valg',
    good: 'et godt skudd',
    weak: 'en annen rute var mer sannsynlig',
    poor: 'et skudd i blinde',
    'left-wounded': 'forlot et skadet skip',
    impossible: 'der kunne det ikke ligge noe skip',
  },
  chancesFor: (player) => `${player} skal skyte. Sjanse for treff, i prosent:`,
  layoutsCounted: (layouts) => `Eksakt. Mulige oppstillinger: ${layouts}`,
  layoutsEstimated: (layouts) => `Anslag. Mulige oppstillinger: omtrent ${layouts}`,
  advised: (cell, chance) => `Anbefalt skudd: ${cell} (${chance})`,
  expertWould: (cell, chance) =>
    `Eksperten planlegger lenger fram og ville skutt på ${cell} (${chance})`,
  columns: {
    player: 'Spiller',
    shot: 'Skudd',
    result: 'Resultat',
    chance: 'Sjanse',
    best: 'Beste',
    verdict: 'Vurdering',
  },
  estimateNote: '~ betyr et anslag',
  noShots: 'Ingen skudd er avfyrt ennå',
  accuracy: 'Presisjon',
  luck: 'Flaks',
  hitsAgainstExpected: (hits, expected) => `treff: ${hits}, ventet: ${expected}`,
  costliest: 'Dyreste skudd',
  noCostlyShots: 'ingen',
  shotsFired: 'Skudd avfyrt',
  expertShots: 'Eksperten hadde trengt',
  whenGameIsOver: 'vises når spillet er over',
};
