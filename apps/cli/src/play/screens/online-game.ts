import { describeCall, describeClock, describeStatus } from '@battleship/messages/online';
import { callOf, callsIn } from '@battleship/session';
import {
  type OnlineAction,
  type OnlineSession,
  RoomBeside,
  watchSeats,
} from '@battleship/session/online';
import { type OpenGame, openOnline, visitRoom } from '../games/open-game.ts';
import { type Action, type NoticeLine, news, type Page, warning } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { GameScreen } from './game.ts';
import { linkScreen, nameScreen, question } from './overlays.ts';
import type { Screen, Ui } from './screen.ts';

/** The actions that a key sets off with no question asked. */
const KEYS = {
  claim: '!',
  askRematch: '+',
  acceptRematch: '+',
  openRematch: '+',
  declineRematch: '-',
  takeBackRematch: '-',
} as const satisfies Partial<Record<OnlineAction, KeyName>>;

/** A game's screen, with what only a game between two devices has. */
export class OnlineGameScreen extends GameScreen {
  readonly #session: OnlineSession;
  readonly #room: RoomBeside;
  readonly #clock: NodeJS.Timeout;
  readonly #stopWatching: () => void;
  /** The most pressing news from the device's other games. */
  #elsewhere: string | undefined;

  constructor(ui: Ui, game: OpenGame, session: OnlineSession) {
    super(ui, game);
    this.#session = session;
    this.#room = new RoomBeside(session);
    this.#room.subscribe(() => this.#followRoom());
    this.#clock = setInterval(() => session.state.deadline && ui.refresh(), 1000);
    this.#stopWatching = watchSeats(ui.device, () => this.#lookElsewhere(), session.address);
    let { next, handover, handoverLink } = session;
    session.subscribe(() => {
      const rematch = session.next;
      if (rematch && rematch !== next) ui.goTo(() => openOnline(ui.device, rematch));
      if (session.handover === 'good' && handover !== 'good') ui.open(this.#takeOverScreen());
      if (session.handoverLink !== handoverLink) ui.open(this.#handoverScreen());
      ({ next, handover, handoverLink } = session);
    });
    const { stage, actions, state } = session;
    if (actions.join) ui.open(this.#joinScreen());
    else if (stage === 'inviting' && actions.withdraw) ui.open(this.#invitationScreen());
    const isTurnedAway = !session.standing && state.joined && !game.handover;
    if (isTurnedAway && !game.onlyWatches && !this.#room.address) ui.tell(ui.locale.play.seatTaken);
  }

  get call(): string | undefined {
    const { standing, unsent } = this.#session;
    const call = standing && unsent.length === 0 && callOf(standing);
    return call ? describeCall(this.ui.locale, call) : this.#elsewhere;
  }

  override get notice(): NoticeLine | undefined {
    const { locale } = this.ui;
    const { state, unsent } = this.#session;
    const outage = locale.outage(state);
    const isUnsent = unsent.length > 0 && state.connection === 'reconnecting';
    if (isUnsent) return warning(`${locale.online.reconnecting} ${locale.online.unsent}`);
    if (outage) return warning(outage);
    if (state.dropped) return warning(locale.online.dropped(locale.refusal(state.dropped)));
    const other = this.#room.stop ? locale.online.room.seeking : this.#elsewhere;
    return super.notice ?? (other ? news(other) : undefined);
  }

  override get farewell(): string[] {
    const { unsent, state } = this.#session;
    const left = unsent.length > 0 ? [this.ui.locale.play.leftUnsent] : [];
    return state.you ? [...left, ...super.farewell] : [];
  }

  override page(): Page {
    const { locale } = this.ui;
    const { state, stage, draft } = this.#session;
    const page = super.page();
    const status = [
      ...describeStatus(locale, this.#session),
      describeClock(locale, state, Date.now()),
    ];
    const line = status.filter(Boolean).join(' · ').replaceAll('. · ', '. ');
    if (stage === 'inviting' && !draft) return { ...page, prompt: line };
    return { ...page, log: [...(page.log ?? []), ...(line ? [line] : [])] };
  }

  override close(): void {
    clearInterval(this.#clock);
    this.#stopWatching();
    this.#room.close();
    super.close();
  }

  protected override ownActions(): (Action | false)[] {
    const { device, locale, open, goTo } = this.ui;
    const { online, play, session: words } = locale;
    const { actions, stage } = this.#session;
    const room = this.#room.address;
    const offer = (action: OnlineAction, key: Action): Action | false => action in actions && key;
    const resign = (): void => open(this.#ask(this, 'resign', words.resignQuestion));
    return [
      ...(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((action) =>
        offer(action, {
          keys: [KEYS[action]],
          label: online.actions[action],
          run: () => this.#perform(action),
        }),
      ),
      offer('join', { keys: ['+'], label: online.join, run: () => open(this.#joinScreen()) }),
      offer('takeOver', {
        keys: ['+'],
        label: online.handOver.accept,
        run: () => open(this.#takeOverScreen()),
      }),
      room !== undefined && {
        keys: ['#'],
        label: play.actions.room,
        run: () => goTo(() => visitRoom(device, room)),
      },
      {
        keys: ['@'],
        label: stage === 'inviting' && actions.withdraw ? play.actions.invite : undefined,
        run: () => open(this.#invitationScreen()),
      },
      offer('resign', { keys: ['ctrl-r'], run: resign }),
      offer('withdraw', this.#withdrawal(this)),
      offer('handOver', { keys: ['>'], run: () => this.#perform('handOver') }),
    ];
  }

  #perform(action: OnlineAction): void {
    void this.#session.actions[action]?.().then(this.ui.warnIfRefused);
  }

  #ask(beneath: Screen, action: 'withdraw' | 'resign', prompt: string): Screen {
    const label = this.ui.locale.online.actions[action];
    return question(this.ui, beneath, prompt, label, () => this.#perform(action));
  }

  #withdrawal(beneath: Screen): Action {
    const { actions, withdrawQuestion, callOffQuestion } = this.ui.locale.online;
    const isInvitation = this.#session.stage === 'inviting';
    const prompt = isInvitation ? withdrawQuestion : callOffQuestion;
    return {
      keys: isInvitation ? ['ctrl-r', '-'] : ['-'],
      label: actions.withdraw,
      run: () => this.ui.open(this.#ask(beneath, 'withdraw', prompt)),
    };
  }

  #followRoom(): void {
    const { device, goTo, refresh } = this.ui;
    const { next, address } = this.#room;
    if (next && address)
      goTo(() =>
        next === 'room'
          ? visitRoom(device, address, { hasLapsed: true })
          : openOnline(device, next),
      );
    refresh();
  }

  #lookElsewhere(): void {
    const { device, locale, refresh } = this.ui;
    const other = callsIn(device.seats.all()).find(
      ({ seat }) => seat.id !== this.#session.address.id,
    );
    this.#elsewhere = other && locale.online.elsewhere(describeCall(locale, other.call));
    refresh();
  }

  #joinScreen(): Screen {
    const { locale } = this.ui;
    const { state, view, actions } = this.#session;
    const host = state.names[1];
    const text = [
      host ? locale.online.invitedBy(host) : locale.online.invited,
      '',
      locale.rules(view.own.rules),
      ...locale.turnLimit(state.turnSeconds),
    ];
    // The action is kept from now, so that whoever comes second is told that the seat is taken.
    return nameScreen(this.ui, text, async () => actions.join?.());
  }

  #takeOverScreen(): Screen {
    const { online, play } = this.ui.locale;
    const takeOver = (): void => this.#perform('takeOver');
    return question(this.ui, this, online.handOver.question, play.actions.proceed, takeOver);
  }

  #handoverScreen(): Screen | undefined {
    const { title, help } = this.ui.locale.online.handOver;
    const link = this.#session.handoverLink;
    return link === undefined ? undefined : linkScreen(this.ui, '>', link, [title, '', help]);
  }

  #invitationScreen(): Screen {
    const { online, play } = this.ui.locale;
    const session = this.#session;
    const page = linkScreen(this.ui, '@', session.link, [online.invite]).page();
    const screen: Screen = {
      page: () => {
        const { joined, names } = session.state;
        if (joined) return { ...page, prompt: names[2] ? online.hasJoined(names[2]) : play.joined };
        const withdrawal = session.actions.withdraw ? [this.#withdrawal(screen)] : [];
        return { ...page, prompt: online.nobodyYet, actions: [...page.actions, ...withdrawal] };
      },
    };
    return screen;
  }
}
