import { makeFleet } from '@battleship/engine';
import { download } from '../saves/share.ts';
import type { StoredGame } from '../storage/games.ts';

/** Other programs read these names, in both formats. */
function rowOf({ updated, rules, level, winner, shots, accuracy, practice }: StoredGame): object {
  return {
    finished: new Date(updated).toISOString(),
    level,
    winner,
    shots1: shots[0],
    shots2: shots[1],
    accuracy1: accuracy ?? null,
    practice: practice ?? false,
    rows: rules.rows,
    columns: rules.columns,
    fleet: makeFleet(rules.fleet),
    contact: rules.contact,
    announce: rules.announce,
    fireAgain: rules.fireAgain,
  };
}

/** For a spreadsheet. No field holds a quote or any text that a person typed. */
export function downloadCsv(games: readonly StoredGame[]): void {
  const rows = games.map(rowOf);
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].map((fields) =>
    fields.map((field) => (`${field}`.includes(',') ? `"${field}"` : field)).join(','),
  );
  download('battleship-logbook.csv', `${lines.join('\r\n')}\r\n`, 'text/csv');
}

/** With each game's save, so that nothing is lost when the logbook is cleared. */
export function downloadJson(stored: readonly StoredGame[]): void {
  const games = stored.map((game) => ({ ...rowOf(game), save: saveOf(game) }));
  const text = JSON.stringify({ format: 'battleship-logbook', version: 1, games }, null, 2);
  download('battleship-logbook.json', `${text}\n`, 'application/json');
}

function saveOf({ content }: StoredGame): unknown {
  try {
    return JSON.parse(String(content));
  } catch {
    // One damaged save must not keep the others from being exported.
    return null;
  }
}
