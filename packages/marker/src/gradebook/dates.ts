// Moodle writes a date in the teacher's language, but can read it back only in English or ISO form.

const CLOCK = /(?<![\d.:])(\d\d?)[:.](\d\d)(?::\d\d)?(?![.:]?\d)/;
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

/** What one language calls the months, from January, and the days, from Sunday. */
interface Calendar {
  /** Some languages bend a month's name inside a date, so each has two forms. */
  readonly months: readonly (readonly string[])[];
  readonly weekdays: readonly string[];
}

/** Whether it looks like a date with a time, in any language. */
export function isDateAndTime(text: string): boolean {
  return CLOCK.test(text) && /\d{4}|\d[/.]\d/.test(text.replace(CLOCK, ''));
}

/** Such as `2026-03-02 14:05` for `lunedì, 2 marzo 2026, 14:05`. There is none if it is in doubt. */
export function isoTimeOf(cell: string): string | undefined {
  const text = folded(cell);
  const [clock, hours, minutes] = CLOCK.exec(text) ?? [];
  const date = clock && dateIn(text.replace(CLOCK, ' '));
  if (!date) return undefined;
  const half = /\b([ap])\.? ?m\b/.exec(text)?.[1];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return `${date.toISOString().slice(0, 10)} ${`${hour}`.padStart(2, '0')}:${minutes}`;
}

function dateIn(text: string): Date | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  // Another calendar's year would put the date in the future, and so switch off Moodle's check.
  const year = numbers.find((number) => number >= 2000 && number < 2100);
  const [first, second, third] = numbers.filter((number) => number !== year);
  if (year === undefined || first === undefined || third !== undefined) return undefined;
  const on = (month: number, day: number): Date[] => {
    const date = new Date(Date.UTC(year, month - 1, day));
    return date.getUTCMonth() === month - 1 ? [date] : [];
  };
  if (second === undefined) {
    return namedIn(
      text,
      MONTHS.flatMap((month) => on(month, first)),
    );
  }
  const isMonthFirst = numbers[0] === year || first === second;
  const dates = [...on(first, second), ...(isMonthFirst ? [] : on(second, first))];
  return dates.length === 1 ? dates[0] : namedIn(text, dates);
}

/**
 * The one date whose month the text names. A name can mean two months, as `listopada` does in
 * Polish and Croatian, so a language whose weekday fits as well comes first.
 */
function namedIn(text: string, dates: readonly Date[]): Date | undefined {
  const words = text.split(/[^\p{L}\p{M}\d]+/u);
  const namesOf = (date: Date, { months }: Calendar) => months[date.getUTCMonth()] ?? [];
  const withWeekday = (date: Date, calendar: Calendar): boolean =>
    namesOf(date, calendar).some((name) => text.includes(name)) &&
    calendar.weekdays.some((name, day) => day === date.getUTCDay() && text.includes(name));
  const byMonthAlone = (date: Date, calendar: Calendar): boolean =>
    namesOf(date, calendar).some((name) => words.includes(name));
  for (const fits of [withWeekday, byMonthAlone]) {
    const fitting = dates.filter((date) => allCalendars().some((it) => fits(date, it)));
    if (fitting.length === 1) return fitting[0];
  }
  return undefined;
}

let calendars: readonly Calendar[] | undefined;

/** Those of every language that Node knows by a code of two letters. */
function allCalendars(): readonly Calendar[] {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  calendars ??= Intl.DateTimeFormat.supportedLocalesOf(
    letters.flatMap((one) => letters.map((other) => one + other)),
  ).map(calendarOf);
  return calendars;
}

function calendarOf(language: string): Calendar {
  const formatOf = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory', timeZone: 'UTC' });
  const [alone, inDate] = [formatOf({ month: 'long' }), formatOf({ dateStyle: 'full' })];
  const partOf = (date: number, type: 'month' | 'weekday'): string =>
    folded(inDate.formatToParts(date).find((part) => part.type === type)?.value ?? '');
  return {
    months: MONTHS.map((month) => {
      const date = Date.UTC(2023, month - 1);
      const names = [folded(alone.format(date)), partOf(date, 'month')];
      return names.filter((name) => /\p{L}/u.test(name));
    }),
    // 1 January 2023 was a Sunday.
    weekdays: [1, 2, 3, 4, 5, 6, 7].map((day) => partOf(Date.UTC(2023, 0, day), 'weekday')),
  };
}

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
