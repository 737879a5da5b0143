import { setImmediate as nextTurn } from 'node:timers/promises';
import { newGame, PRESETS, unwrap } from '@battleship/engine';
import { LocalSession } from '@battleship/session/local';
import { memoryDevice } from '@battleship/session/test';
import { onTestFinished } from 'vitest';
import { App } from '../../src/play/app.ts';
import { TerminalLocale } from '../../src/play/locale.ts';

/** The app with no terminal, files or threads. */
export function appFor(device, game, language = 'en') {
  let [listeners, lines] = [undefined, []];
  const terminal = {
    size: { width: 80, height: 24 },
    show: (shown) => {
      lines = shown;
    },
    setTitle() {},
    ring() {},
    giveBack() {},
  };
  const openTerminal = (given) => {
    listeners = given;
    return terminal;
  };
  const locale = new TerminalLocale(language);
  new App({ ...game, file: {} }, { device, locale, openTerminal, onQuit() {} });
  onTestFinished(() => listeners.onInput('ctrl-c'));

  /** Work that a key sets off is done by the first turn of the event loop, and drawn by the second. */
  const press = async (...inputs) => {
    for (const input of inputs) listeners.onInput(input);
    await nextTurn();
    await nextTurn();
    return lines.join('\n');
  };
  return {
    press,
    clickOn: (text) => {
      const y = lines.findLastIndex((line) => line.includes(text));
      return press({ x: lines[y].indexOf(text), y });
    },
    resize: (width, height) => {
      terminal.size = { width, height };
      listeners.redraw();
      return press();
    },
  };
}

/** A game against a computer that fires only when told to, or with no `level` for two people. */
export function inMemory({ rules = PRESETS.italian, language = 'en', level = 'easy' } = {}) {
  const device = memoryDevice();
  let endPause: () => void;
  const session = new LocalSession(device, {
    game: unwrap(newGame({ rules, computer: level && { level }, seed: 1 })),
    store() {},
    pause: () => new Promise((resolve) => (endPause = resolve)),
  });
  const app = appFor(device, { session }, language);
  /** Lets the computer play one whole turn. */
  const answer = async () => {
    const ownShots = () => session.view.shots.filter(({ player }) => player === 1).length;
    for (const before = ownShots(); session.view.turn === 2 && ownShots() === before; ) {
      endPause();
      await app.press();
    }
    return app.press();
  };
  return { ...app, session, device, answer, startBattle: () => app.press('*', 'enter') };
}
