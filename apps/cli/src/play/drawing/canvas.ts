import { widthOfCharacter } from '../../io/text.ts';
import type { Click } from '../terminal/input.ts';
import type { Size } from '../terminal/terminal.ts';
import { STYLES, type Style } from './styles.ts';

interface Spot {
  /** With its accents. Empty where a wide character reaches in from the left. */
  character: string;
  style: Style;
  onClick?: () => void;
}

/** One frame, a character at a time. What falls outside it is dropped. */
export class Canvas {
  readonly #rows: Spot[][];

  constructor({ width, height }: Size) {
    const blank = (): Spot => ({ character: ' ', style: STYLES.plain });
    this.#rows = Array.from({ length: height }, () => Array.from({ length: width }, blank));
  }

  /** Gives the column after the text. Without a style, each spot keeps the one that it has. */
  write(x: number, y: number, text: string, style?: Style, onClick?: () => void): number {
    const row = this.#rows[y] ?? [];
    const characters = spotsOf(text);
    for (const [offset, character] of characters.entries()) {
      const spot = row[x + offset];
      if (!spot) continue;
      const isCutOff = characters[offset + 1] === '' && x + offset + 1 === row.length;
      spot.character = isCutOff ? ' ' : character;
      spot.style = style ?? spot.style;
      spot.onClick = onClick ?? spot.onClick;
    }
    return x + characters.length;
  }

  click({ x, y }: Click): void {
    this.#rows[y]?.[x]?.onClick?.();
  }

  get lines(): string[] {
    return this.#rows.map((row) => {
      let [line, run] = ['', ''];
      for (const [x, { character, style }] of row.entries()) {
        run += character;
        if (style !== row[x + 1]?.style) [line, run] = [line + style(run), ''];
      }
      return line.trimEnd();
    });
  }
}

/** What goes in each of the columns that the text takes. */
function spotsOf(text: string): string[] {
  const spots: string[] = [];
  for (const character of text.normalize()) {
    const width = widthOfCharacter(character);
    if (width === 1) spots.push(character);
    else if (width === 2) spots.push(character, '');
    else if (spots.length > 0) spots[spots.findLastIndex((spot) => spot !== '')] += character;
  }
  return spots;
}
