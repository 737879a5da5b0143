export const [ENTER, ESCAPE, BACKSPACE, TAB] = ['\r', '\x1b', '\x7f', '\t'];
export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
export const ctrl = (letter) => String.fromCharCode(letter.charCodeAt(0) & 0x1f);
export const click = (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

/** Clicks a cell such as `B2` on the board with this title, found as a person would find it. */
export function clickCell({ lines }, title, cell) {
  const top = lines.findIndex((line) => line.includes(title));
  const x = lines[top + 1].indexOf(cell[0], lines[top].indexOf(title));
  return click(x, top + 1 + Number(cell.slice(1)));
}

export const TINY = ['-r', '3', '-c', '4', '-n', '2:1,1:1', '--seed', '1'];
export const SCRIPTED = [
  ...['play', ...TINY],
  ...['--computer-fleet', '2:1,a,h 1:3,d,h', '--computer-shots', '2,a 2,b 2,c 2,d'],
];
/** Lays the tiny fleet at A1 and D3, where the computer's is too, and is ready. */
export const LAY = `a1${ENTER}d3${ENTER}${ENTER}`;

/** Starts a game and waits for its first screen, since keys typed earlier would be echoed. */
export async function started({ inTerminal }, args, options = {}) {
  const terminal = inTerminal(args, options);
  await terminal.shows('Ctrl-C');
  return terminal;
}
