import { readdirSync, readFileSync } from 'node:fs';
import { CONSOLE, INTERFACE } from '../../src/briefs/slagskip/requirements.ts';

/** Each edit is a text that stands once in the solution, and the expression for its value instead. */
type Edits = Record<string, string>;

const throwing = (type: string) => `Variant.<${type}>crash()`;
const RESULT = `isHit ? "That's a hit!" : "That's a miss..."`;
const TURN = `NAMES[player] + "'s turn:"`;
const SHOWN = 'board.cell(x, y).character()';
const IS_NEW = '!target.cell(x, y).isBombed';

/** By the requirement that each fails. */
export const FAULTS: [string, string, Edits][] = [
  [
    'runs',
    'crashes at the edge',
    { 'target.bomb(x, y)': `x == 0 ? ${throwing('Boolean')} : target.bomb(x, y)` },
  ],
  ['board', 'shows the ships', { [SHOWN]: `board.cell(x, y).isShip ? 'X' : ${SHOWN}` }],
  ['board', 'shows a hit as a miss', { [SHOWN]: `board.cell(x, y).isBombed ? '.' : '~'` }],
  ['board', 'loses a column', { [SHOWN]: `x == 0 ? '~' : ${SHOWN}` }],
  ['turns', 'gives another shot after a hit', { '1 - player': 'isHit ? player : 1 - player' }],
  ['whose-turn', 'names nobody', { [TURN]: '"Your turn:"' }],
  ['results', 'tells no result', { [RESULT]: '"Bombed."' }],
  ['results', 'swaps them', { [RESULT]: 'isHit ? "Bom!" : "Treff!"' }],
  ['repeated-shot', 'takes a repeat', { [IS_NEW]: 'true' }],
  ['repeated-shot', 'throws', { '"You have already bombed that cell."': throwing('String') }],
  ['winner', 'names Player One always', { 'NAMES[player] + " wins!"': '"Player One wins!"' }],
  ['winner', 'names nobody', { 'NAMES[player] + " wins!"': '"Game over"' }],
  ['winner', 'ends early', { 'target.count(false) == 0': 'target.count(false) == 1' }],
  ['winner', 'never ends', { 'target.count(false) == 0': 'false' }],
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

/** Other ways to do as the brief says. */
export const READINGS: [string, object, Edits][] = [
  [
    'counts from 1 with the row first',
    CONSOLE,
    {
      'target.bomb(x, y)': 'target.bomb(y - 1, x - 1)',
      [IS_NEW]: '!target.cell(y - 1, x - 1).isBombed',
    },
  ],
  [
    'shows the shooter the result, in Norwegian',
    CONSOLE,
    {
      [RESULT]: 'Variant.after(() -> show(target), isHit ? "Du traff!" : "Du traff ikke.")',
      [TURN]: '"Spiller " + (player + 1) + " sin tur"',
      'NAMES[player] + " wins!"': '"Spiller " + (2 - player) + " er senket, så du vant!"',
    },
  ],
  ['answers true to a repeated hit', INTERFACE, { 'return isNewHit;': 'cell.isShip' }],
];

export const OWN_LAYOUT: Edits = { [SHOWN]: `board.cell(x, y).isBombed ? 'o' : '#'` };

const VARIANTS = [...[...FAULTS, ...READINGS].map(([, , edits]) => edits), OWN_LAYOUT];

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
      static String after(Runnable first, String text) { first.run(); return text; }
    }`;
  return files;
}
