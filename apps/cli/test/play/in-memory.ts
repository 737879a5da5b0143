import { setImmediate as nextTurn } from 'node:timers/promises';
import { newGame, PRESETS, unwrap } from '@battleship/engine';
import { LocalSession } from '@battleship/session/local';
import { memoryDevice } from '@battleship/session/test';
import { App } from '../../src/play/app.ts';
import { Wording } from '../../src/play/wording.ts';

/** The app with no terminal, files or threads, against a computer that fires only when told to. */
export function inMemory({ rules = PRESETS.italian, language = 'en', level = 'easy' } = {}) {
  const device = memoryDevice();
  let [endPause, listeners, lines] = [undefined, undefined, []];
  const session = new LocalSession(device, {
    game: unwrap(newGame({ rules, computer: { level }, seed: 1 })),
    store: () => {},
    pause: () => new Promise((resolve) => (endPause = resolve)),
  });
  const terminal = {
    size: { width: 80, height: 24 },
    setTitle: () => {},
    show: (shown) => {
      lines = shown;
    },
  };
  const openTerminal = (given) => {
    listeners = given;
    return terminal;
  };
  new App({ session, file: {} }, { device, wording: new Wording(language), openTerminal });

  /** Work that a key sets off is done by the first turn of the event loop, and drawn by the second. */
  const screen = async () => {
    await nextTurn();
    await nextTurn();
    return lines.join('\n');
  };
  const press = (...inputs) => {
    for (const input of inputs) listeners.onInput(input);
    return screen();
  };
  /** Lets the computer play one whole turn. */
  const answer = async () => {
    const ownShots = () => session.view.shots.filter(({ player }) => player === 1).length;
    for (const before = ownShots(); session.view.turn === 2 && ownShots() === before; ) {
      endPause();
      await screen();
    }
    return screen();
  };
  return {
    session,
    device,
    press,
    answer,
    startBattle: () => press('*', 'enter'),
    clickOn: (text) => {
      const y = lines.findLastIndex((line) => line.includes(text));
      return press({ x: lines[y].indexOf(text), y });
    },
    resize: (width, height) => {
      terminal.size = { width, height };
      listeners.redraw();
      return screen();
    },
  };
}
