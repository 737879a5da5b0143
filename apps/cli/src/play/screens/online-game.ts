import { describeCall, describeClock, describePresence } from '@battleship/messages/online';
import type { OnlineSession } from '@battleship/session/online';
import { type OpenGame, openOnline, visitRoom } from '../games/open-game.ts';
import { type Action, type NoticeLine, news, type Page, warning } from '../page.ts';
import { GameScreen } from './game.ts';
import { linkScreen, nameScreen, question } from './overlays.ts';
import type { Screen, Ui } from './screen.ts';

/** A game's screen, with what only a game between two devices has. */
export class OnlineGameScreen extends GameScreen {
  readonly #session: OnlineSession;
  readonly #game: OpenGame;
  readonly #clock: NodeJS.Timeout;

  constructor(ui: Ui, game: OpenGame, session: OnlineSession) {
    super(ui, game);
    this.#session = session;
    this.#game = game;
    this.#clock = setInterval(() => session.state.deadline && ui.refresh(), 1000);
    let followed: typeof session.next;
    session.subscribe(() => {
      const { next } = session;
      if (next && next !== followed) ui.goTo(() => openOnline(ui.device, next));
      followed = next;
    });
    ui.open(this.#greeting());
    const isTurnedAway = !session.seating.you && session.state.joined && !game.handover;
    if (isTurnedAway && !game.onlyWatches && !game.room) ui.tell(ui.locale.play.seatTaken);
  }

  get call(): string | undefined {
    return describeCall(this.ui.locale, this.#session);
  }

  override get notice(): NoticeLine | undefined {
    const { locale } = this.ui;
    const { state, unsent, isHandedOver, rematchState } = this.#session;
    const outage = locale.outage(state);
    const isUnsent = unsent.length > 0 && state.connection === 'reconnecting';
    if (isUnsent) return warning(`${locale.online.reconnecting} ${locale.online.unsent}`);
    if (outage) return warning(outage);
    if (state.dropped) return warning(locale.online.dropped(locale.refusal(state.dropped)));
    if (isHandedOver) return news(locale.online.handOver.done);
    const rematch = state.you && rematchState && locale.online.rematch[rematchState];
    return super.notice ?? (rematch ? news(rematch) : undefined);
  }

  override get farewell(): string[] {
    const { unsent, state } = this.#session;
    const left = unsent.length > 0 ? [this.ui.locale.play.leftUnsent] : [];
    return state.you ? [...left, ...super.farewell] : [];
  }

  override page(): Page {
    const { locale } = this.ui;
    const { state, draft, view } = this.#session;
    const page = super.page();
    const status = [
      ...describePresence(locale, this.#session),
      describeClock(locale, state, Date.now()),
      draft && (view.ready[1] || view.ready[2]) && locale.online.otherIsReady,
    ].filter(Boolean);
    const log = [...(page.log ?? []), ...(status.length > 0 ? [status.join(' · ')] : [])];
    const isAlone = !state.joined && !draft && !view.winner;
    return { ...page, log, prompt: isAlone ? locale.online.nobodyYet : page.prompt };
  }

  override close(): void {
    clearInterval(this.#clock);
    super.close();
  }

  protected override ownActions(): (Action | false)[] {
    const { device, locale, open, goTo, warnIfRefused } = this.ui;
    const session = this.#session;
    const labels = locale.play.actions;
    const { takeBack, decline } = locale.online.rematchActions;
    const { state, view, rematchState, canJoin, canRematch } = session;
    const room = session.room ?? this.#game.room;
    const isPlaying = state.you !== null && !view.winner;
    const isWaiting =
      state.you !== null && (rematchState === 'asked' || rematchState === 'offered');
    return [
      state.mayClaim && {
        keys: ['!'],
        label: locale.online.clock.claim,
        run: () => void session.claim().then(warnIfRefused),
      },
      canJoin &&
        !this.#game.onlyWatches && {
          keys: ['+'],
          label: locale.online.join,
          run: () => open(this.#joinScreen()),
        },
      canRematch && {
        keys: ['+'],
        label: labels.rematch,
        run: () => void session.rematch().then(warnIfRefused),
      },
      isWaiting && {
        keys: ['-'],
        label: rematchState === 'asked' ? takeBack : decline,
        run: () => void session.declineRematch().then(warnIfRefused),
      },
      room !== undefined && {
        keys: ['#'],
        label: labels.room,
        run: () => goTo(() => visitRoom(device, room)),
      },
      {
        keys: ['@'],
        label: session.canWithdraw ? labels.invite : undefined,
        run: () => open(this.#invitationScreen()),
      },
      session.canWithdraw && this.#withdrawal(this),
      isPlaying && { keys: ['>'], run: () => void this.#handOver() },
    ];
  }

  #greeting(): Screen | undefined {
    const { state, canJoin, canWithdraw } = this.#session;
    const { handover, onlyWatches } = this.#game;
    if (onlyWatches) return undefined;
    if (handover && !state.you) return this.#takeOverScreen(handover);
    if (canWithdraw) return this.#invitationScreen();
    return canJoin ? this.#joinScreen() : undefined;
  }

  #joinScreen(): Screen {
    const { locale } = this.ui;
    const { state, view, keeper } = this.#session;
    const host = state.names[1];
    const text = [
      host ? locale.online.invitedBy(host) : locale.online.invited,
      '',
      locale.rules(view.own.rules),
      ...locale.turnLimit(state.turnSeconds),
    ];
    return nameScreen(this.ui, text, () => keeper.join());
  }

  #takeOverScreen(handover: string): Screen {
    const { locale, warnIfRefused } = this.ui;
    const takeOver = (): void => void this.#session.keeper.takeOver(handover).then(warnIfRefused);
    return question(
      this.ui,
      this,
      locale.online.handOver.question,
      locale.play.actions.proceed,
      takeOver,
    );
  }

  #invitationScreen(): Screen {
    const { online, play } = this.ui.locale;
    const session = this.#session;
    const page = linkScreen(this.ui, '@', session.link, [online.invite]).page();
    const screen: Screen = {
      page: () => {
        const { joined, names } = session.state;
        if (joined) return { ...page, prompt: names[2] ? online.hasJoined(names[2]) : play.joined };
        const withdrawal = session.canWithdraw ? [this.#withdrawal(screen)] : [];
        return { ...page, prompt: online.nobodyYet, actions: [...page.actions, ...withdrawal] };
      },
    };
    return screen;
  }

  #withdrawal(beneath: Screen): Action {
    const { locale, open, warnIfRefused } = this.ui;
    const label = locale.online.withdraw;
    // A friend who has joined meanwhile must not be handed a win.
    const withdraw = (): void => {
      if (this.#session.canWithdraw) void this.#session.resign().then(warnIfRefused);
    };
    const run = (): void =>
      open(question(this.ui, beneath, locale.online.withdrawQuestion, label, withdraw));
    return { keys: ['ctrl-r'], label, run };
  }

  async #handOver(): Promise<void> {
    const { locale, open, warnIfRefused, refresh } = this.ui;
    const { title, help } = locale.online.handOver;
    const link = await this.#session.handOver();
    if (!link.ok) return warnIfRefused(link.refusal);
    open(linkScreen(this.ui, '>', link.value, [title, '', help]));
    refresh();
  }
}
