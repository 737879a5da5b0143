import { MAX_NAME, type OnlineRefusal, parseName } from '@battleship/online';
import { nameOn, rememberName } from '@battleship/session';
import type { LocalSession } from '@battleship/session/local';
import { tableOf } from '../../io/table.ts';
import type { Action, Page } from '../page.ts';
import { TextField } from '../text-field.ts';
import type { GameUi, Screen, Ui } from './screen.ts';

export function helpScreen(ui: GameUi): Screen {
  const { session, wording } = ui;
  const { help, legend, actions } = wording.play;
  const text = [...tableOf(help, 'll'), '', legend, '', wording.rules(session.view.own.rules)];
  const back = closing(ui, actions.back, 'escape', 'enter', '?', 'f1');
  let first = 0;
  const scroll: Action = {
    keys: ['down', 'up'],
    run: (key) => {
      first = Math.max(0, Math.min(text.length - 1, first + (key === 'down' ? 1 : -1)));
    },
  };
  return { page: () => ({ text: text.slice(first), prompt: '', actions: [back, scroll] }) };
}

/** Stands between two people's placements, so that neither sees the other's ships. */
export function handOverScreen({ wording }: GameUi, session: LocalSession): Screen {
  const { handOver, lookAway } = wording.session;
  const prompt = `${handOver(wording.player(session, session.view.player).name)}. ${lookAway}`;
  const label = wording.play.actions.proceed;
  const proceed = { keys: ['enter', ' '], label, run: () => session.takeOver() };
  return { page: () => ({ prompt, actions: [proceed] }) };
}

/** Asks before a seat or a place in a room is taken, and for the name to take it under. */
export function nameScreen(
  ui: Ui,
  text: readonly string[],
  join: (name: string) => Promise<OnlineRefusal | undefined>,
  { isRequired = false } = {},
): Screen {
  const { device, wording, open, tell, warnIfRefused, refresh } = ui;
  const { yourName, badName } = wording.online;
  const name = new TextField(nameOn(device));
  let isJoining = false;
  const run = async (): Promise<void> => {
    if (isRequired ? !parseName(name.text) : !rememberName(device, name.text))
      return tell(badName(MAX_NAME));
    isJoining = true;
    const refusal = await join(name.text);
    isJoining = false;
    if (refusal?.code !== 'name-taken') open(undefined);
    warnIfRefused(refusal);
    refresh();
  };
  const actions = [
    { keys: ['enter'], label: wording.online.join, run: () => void run() },
    closing(ui, wording.online.watch, 'escape'),
  ];
  return {
    page: () => ({ text, prompt: `${yourName}: ${name.text}_`, actions }),
    press: (key) => name.press(key),
    defers: () => isJoining,
  };
}

export function resignScreen(ui: GameUi, beneath: Screen): Screen {
  const { session, wording, warnIfRefused } = ui;
  const resign = (): void => void session.resign().then(warnIfRefused);
  return question(ui, beneath, wording.session.resignQuestion, wording.play.actions.resign, resign);
}

/** Asks before something that cannot be undone. */
export function question(
  ui: Ui,
  beneath: Screen,
  prompt: string,
  label: string,
  onYes: () => void,
): Screen {
  const run = (): void => {
    ui.open(undefined);
    onYes();
  };
  const actions = [
    { keys: ['enter'], label, run },
    closing(ui, ui.wording.play.actions.back, 'escape'),
  ];
  return { page: () => ({ ...inert(beneath), prompt, actions }) };
}

export function closing({ open }: Ui, label: string, ...keys: string[]): Action {
  return { keys, label, run: () => open(undefined) };
}

/** What a screen shows, to stand behind a question without taking clicks. */
export function inert(screen: Screen): Pick<Page, 'boards' | 'text' | 'log'> {
  const { boards, text, log } = screen.page();
  return { boards: boards?.map((board) => ({ ...board, onClick: undefined })), text, log };
}
