import { MAX_LINE } from '../io/lines.ts';
import type { KeyName } from './terminal/input.ts';

/** A line that is being typed. */
export class TextField {
  #characters: string[];

  constructor(text = '') {
    this.#characters = [...text];
  }

  get text(): string {
    return this.#characters.join('');
  }

  /** Gives whether the key was the field's. */
  press(key: KeyName): boolean {
    if (key === 'backspace') this.#characters.pop();
    else if (key === 'ctrl-u') this.#characters = [];
    else if ([...key].length > 1) return false;
    else if (this.#characters.length < MAX_LINE) this.#characters.push(key);
    return true;
  }
}
