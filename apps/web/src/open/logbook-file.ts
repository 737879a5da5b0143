import {
  makeRules,
  moveSchema,
  PLAYERS,
  replay,
  rulesSchema,
  type SavedRules,
  setupOf,
} from '@battleship/engine';
import { parseName } from '@battleship/online/limits';
import { batch } from '@preact/signals';
import * as v from 'valibot';
import { namesOf, readSave } from '../local/kept-games.ts';
import { download } from '../saves/share.ts';
import { type ListedGame, newId, store, storedEndingOf } from '../storage/games.ts';
import { type StoredGame, storedGameSchema } from '../storage/schemas.ts';
import { makeStoredGame, upgrade, upgradedGames } from '../storage/stored-game.ts';

const FORMAT = 'battleship-logbook';
const VERSION = 1;

const fileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.array(v.unknown()),
});
const accuracySchema = v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

/** What a game's save does not tell. All else is taken from the save. */
const rowSchema = v.object({
  finished: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.minValue(0)),
  accuracy1: accuracySchema,
  accuracy2: accuracySchema,
  practice: v.optional(v.boolean()),
  opened: v.optional(v.boolean()),
  seat: v.nullish(v.picklist(PLAYERS)),
  opponent: v.nullish(v.pipe(v.string(), v.transform(parseName))),
  names: storedGameSchema.entries.names,
  save: v.nullable(v.looseObject({})),
  /** In place of a save, for an online game that ended in placing. */
  history: v.optional(
    v.object({
      setup: v.object({ rules: rulesSchema, seed: v.number() }),
      moves: v.array(moveSchema),
    }),
  ),
});

/**
 * Other programs read these columns by name and by place, so a new one goes last. The type asks for
 * a column for every rule.
 */
function rowOf(game: ListedGame): Record<string, unknown> & Record<keyof SavedRules, unknown> {
  const { updated, level, winner, shots, accuracy = null, seat = null } = game;
  const rules = makeRules(game.rules);
  return {
    finished: new Date(updated).toISOString(),
    level,
    winner,
    shots1: shots[0],
    shots2: shots[1],
    accuracy1: seat === 2 ? null : accuracy,
    practice: game.practice ?? false,
    rows: rules.rows,
    columns: rules.columns,
    fleet: rules.fleet,
    contact: rules.contact,
    announce: rules.announce,
    fireAgain: rules.fireAgain,
    salvo: rules.salvo ?? false,
    resigned: game.resigned ?? false,
    opened: game.opened ?? false,
    seat,
    accuracy2: seat === 2 ? accuracy : null,
    ending: storedEndingOf(game),
    opponent: game.opponent ?? null,
  };
}

export async function downloadCsv(games: readonly ListedGame[]): Promise<void> {
  const { makeCsv } = await import('@battleship/csv');
  const rows = games.map(rowOf);
  const text = makeCsv([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)], {
    // Or a spreadsheet would misread the letters of a name.
    bom: games.some(({ opponent }) => opponent),
    lineEnd: 'windows',
  });
  download('battleship-logbook.csv', text, 'text/csv');
}

/** With each game's save, so that nothing is lost when the logbook is cleared. */
export function downloadJson(stored: readonly ListedGame[]): void {
  const games = stored
    .map(upgrade)
    .map((game) => ({ ...rowOf(game), names: game.names, ...playOf(game) }));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, games }, withoutMemory, 2);
  download('battleship-logbook.json', `${text}\n`, 'application/json');
}

function playOf({ content, rules }: StoredGame): object {
  if (typeof content === 'string') return { save: jsonOf(content) };
  return { save: null, history: { setup: { rules, seed: content.seed }, moves: content.moves } };
}

/** A save that is too damaged to be upgraded still holds its memory. */
function withoutMemory(key: string, value: unknown): unknown {
  return key === 'memory' ? undefined : value;
}

export interface Imported {
  readonly added: number;
  /** Those that the logbook had already. */
  readonly known: number;
  /** The places in the file, from 1, of those that cannot be read. */
  readonly damaged: readonly number[];
}

/** Adds the games of a JSON export to those that are stored. */
export async function importLogbook(text: string): Promise<Imported | 'damaged' | 'later'> {
  const json = jsonOf(text);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json)) return 'later';
  if (!v.is(fileSchema, json)) return 'damaged';
  const games: (StoredGame | undefined)[] = [];
  for (const row of json.games) games.push(await gameOfRow(row));

  const keyOf = ({ updated, content }: StoredGame): string => `${updated} ${content}`;
  const known = new Set(upgradedGames().map(keyOf));
  const readable = games.filter((stored) => stored !== undefined);
  const fresh = readable.filter((stored) => !known.has(keyOf(stored)));
  batch(() => {
    for (const stored of fresh) store(newId(), stored);
  });
  const damaged = games.flatMap((stored, index) => (stored ? [] : [index + 1]));
  return { added: fresh.length, known: readable.length - fresh.length, damaged };
}

async function gameOfRow(json: unknown): Promise<StoredGame | undefined> {
  const row = v.safeParse(rowSchema, json);
  if (!row.success) return undefined;
  const { finished, accuracy1, accuracy2, practice, opened, seat, opponent, names, save, history } =
    row.output;
  const game = history ? replay(history) : await readSave(JSON.stringify(save));
  if (!game.ok) return undefined;
  return {
    ...makeStoredGame(
      { game: game.value },
      {
        memory: setupOf(game.value).computer?.memory,
        practice,
        opened,
        seat: seat ?? undefined,
        opponent: opponent ?? undefined,
        names: namesOf(names?.[1], names?.[2]),
      },
    ),
    updated: finished,
    accuracy: history ? null : ((seat === 2 ? accuracy2 : accuracy1) ?? undefined),
  };
}

/** Null for what is not JSON: one damaged save must not keep the others from being exported. */
function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
