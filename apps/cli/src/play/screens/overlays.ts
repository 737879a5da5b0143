import { tableOf } from '../../io/table.ts';
import type { Action, Page } from '../page.ts';
import type { Context, Screen } from './screen.ts';

export function helpScreen(context: Context): Screen {
  const { game, wording } = context;
  const { help, legend, actions } = wording.play;
  const text = [
    ...tableOf(help, 'll'),
    '',
    legend,
    '',
    wording.rules(game.view.own.rules).join(' '),
  ];
  const back = closing(context, actions.back, 'escape', 'enter', '?', 'f1');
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
export function handOverScreen(context: Context): Screen {
  const { game, wording } = context;
  const prompt = wording.play.handOver(wording.player(game, game.view.player));
  const proceed = closing(context, wording.play.actions.proceed, 'enter', ' ');
  return { page: () => ({ prompt, actions: [proceed] }) };
}

export function invitationScreen(context: Context, link: string): Screen {
  const { invitation, notJoined, joined, actions } = context.wording.play;
  const proceed = closing(context, actions.proceed, 'enter', 'escape', '@');
  const page = (): Page => {
    const { seating } = context.game;
    const prompt = seating.type === 'online' && seating.isJoined ? joined : notJoined;
    return { text: [invitation, link], link, prompt, actions: [proceed] };
  };
  return { page };
}

export function resignScreen(context: Context, beneath: Screen): Screen {
  const { game, wording, open, send } = context;
  const { confirmResign, actions } = wording.play;
  const resign = (): void => {
    open(undefined);
    send({ type: 'resign', player: game.view.player });
  };
  return {
    page: () => ({
      ...inert(beneath),
      prompt: confirmResign,
      actions: [
        { keys: ['enter'], label: actions.resign, run: resign },
        closing(context, actions.back, 'escape'),
      ],
    }),
  };
}

export function closing({ open }: Context, label: string, ...keys: string[]): Action {
  return { keys, label, run: () => open(undefined) };
}

/** What a screen shows, to stand behind a question without taking clicks. */
export function inert(screen: Screen): Pick<Page, 'boards' | 'text' | 'log'> {
  const { boards, text, log } = screen.page();
  return { boards: boards?.map((board) => ({ ...board, onClick: undefined })), text, log };
}
