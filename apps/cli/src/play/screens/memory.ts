import type { HeatMaps } from '@battleship/ai';
import { Board, chartOf } from '@battleship/engine';
import { rethrowBug } from '@battleship/session';
import { forget, hasMemory, heatMapsFor } from '@battleship/session/local';
import type { BoardPanel, Page } from '../page.ts';
import { closing, question } from './overlays.ts';
import type { GameUi, Screen } from './screen.ts';

/** What `expert` has learnt of the person under this game's rules, and a key to make it forget. */
export class MemoryScreen implements Screen {
  readonly #ui: GameUi;
  #maps: HeatMaps | undefined;
  #active: 'hiding' | 'firing' = 'hiding';

  constructor(ui: GameUi) {
    this.#ui = ui;
    heatMapsFor(ui.device, ui.session.view.own.rules).then(
      (maps) => {
        this.#maps = maps;
        ui.refresh();
      },
      (error) => {
        rethrowBug(error);
        ui.tell(ui.locale.session.workerFailed);
      },
    );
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
    };
    const ask = (): void => open(question(this.#ui, this, forgetQuestion, actions.forget, onYes));
    const other = (): void => {
      this.#active = this.#active === 'hiding' ? 'firing' : 'hiding';
    };
    return {
      boards: games > 0 ? [this.#board('hiding'), this.#board('firing')] : undefined,
      log: [willLearn],
      prompt: games > 0 ? remembers(games) : nothingYet,
      actions: [
        back,
        { keys: ['tab'], run: other },
        ...(hasMemory(device)
          ? [{ keys: ['backspace', 'delete'], label: actions.forget, run: ask }]
          : []),
      ],
    };
  }

  #board(map: 'hiding' | 'firing'): BoardPanel {
    const { session, locale } = this.#ui;
    const { rules } = session.view.own;
    return {
      title: locale.session.memory[map],
      chart: chartOf(rules, new Board({ ...rules, ships: [] }), rules.fleet),
      ships: [],
      isActive: map === this.#active,
      isShaded: true,
      heat: Float64Array.from(this.#maps?.[map] ?? []),
    };
  }
}
