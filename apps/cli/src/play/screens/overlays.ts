import { MAX_NAME, type OnlineRefusal, parseName } from '@battleship/online';
import { nameOn, rememberName } from '@battleship/session';
import type { LocalSession } from '@battleship/session/local';
import { tableOf } from '../../io/text.ts';
import type { Action, Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { TextField } from '../text-field.ts';
import type { GameUi, Screen, Ui } from './screen.ts';

export function helpScreen(ui: GameUi): Screen {
  const { session, locale } = ui;
  const { help, legend, actions } = locale.play;
  const text = [...tableOf(help, 'll'), '', legend, '', locale.rules(session.view.own.rules)];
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
export function passDeviceScreen({ locale }: GameUi, session: LocalSession): Screen {
  const { passTo, lookAway } = locale.session;
  const prompt = `${passTo(locale.player(session.seating, session.view.player).name)}. ${lookAway}`;
  const label = locale.play.actions.proceed;
  const proceed = { keys: ['enter', ' '], label, run: () => session.takeDevice() };
  return { page: () => ({ prompt, actions: [proceed] }) };
}

/** Asks before a seat or a place in a room is taken, and for the name to take it under. */
export function nameScreen(
  ui: Ui,
  text: readonly string[],
  join: (name: string) => Promise<OnlineRefusal | undefined>,
  { isRequired = false } = {},
): Screen {
  const { device, locale, open, tell, warnIfRefused, refresh } = ui;
  const { yourName, badName } = locale.online;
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
    { keys: ['enter'], label: locale.online.join, run: () => void run() },
    closing(ui, locale.online.watch, 'escape'),
  ];
  return {
    page: () => ({ text, prompt: `${yourName}: ${name.text}_`, actions }),
    press: (key) => name.press(key),
    defers: () => isJoining,
  };
}

/** A link to pass on, with its QR code. `key` is the one that opened it. */
export function linkScreen(ui: Ui, key: KeyName, link: string, text: readonly string[]): Screen {
  const actions = [closing(ui, ui.locale.play.actions.proceed, 'enter', 'escape', key)];
  return { page: () => ({ text, link, prompt: '', actions }) };
}

export function resignScreen(ui: GameUi, beneath: Screen): Screen {
  const { session, locale, warnIfRefused } = ui;
  const resign = (): void => void session.resign().then(warnIfRefused);
  return question(ui, beneath, locale.session.resignQuestion, locale.play.actions.resign, resign);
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
    closing(ui, ui.locale.play.actions.back, 'escape'),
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
