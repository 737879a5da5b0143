import type { CoachWords } from '../en/coach.ts';

export const coach: CoachWords = {
  verdicts: {
    best: 'la probabilità migliore',
    planned: "vale quanto la scelta dell'esperto",
    good: 'un buon colpo',
    weak: "c'era una casella più probabile",
    poor: 'un colpo azzardato',
    'left-wounded': 'ha lasciato una nave colpita',
    impossible: 'lì non poteva esserci una nave',
  },
  chancesFor: (player) => `Spara ${player}. Probabilità di colpire, in percentuale:`,
  layoutsCounted: (layouts) => `Calcolo esatto. Disposizioni possibili: ${layouts}`,
  layoutsEstimated: (layouts) => `Stima. Disposizioni possibili: circa ${layouts}`,
  rough: 'Valori approssimativi: troppe navi per contare le disposizioni possibili',
  advisedSalvo: (cells) => `Salva consigliata: ${cells}`,
  advised: (cell, chance) => `Colpo consigliato: ${cell} (${chance})`,
  expertWould: (cell, chance) =>
    `Guardando più avanti, l'esperto sparerebbe in ${cell} (${chance})`,
  columns: {
    turn: 'Turno',
    player: 'Giocatore',
    shot: 'Colpo',
    result: 'Esito',
    chance: 'Probabilità',
    par: 'Par',
    best: 'Migliore',
    verdict: 'Giudizio',
  },
  parNote:
    'Il par è la probabilità della casella che sceglierebbe l’esperto. Il giudizio confronta il colpo con il par.',
  estimateNote: '~ indica una stima',
  noShots: 'Non è ancora stato sparato nessun colpo',
  accuracy: 'Precisione',
  luck: 'Fortuna',
  hitsAgainstExpected: (hits, expected) => `a segno: ${hits}, attesi: ${expected}`,
  costliest: 'Colpi più costosi',
  noCostlyShots: 'nessuno',
  shotsFired: 'Colpi sparati',
  expertShots: "All'esperto ne sarebbero serviti",
  whenGameIsOver: 'si vedrà a fine partita',
};
