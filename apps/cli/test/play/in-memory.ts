import { setImmediate as nextTurn } from 'node:timers/promises';
import { computerMoves } from '@battleship/ai';
import { hintOf } from '@battleship/coach';
import {
  COMPUTER,
  dialogueFor,
  isComputersTurn,
  makeSave,
  newGame,
  PRESETS,
  play,
  screenViewOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { App } from '../../src/play/app.ts';
import { Wording } from '../../src/play/wording.ts';

/** The app with no terminal, files or threads, against a computer that moves only when told to. */
export function inMemory({ rules = PRESETS.italian, language = 'en', ...overrides } = {}) {
  const computer = { level: 'easy' };
  let game = unwrap(newGame({ rules, computer, dialogue: dialogueFor(rules, computer), seed: 1 }));
  let [notify, listeners, lines] = [undefined, undefined, []];
  const advance = (next) => {
    game = next;
    live.view = screenViewOf(game, 1);
    live.save = makeSave(game).value;
    notify();
  };
  const live = {
    view: screenViewOf(game, 1),
    seating: { type: 'computer', ...computer },
    seed: 1,
    slot: {},
    start: (listener) => {
      notify = listener;
    },
    send: async (move) => {
      const next = play(game, move);
      return next.ok ? advance(next.value) : next.refusal;
    },
    hint: async () => hintOf(live.view, 1),
    ...overrides,
  };
  const terminal = {
    size: { width: 80, height: 24 },
    show: (shown) => {
      lines = shown;
    },
  };
  const openTerminal = (given) => {
    listeners = given;
    return terminal;
  };
  new App(live, new Wording(language), { openTerminal });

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
  const answer = () => {
    while (isComputersTurn(game)) {
      advance(unwrap(play(game, ...computerMoves(viewOf(game, COMPUTER), computer.level, 1))));
    }
    return screen();
  };
  return {
    live,
    press,
    answer,
    startBattle: () => press('*', 'enter').then(answer),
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
