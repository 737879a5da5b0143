import { words } from '../words.ts';

export function tenths(value: number, signDisplay?: 'exceptZero'): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(words().language, { ...digits, signDisplay });
}

export function luckText(luck: number): string {
  return tenths(luck, 'exceptZero');
}

/** An estimate has two good digits at best. */
export function layoutsText(layouts: bigint | null, isExact: boolean): string {
  if (!layouts) return words().coach.rough;
  const notation = layouts < 1e15 ? 'standard' : 'scientific';
  const rough = { maximumSignificantDigits: 2, notation } as const;
  const number = new Intl.NumberFormat(words().language, isExact ? {} : rough)
    .format(layouts)
    .replace(
      /E(\d+)/,
      (_, power: string) =>
        ` × 10${[...power].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`,
    );
  return isExact ? words().coach.layoutsCounted(number) : words().coach.layoutsEstimated(number);
}

/** A chance, with `~` before it where it is an estimate. */
export function chanceText(chance: number, isExact: boolean): string {
  return (isExact ? '' : '~') + words().chance(chance);
}
