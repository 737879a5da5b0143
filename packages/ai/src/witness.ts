import { type Berth, type Chart, type Contact, canCoexist } from '@battleship/engine';
import { cellsMarked, type Prospect } from './prospects.ts';

/** Berths looked at for one shot. Only crowded boards use it up. */
const WITNESS_BUDGET = 400_000;

/** No budget settles a fleet larger than any preset's, so it gets enough for the plain cases only. */
const LARGE_FLEET = { ships: 10, budget: 10_000 };

interface Search {
  readonly contact: Contact;
  budget: number;
}

/**
 * Makes a test for whether some whole layout that fits the chart has a ship on a cell. A berth is
 * not enough: it may leave a hit unexplained, or no room for another ship. Once the budget is
 * spent, every cell gets the benefit of the doubt.
 */
export function witnessFor(
  chart: Chart,
  prospects: readonly Prospect[],
): (cell: number) => boolean {
  const budget = chart.afloat.length > LARGE_FLEET.ships ? LARGE_FLEET.budget : WITNESS_BUDGET;
  const search = { contact: chart.rules.contact, budget };
  const hits = cellsMarked(chart, 'hit');
  return (cell) => canComplete(search, prospects, [cell, ...hits]);
}

function canComplete(
  search: Search,
  prospects: readonly Prospect[],
  uncovered: readonly number[],
): boolean {
  if (search.budget <= 0) return true;
  if (prospects.length === 0) return uncovered.length === 0;
  if (prospects.some(({ count, berths }) => berths.length < count)) return false;

  // A berth that has failed here would fail for a sister ship too.
  const tried = new Set<Berth>();
  for (const [prospect, berth] of nextChoices(search, prospects, uncovered)) {
    tried.add(berth);
    const rest = prospects.flatMap((other) => {
      const count = other === prospect ? other.count - 1 : other.count;
      if (count === 0) return [];
      search.budget -= other.berths.length;
      const berths = other.berths.filter(
        (next) =>
          canCoexist(search.contact, berth.ship, next.ship) &&
          (tried.size === 1 || !tried.has(next)),
      );
      return [{ size: other.size, count, berths }];
    });
    const stillUncovered = uncovered.filter((cell) => !berth.cells.includes(cell));
    if (canComplete(search, rest, stillUncovered)) return true;
  }
  return false;
}

type Choice = readonly [Prospect, Berth];

/** The berths on the cell that has fewest or, with every cell covered, the largest ship's. */
function nextChoices(
  search: Search,
  prospects: readonly Prospect[],
  uncovered: readonly number[],
): Choice[] {
  const largest = prospects[0] as Prospect;
  if (uncovered.length === 0) return largest.berths.map((berth) => [largest, berth]);

  const choicesAt: (Choice[] | undefined)[] = [];
  for (const cell of uncovered) choicesAt[cell] = [];
  for (const prospect of prospects) {
    search.budget -= prospect.berths.length;
    for (const berth of prospect.berths) {
      for (const cell of berth.cells) choicesAt[cell]?.push([prospect, berth]);
    }
  }
  return uncovered
    .map((cell) => choicesAt[cell] as Choice[])
    .reduce((fewest, choices) => (choices.length < fewest.length ? choices : fewest))
    .sort(([, a], [, b]) => b.hits - a.hits);
}
