import type { PlayWords } from '@battleship/messages/play';
import { renderUnicodeCompact } from 'uqr';
import wrapAnsi from 'wrap-ansi';
import { asText } from '../../io/text.ts';
import type { Notice } from '../notices.ts';
import type { Action, Page } from '../page.ts';
import type { Size } from '../terminal/terminal.ts';
import { drawBoard, LINES_AROUND } from './board.ts';
import { BoardLayout, panelWidth } from './board-layout.ts';
import { Canvas } from './canvas.ts';
import { STYLES, type Style } from './styles.ts';

/** What stands around every page. */
export interface Frame {
  readonly header: string;
  readonly notice?: Notice;
}

const SMALLEST: Size = { width: 30, height: 12 };
/** Kept free below the boards, so that they do not move when a message comes. */
const MESSAGE_LINES = 4;
const TEXT_WIDTH = 20;

/** Fits pages to the window. */
export class Renderer {
  readonly #words: PlayWords;
  readonly #layout = new BoardLayout();

  constructor(words: PlayWords) {
    this.#words = words;
  }

  render(page: Page, { header, notice }: Frame, size: Size): Canvas {
    const canvas = new Canvas(size);
    const width = size.width - 2;
    if (size.width < SMALLEST.width || size.height < SMALLEST.height) {
      writeLines(canvas, 0, 0, wrapped([this.#words.tooSmall], size.width));
      return canvas;
    }
    canvas.write(0, 0, ` ${header}`.padEnd(size.width), STYLES.header);

    const prompt = page.prompt ? wrapped([page.prompt], width).slice(-2) : [];
    const notices = wrapped(notice ? [notice.text] : [], width).slice(0, 3);
    const keysTop = this.#drawActions(canvas, page.actions, size);
    const free = keysTop - prompt.length - notices.length;
    const isRoomy = size.height >= 24;
    const top = isRoomy && !page.link ? 2 : 1;
    const boardsEnd = Math.min(free, size.height - 2 - (size.height >= 18 ? MESSAGE_LINES + 1 : 2));
    const end = page.boards
      ? this.#drawBoards(canvas, page, top, {
          width,
          height: Math.max(boardsEnd - top, LINES_AROUND + 1),
        })
      : drawText(canvas, page, top, { width, height: free - top });

    // Messages follow the boards, so that in a tall window the eye need not travel.
    const log = wrapped(page.log ?? [], width);
    const start = free - end > log.length ? end + 1 : end;
    const shown = log.slice(Math.max(0, log.length - (free - start)));
    const promptTop = Math.min(free, start + Math.max(shown.length, page.boards ? 2 : 0) + 1);
    writeLines(canvas, 1, start, shown);
    writeLines(canvas, 1, promptTop, prompt, STYLES.strong);
    const noticeStyle = notice?.isWarning ? STYLES.warning : STYLES.plain;
    writeLines(canvas, 1, promptTop + prompt.length, notices, noticeStyle);
    return canvas;
  }

  /** Gives the line after them. */
  #drawBoards(canvas: Canvas, { boards = [], text = [] }: Page, top: number, area: Size): number {
    let [right, bottom] = [0, top];
    for (const { panel, viewport } of this.#layout.arrange(boards, area)) {
      drawBoard(canvas, panel, { ...viewport, x: viewport.x + 1, y: top });
      right = viewport.x + panelWidth(panel, viewport.cellWidth) + 3;
      bottom = top + viewport.rows + LINES_AROUND;
    }
    if (area.width - right < TEXT_WIDTH) return bottom;
    const lines = wrapped(text, area.width - right).slice(0, area.height);
    writeLines(canvas, right + 1, top, lines);
    return Math.max(bottom, top + lines.length);
  }

  /** At the foot of the window, on two lines if need be. Gives the first of them. */
  #drawActions(canvas: Canvas, actions: readonly Action[], { width, height }: Size): number {
    let [x, line] = [1, 0];
    const items = actions.flatMap(({ keys: [key = ''], label, run }) => {
      if (!label) return [];
      const name = this.#keyName(key);
      const length = name.length + 1 + label.length;
      if (x + length > width) [x, line] = [1, line + 1];
      const item = { x, line, name, label, onClick: () => run(key) };
      x += length + 2;
      return [item];
    });
    const top = height - Math.min(line + 1, height >= 18 ? 3 : 2);
    for (const { x, line, name, label, onClick } of items) {
      const next = canvas.write(x, top + line, name, STYLES.strong, onClick);
      canvas.write(next, top + line, ` ${label}`, STYLES.faint, onClick);
    }
    return top;
  }

  #keyName(key: string): string {
    const { enter, space, backspace } = this.#words.keys;
    const names: Readonly<Record<string, string>> = {
      enter,
      backspace,
      ' ': space,
      tab: 'Tab',
      escape: 'Esc',
      right: '← →',
    };
    return names[key] ?? (key.startsWith('ctrl-') ? `Ctrl-${key.slice(-1).toUpperCase()}` : key);
  }
}

/** Gives the line after it. */
function drawText(canvas: Canvas, { text = [], link }: Page, top: number, area: Size): number {
  const lines = wrapped(text, area.width).slice(0, area.height);
  writeLines(canvas, 1, top, lines);
  const code = link ? renderUnicodeCompact(link, { border: 1 }).split('\n') : [];
  if (lines.length + code.length > area.height || (code[0]?.length ?? 0) > area.width) {
    return top + lines.length;
  }
  writeLines(canvas, 1, top + lines.length, code, STYLES.qr);
  return top + lines.length + code.length;
}

function wrapped(paragraphs: readonly string[], width: number): string[] {
  return paragraphs.flatMap((text) => {
    const safe = asText(text);
    return safe.length <= width ? safe : wrapAnsi(safe, width, { hard: true }).split('\n');
  });
}

function writeLines(
  canvas: Canvas,
  x: number,
  y: number,
  lines: readonly string[],
  style?: Style,
): void {
  for (const [offset, line] of lines.entries()) canvas.write(x, y + offset, line, style);
}
