import type { PlayWords } from '@battleship/messages';
import type { Action } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import type { Size } from '../terminal/terminal.ts';
import type { Canvas } from './canvas.ts';
import { STYLES } from './styles.ts';

interface Item {
  readonly name: string;
  readonly label: string;
  readonly isEssential?: boolean;
  onClick(): void;
}

const GAP = 2;
/** In a lower window the keys get one line, and otherwise two. */
const HEIGHT_FOR_TWO_LINES = 18;

/** Lists the keys at the foot of the window, where each can be clicked. Gives their first line. */
export function drawKeyLine(
  canvas: Canvas,
  actions: readonly Action[],
  words: PlayWords,
  { width, height }: Size,
): number {
  const items = actions.flatMap(({ keys: [key = ''], label, isEssential, run }): Item[] =>
    // A label may be that of one of the browser's buttons.
    label
      ? [
          {
            name: nameOf(key, words),
            label: label.toLowerCase(),
            isEssential,
            onClick: () => run(key),
          },
        ]
      : [],
  );
  const lines = fitted(items, width - 1, height >= HEIGHT_FOR_TWO_LINES ? 2 : 1);
  const top = height - lines.length;
  for (const [offset, line] of lines.entries()) {
    let x = 1;
    for (const { name, label, onClick } of line) {
      x = canvas.write(x, top + offset, name, STYLES.strong, onClick);
      x = canvas.write(x, top + offset, ` ${label}`, STYLES.faint, onClick) + GAP;
    }
  }
  return top;
}

/** Breaks the items into lines, and leaves out the last ones while those are too many. */
function fitted(items: readonly Item[], width: number, mostLines: number): Item[][] {
  const lines: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const length = item.name.length + 1 + item.label.length;
    if (length > room) {
      lines.push([]);
      room = width;
    }
    lines.at(-1)?.push(item);
    room -= length + GAP;
  }
  if (lines.length <= mostLines) return lines;
  const leftOut = items.findLastIndex(({ isEssential }) => !isEssential);
  return fitted(items.toSpliced(leftOut, 1), width, mostLines);
}

function nameOf(key: KeyName, { keys: { enter, space, backspace } }: PlayWords): string {
  const names: Readonly<Record<KeyName, string>> = {
    enter,
    backspace,
    ' ': space,
    tab: 'Tab',
    escape: 'Esc',
    right: '← →',
  };
  return names[key] ?? (key.startsWith('ctrl-') ? `Ctrl-${key.slice(-1).toUpperCase()}` : key);
}
