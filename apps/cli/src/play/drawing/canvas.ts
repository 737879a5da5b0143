import type { Click } from '../terminal/input.ts';
import type { Size } from '../terminal/terminal.ts';
import { STYLES, type Style } from './styles.ts';

interface Spot {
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
    const characters = [...text];
    for (const [offset, character] of characters.entries()) {
      const spot = this.#rows[y]?.[x + offset];
      if (!spot) continue;
      spot.character = character;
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
