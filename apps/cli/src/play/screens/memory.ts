import type { HeatMaps } from '@battleship/ai';
import { Board, chartOf } from '@battleship/engine';
import { forget, hasMemory, type LocalSession } from '@battleship/session/local';
import type { BoardPanel, Page } from '../page.ts';
import { closing, question } from './overlays.ts';
import type { GameUi, Screen } from './screen.ts';

const MAPS = ['expected', 'hiding', 'firing'] as const;

/** What `expert` has learnt of the person under this game's rules, and a key to make it forget. */
export class MemoryScreen implements Screen {
  readonly #ui: GameUi;
  #maps: HeatMaps | undefined;
  /** Two maps are shown at most, and Tab moves the first to the back. */
  #order = [...MAPS];

  constructor(ui: GameUi) {
    this.#ui = ui;
    void this.#read();
  }

  page(): Page {
    const { device, locale, open, tell } = this.#ui;
    const { actions, working } = locale.play;
    const { remembers, nothingYet, willLearn, forgetQuestion, forgotten } = locale.session.memory;
    const back = closing(this.#ui, actions.back, 'escape', 'enter', '%');
    if (!this.#maps) return { prompt: working, actions: [back] };
    const { games } = this.#maps;
    const onYes = (): void => {
      forget(device);
      tell(forgotten);
      void this.#read();
    };
    const ask = (): void => open(question(this.#ui, this, forgetQuestion, actions.forget, onYes));
    const next = (): void => {
      this.#order = [...this.#order.slice(1), ...this.#order.slice(0, 1)];
    };
    return {
      boards: games > 0 ? this.#order.slice(0, 2).map((map) => this.#board(map)) : undefined,
      log: [willLearn],
      prompt: games > 0 ? remembers(games) : nothingYet,
      actions: [
        back,
        { keys: ['tab'], label: games > 0 ? locale.session.memory.nextMap : undefined, run: next },
        ...(hasMemory(device)
          ? [{ keys: ['backspace', 'delete'], label: actions.forget, run: ask }]
          : []),
      ],
    };
  }

  async #read(): Promise<void> {
    this.#maps = await (this.#ui.session as LocalSession).readHeatMaps();
    this.#ui.refresh();
  }

  #board(map: (typeof MAPS)[number]): BoardPanel {
    const { session, locale } = this.#ui;
    const { rules } = session.view.own;
    return {
      title: locale.session.memory[map],
      chart: chartOf(rules, new Board({ ...rules, ships: [] }), rules.fleet),
      ships: [],
      isActive: map === this.#order[0],
      isShaded: true,
      heat: Float64Array.from(this.#maps?.[map] ?? []),
    };
  }
}
