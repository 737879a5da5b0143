import { COACH_WORDS, type CoachWords } from '@battleship/messages/coach';
import { shownChance } from '../board/chance.ts';
import { words } from '../words.ts';

export function coachWords(): CoachWords {
  return COACH_WORDS[words().language];
}

export function tenths(value: number, signDisplay?: 'exceptZero'): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(words().language, { ...digits, signDisplay });
}

export function luckText(luck: number): string {
  return tenths(luck, 'exceptZero');
}

/** An estimate has two good digits at best. */
export function layoutsText(layouts: bigint | null, isExact: boolean): string {
  if (!layouts) return coachWords().rough;
  const notation = layouts < 1e15 ? 'standard' : 'scientific';
  const rough = { maximumSignificantDigits: 2, notation } as const;
  const number = new Intl.NumberFormat(words().language, isExact ? {} : rough)
    .format(layouts)
    .replace(
      /E(\d+)/,
      (_, power: string) =>
        ` × 10${[...power].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`,
    );
  return isExact ? coachWords().layoutsCounted(number) : coachWords().layoutsEstimated(number);
}

/** A chance, with `~` before it where it is an estimate. */
export function chanceText(chance: number, isExact: boolean): string {
  return (isExact ? '' : '~') + words().percent(shownChance(chance));
}
