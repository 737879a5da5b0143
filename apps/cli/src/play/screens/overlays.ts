import type { LocalSession } from '@battleship/session/local';
import type { OnlineSession } from '@battleship/session/online';
import { tableOf } from '../../io/table.ts';
import type { Action, Page } from '../page.ts';
import type { GameUi, Screen, Ui } from './screen.ts';

export function helpScreen(ui: GameUi): Screen {
  const { session, wording } = ui;
  const { help, legend, actions } = wording.play;
  const text = [
    ...tableOf(help, 'll'),
    '',
    legend,
    '',
    wording.rules(session.view.own.rules).join(' '),
  ];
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

export function invitationScreen(ui: GameUi, session: OnlineSession): Screen {
  const { invitation, notJoined, joined, actions } = ui.wording.play;
  const { link } = session;
  const proceed = closing(ui, actions.proceed, 'enter', 'escape', '@');
  const page = (): Page => {
    const prompt = session.state.joined ? joined : notJoined;
    return { text: [invitation, link], link, prompt, actions: [proceed] };
  };
  return { page };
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
