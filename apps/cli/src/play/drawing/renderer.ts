import type { PlayWords } from '@battleship/messages';
import { renderUnicodeCompact } from 'uqr';
import wrapAnsi from 'wrap-ansi';
import { asText } from '../../io/text.ts';
import type { BoardPanel, NoticeLine, Page } from '../page.ts';
import type { Size } from '../terminal/terminal.ts';
import { drawBoard, LINES_AROUND } from './board.ts';
import { BoardLayout, fitsWhole, GAP, panelWidth } from './board-layout.ts';
import { Canvas } from './canvas.ts';
import { drawKeyLine } from './key-line.ts';
import { STYLES, type Style } from './styles.ts';

/** What stands around every page. */
export interface Frame {
  readonly header: string;
  readonly notice?: NoticeLine;
}

const SMALLEST: Size = { width: 30, height: 12 };
/** From this height a blank line follows the header. */
const ROOMY_HEIGHT = 24;
/** For the last turn, the prompt and the keys; and for a hint and a warning too. */
const LINES_BELOW = { least: 4, wanted: 7 };
/** For the text beside a board. */
const TEXT_WIDTH = { least: 20, wanted: 30 };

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
    const keysTop = drawKeyLine(canvas, page.actions, this.#words, size);
    const free = keysTop - prompt.length - notices.length;
    const top = size.height >= ROOMY_HEIGHT && !page.link ? 2 : 1;
    const height = Math.min(
      free - top,
      page.boards ? boardsHeightIn(size, top, page.boards) : free,
    );
    const end = page.boards
      ? this.#drawBoards(canvas, page, top, { width, height })
      : this.#drawLinkAndText(canvas, page, top, { width, height });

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
  #drawLinkAndText(canvas: Canvas, { link, text = [] }: Page, top: number, area: Size): number {
    if (!link) return drawText(canvas, text, top, area);
    // With no margin, so that a link of two lines is copied without spaces.
    const lines = wrapped([link], area.width + 2);
    writeLines(canvas, 0, top, lines);
    const [below, height] = [top + lines.length, area.height - lines.length];
    const code = renderUnicodeCompact(link, { border: 1 }).split('\n');
    const left = (code[0]?.length ?? 0) + GAP;
    if (code.length > height || area.width - left < TEXT_WIDTH.least)
      return drawText(canvas, ['', ...text, this.#words.noRoomForCode], below, { ...area, height });
    writeLines(canvas, 1, below, code, STYLES.qr);
    writeLines(canvas, left + 1, below + 1, wrapped(text, area.width - left).slice(0, height - 1));
    return below + code.length;
  }

  /** Gives the line after them. */
  #drawBoards(canvas: Canvas, { boards = [], text = [] }: Page, top: number, area: Size): number {
    let [right, bottom] = [0, top];
    // Cells get narrower for the text's sake, but no column goes out of view for it.
    const besideText = area.width - GAP - TEXT_WIDTH.wanted;
    const sharesWidth = text.length > 0 && boards.every((panel) => fitsWhole(panel, besideText));
    const width = sharesWidth ? besideText : area.width;
    for (const { panel, viewport } of this.#layout.arrange(boards, { ...area, width })) {
      drawBoard(canvas, panel, { ...viewport, x: viewport.x + 1, y: top });
      right = viewport.x + panelWidth(panel, viewport.cellWidth) + GAP;
      bottom = top + viewport.rows + LINES_AROUND;
    }
    if (area.width - right < TEXT_WIDTH.least) return bottom;
    const lines = wrapped(text, area.width - right).slice(0, area.height);
    writeLines(canvas, right + 1, top, lines);
    return Math.max(bottom, top + lines.length);
  }
}

/** The boards come before the room for messages, unless they have to scroll anyway. */
function boardsHeightIn({ height }: Size, top: number, boards: readonly BoardPanel[]): number {
  const whole = Math.max(...boards.map(({ chart }) => chart.rules.rows)) + LINES_AROUND;
  const most = height - top - LINES_BELOW.least;
  if (whole <= most || height < ROOMY_HEIGHT) return most;
  return height - top - LINES_BELOW.wanted;
}

/** Gives the line after it. */
function drawText(canvas: Canvas, text: readonly string[], top: number, area: Size): number {
  const all = wrapped(text, area.width);
  const lines = all.length > area.height ? [...all.slice(0, area.height - 1), '↓'] : all;
  writeLines(canvas, 1, top, lines);
  return top + lines.length;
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
