import { holdsOtherThanSave, writeAtomically } from '../../io/files.ts';
import { abridged } from '../../io/text.ts';
import type { Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { TextField } from '../text-field.ts';
import { closing, inert } from './overlays.ts';
import type { GameUi, Screen } from './screen.ts';

/** Asks for a file's name, and writes a copy of the game there. */
export class SaveScreen implements Screen {
  readonly #ui: GameUi;
  readonly #beneath: Screen;
  /** Swedish writes a local time in the order that sorts. */
  readonly #suggestion = `battleship-${new Date().toLocaleString('sv').replace(/\D+/g, '-')}.json`;
  readonly #name = new TextField();
  #warnedOf: string | undefined;

  constructor(ui: GameUi, beneath: Screen) {
    this.#ui = ui;
    this.#beneath = beneath;
  }

  page(): Page {
    const { saveAs, actions } = this.#ui.locale.play;
    return {
      ...inert(this.#beneath),
      prompt: `${saveAs}: ${this.#name.text || `(${this.#suggestion}) `}_`,
      actions: [
        { keys: ['enter'], label: actions.save, run: () => this.#save() },
        closing(this.#ui, actions.back, 'escape'),
      ],
    };
  }

  press(key: KeyName): boolean {
    return this.#name.press(key);
  }

  #save(): void {
    const { session, locale, warn, tell, open } = this.#ui;
    const { notASaveRepeat, cannotSave, fileFaults } = locale.terminal;
    const name = this.#name.text.trim() || this.#suggestion;
    if (name !== this.#warnedOf && holdsOtherThanSave(name)) {
      this.#warnedOf = name;
      warn(notASaveRepeat(abridged(name)));
      return;
    }
    const fault = writeAtomically(name, session.save as string);
    if (fault) {
      warn(cannotSave(abridged(name), fileFaults[fault]));
    } else {
      open(undefined);
      tell(locale.play.savedAs(abridged(name)));
    }
  }
}
