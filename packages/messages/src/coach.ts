import type { Verdict } from '@battleship/coach';
import type { Translated } from './language.ts';

/** The coach's words, in the terminal and on the page. Numbers arrive already written out. */
export interface CoachWords {
  readonly verdicts: Readonly<Record<Verdict, string>>;
  chancesFor(player: string): string;
  layoutsCounted(layouts: string): string;
  layoutsEstimated(layouts: string): string;
  /** In place of a count that is not known. */
  readonly rough: string;
  advised(cell: string, chance: string): string;
  advisedSalvo(cells: string): string;
  expertWould(cell: string, chance: string): string;
  readonly columns: Readonly<
    Record<'turn' | 'player' | 'shot' | 'result' | 'chance' | 'best' | 'verdict', string>
  >;
  /** Explains the ~ before a chance. */
  readonly estimateNote: string;
  readonly noShots: string;
  readonly accuracy: string;
  readonly luck: string;
  hitsAgainstExpected(hits: string, expected: string): string;
  readonly costliest: string;
  readonly noCostlyShots: string;
  readonly shotsFired: string;
  readonly expertShots: string;
  readonly whenGameIsOver: string;
}

const en: CoachWords = {
  verdicts: {
    best: 'the best chance',
    planned: "as good as expert's choice",
    good: 'a good shot',
    weak: 'a likelier cell was on offer',
    poor: 'a long shot',
    'left-wounded': 'left a wounded ship',
    impossible: 'no ship could be there',
  },
  chancesFor: (player) => `${player} to fire. Chance of a hit, in per cent:`,
  layoutsCounted: (layouts) => `Exact. Layouts that fit: ${layouts}`,
  layoutsEstimated: (layouts) => `Estimated. Layouts that fit: about ${layouts}`,
  rough: 'Rough figures: the board is too crowded to count the layouts that fit',
  advisedSalvo: (cells) => `Advised salvo: ${cells}`,
  advised: (cell, chance) => `Advised shot: ${cell} (${chance})`,
  expertWould: (cell, chance) => `Planning further ahead, expert would fire at ${cell} (${chance})`,
  columns: {
    turn: 'Turn',
    player: 'Player',
    shot: 'Shot',
    result: 'Result',
    chance: 'Chance',
    best: 'Best',
    verdict: 'Verdict',
  },
  estimateNote: '~ marks an estimate',
  noShots: 'No shot has been fired yet',
  accuracy: 'Accuracy',
  luck: 'Luck',
  hitsAgainstExpected: (hits, expected) => `hits: ${hits}, expected: ${expected}`,
  costliest: 'Costliest shots',
  noCostlyShots: 'none',
  shotsFired: 'Shots fired',
  expertShots: 'Expert would have needed',
  whenGameIsOver: 'shown when the game is over',
};

const it: CoachWords = {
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
    best: 'Migliore',
    verdict: 'Giudizio',
  },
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

const nb: CoachWords = {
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
  rough: 'Grove tall: brettet er for fullt til å telle mulige oppstillinger',
  advisedSalvo: (cells) => `Anbefalt salve: ${cells}`,
  advised: (cell, chance) => `Anbefalt skudd: ${cell} (${chance})`,
  expertWould: (cell, chance) =>
    `Eksperten planlegger lenger fram og ville skutt på ${cell} (${chance})`,
  columns: {
    turn: 'Tur',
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

export const COACH_WORDS: Translated<CoachWords> = { en, it, nb };
