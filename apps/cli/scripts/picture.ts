// Plays a game in a pseudo-terminal, and draws what is on its screen for the README.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { IBufferCell, Terminal } from '@xterm/headless';
import { PseudoTerminal } from './pseudo-terminal.ts';

const BUNDLE = fileURLToPath(new URL('../dist/battleship.mjs', import.meta.url));
const PICTURE = new URL('../../../docs/images/terminal.svg', import.meta.url);
const TURNS = 16;
const [WIDTH, HEIGHT, PADDING] = [9, 20, 10];
const [INK, PAPER] = ['#dde1e6', '#14171c'];

/** The colours from 16 to 255 are the same in every terminal: a cube, then greys. */
function colourOf(index: number): string {
  const level = (step: number): number => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit)));
  return `rgb(${index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232))})`;
}

function svgOf({ buffer, cols, rows }: Terminal): string {
  const [grounds, letters]: [string[], string[]] = [[], []];
  for (let row = 0; row < rows; row++) {
    const y = PADDING + row * HEIGHT;
    const cells = Array.from({ length: cols }, (_, column) => ({
      x: PADDING + column * WIDTH,
      cell: buffer.active.getLine(row)?.getCell(column) as IBufferCell,
    }));
    for (const [fill, run] of grouped(cells, groundOf)) {
      const boxes = run.map(({ x }) => `M${x} ${y}h${WIDTH}v${HEIGHT}h-${WIDTH}z`);
      grounds.push(`<path fill="${fill}" d="${boxes.join('')}"/>`);
    }
    // Each letter has its own place, so that the columns hold in any font.
    for (const [look, run] of grouped(cells, inkOf)) {
      const text = run.map(({ cell }) =>
        cell.getChars().replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`),
      );
      letters.push(
        `<text ${look} x="${run.map(({ x }) => x).join(' ')}" y="${y + 15}">${text.join('')}</text>`,
      );
    }
  }
  const [width, height] = [2 * PADDING + cols * WIDTH, 2 * PADDING + rows * HEIGHT];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>battleship play: both boards side by side, with a hint's heat map</title>
<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>
<g shape-rendering="crispEdges">\n${grounds.join('\n')}\n</g>
<g font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15">\n${letters.join('\n')}\n</g>
</svg>\n`;
}

function groundOf(cell: IBufferCell): string | undefined {
  return cell.isBgPalette() ? colourOf(cell.getBgColor()) : undefined;
}

function inkOf(cell: IBufferCell): string | undefined {
  if (cell.getChars().trim() === '') return undefined;
  const fill = cell.isFgPalette() ? colourOf(cell.getFgColor()) : INK;
  return `fill="${fill}"${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".65"' : ''}`;
}

function grouped<T extends { cell: IBufferCell }>(
  items: readonly T[],
  keyOf: (cell: IBufferCell) => string | undefined,
): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item.cell);
    if (key) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

const cwd = mkdtempSync(join(tmpdir(), 'battleship-picture-'));
const game = new PseudoTerminal([BUNDLE, 'play', '--seed', '7'], { cwd });
await game.shows('Ctrl-C');
await game.type('*\r').shows('Your turn');
for (let turn = 0; turn < TURNS; turn++) {
  const [, cell] = /Advised shot: (\w+)/.exec(await game.type('!').shows('Advised')) ?? [];
  await game.type('\r').shows(new RegExp(`You: ${cell} .*Your turn`, 's'));
}
await game.type('!').shows('Advised');
writeFileSync(PICTURE, svgOf(game.emulator));
await game.close();
rmSync(cwd, { recursive: true });
