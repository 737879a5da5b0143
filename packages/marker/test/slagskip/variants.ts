import { readdirSync, readFileSync } from 'node:fs';

/** Each edit is a text that stands once in the solution, and the expression for its value instead. */
type Edits = Record<string, string>;

const throwing = (type: string) => `Variant.<${type}>crash()`;

/** By the requirement that each fails. */
export const FAULTS: [string, string, Edits][] = [
  ['no-arguments', 'needs a level', { 'board = null;': throwing('Board') }],
  [
    'init',
    'keeps the old board',
    { 'new Board(level)': 'board == null ? new Board(level) : board' },
  ],
  ['size', 'counts the cells', { 'return Board.SIZE;': '100' }],
  ['coordinates', 'takes x for the row', { 'return board.cell(x, y);': 'board.cell(y, x)' }],
  ['fire', 'is always true', { 'return isNewHit;': 'true' }],
  [
    'cell-character',
    'hides a miss',
    { 'return cell(x, y).character();': `cell(x, y).isShip ? cell(x, y).character() : '~'` },
  ],
  [
    'cell-hit',
    'forgets misses',
    { 'return cell(x, y).isBombed;': 'cell(x, y).isBombed && cell(x, y).isShip' },
  ],
  ['count-ships', 'unboxes null', { 'board.count(hit)': 'board.count(hit.booleanValue())' }],
  ['count-ships', 'ends Java', { 'board.count(hit)': 'Variant.exit()' }],
  ['repeated-hit', 'mends the ship', { 'cell.isBombed = true;': '!cell.isBombed' }],
];

/** Another way to do as the interface says. */
export const TRUE_FOR_A_REPEAT: Edits = { 'return isNewHit;': 'cell.isShip' };

const VARIANTS = [...FAULTS.map(([, , edits]) => edits), TRUE_FOR_A_REPEAT];

/** The text of the file `variant`, in the folder of a run, that switches these edits on. */
export const switchOf = (edits: Edits) => `${VARIANTS.indexOf(edits)}`;

const folder = new URL('./solution/', import.meta.url);
export const SOLUTION = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]),
);

/** The solution with every variant behind a switch, so that it is compiled once. */
export function withVariants() {
  const files = { ...SOLUTION };
  for (const from of new Set(VARIANTS.flatMap(Object.keys))) {
    const [name, ...others] = Object.keys(SOLUTION).filter((it) => SOLUTION[it].includes(from));
    if (others.length > 0 || SOLUTION[name].split(from).length !== 2)
      throw new Error(`${from} must stand once`);
    const [, before, expression, after] = /^((?:return |\S+ = )?)(.*?)(;?)$/.exec(from);
    const choices = VARIANTS.filter((it) => from in it).map(
      (edits) => `Variant.is("${switchOf(edits)}") ? (${edits[from]}) : `,
    );
    const chosen = `(${choices.join('')}(${expression}))`;
    files[name] = files[name].replace(from, () => `${before}${chosen}${after}`);
  }
  files['Variant.java'] = `package games.battleship;
    class Variant {
      static final String CHOSEN;
      static {
        try { CHOSEN = new java.io.BufferedReader(new java.io.FileReader("variant")).readLine(); }
        catch (java.io.IOException error) { throw new Error(error); }
      }
      static boolean is(String name) { return name.equals(CHOSEN); }
      static <T> T crash() { throw new IllegalStateException(); }
      static int exit() { System.exit(0); return 0; }
    }`;
  return files;
}
