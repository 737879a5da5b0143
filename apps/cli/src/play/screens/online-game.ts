import { describeCall, describeClock, describePresence } from '@battleship/messages/online';
import type { OnlineSession } from '@battleship/session/online';
import { type OpenGame, openOnline, visitRoom } from '../games/open-game.ts';
import { type Action, type Notice, type Page, warning } from '../page.ts';
import { GameScreen } from './game.ts';
import { closing, nameScreen, question } from './overlays.ts';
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
    if (isTurnedAway && !game.onlyWatches && !game.room) ui.tell(ui.wording.play.seatTaken);
  }

  get call(): string | undefined {
    return describeCall(this.ui.wording.language, this.#session);
  }

  override get notice(): Notice | undefined {
    const { wording } = this.ui;
    const { state, unsent, isHandedOver, rematchState } = this.#session;
    const outage = wording.outage(state);
    const isUnsent = unsent.length > 0 && state.connection === 'reconnecting';
    if (isUnsent)
      return { text: `${wording.online.reconnecting} ${wording.online.unsent}`, isWarning: true };
    if (outage) return warning(outage);
    if (state.dropped)
      return { text: wording.online.dropped(wording.refusal(state.dropped)), isWarning: true };
    if (isHandedOver) return { text: wording.online.handOver.done, isWarning: false };
    const rematch = state.you && rematchState && wording.online.rematch[rematchState];
    return super.notice ?? (rematch ? { text: rematch, isWarning: false } : undefined);
  }

  override get farewell(): string[] {
    const { unsent, state } = this.#session;
    const left = unsent.length > 0 ? [this.ui.wording.play.leftUnsent] : [];
    return state.you ? [...left, ...super.farewell] : [];
  }

  override page(): Page {
    const { language, online } = this.ui.wording;
    const { state, draft, view } = this.#session;
    const page = super.page();
    const status = [
      ...describePresence(language, this.#session),
      describeClock(language, state, Date.now()),
      draft && (view.ready[1] || view.ready[2]) && online.otherIsReady,
    ].filter(Boolean);
    const log = [...(page.log ?? []), ...(status.length > 0 ? [status.join(' · ')] : [])];
    const isAlone = !state.joined && !draft && !view.winner;
    return { ...page, log, prompt: isAlone ? online.nobodyYet : page.prompt };
  }

  override close(): void {
    clearInterval(this.#clock);
    super.close();
  }

  protected override ownActions(): (Action | false)[] {
    const { device, wording, open, goTo, warnIfRefused } = this.ui;
    const session = this.#session;
    const labels = wording.play.actions;
    const { takeBack, decline } = wording.online.rematchActions;
    const { state, view, rematchState, canJoin, canRematch } = session;
    const room = session.room ?? this.#game.room;
    const isPlaying = state.you !== null && !view.winner;
    const isWaiting =
      state.you !== null && (rematchState === 'asked' || rematchState === 'offered');
    return [
      state.mayClaim && {
        keys: ['!'],
        label: wording.online.clock.claim,
        run: () => void session.claim().then(warnIfRefused),
      },
      canJoin &&
        !this.#game.onlyWatches && {
          keys: ['+'],
          label: wording.online.join,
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
    const { wording } = this.ui;
    const { state, view, keeper } = this.#session;
    const host = state.names[1];
    const text = [
      host ? wording.online.invitedBy(host) : wording.online.invited,
      '',
      wording.rules(view.own.rules),
      ...wording.turnLimit(state.turnSeconds),
    ];
    return nameScreen(this.ui, text, () => keeper.join());
  }

  #takeOverScreen(handover: string): Screen {
    const { wording, warnIfRefused } = this.ui;
    const takeOver = (): void => void this.#session.keeper.takeOver(handover).then(warnIfRefused);
    return question(
      this.ui,
      this,
      wording.online.handOver.question,
      wording.play.actions.proceed,
      takeOver,
    );
  }

  #invitationScreen(): Screen {
    const { online, play } = this.ui.wording;
    const session = this.#session;
    const { link } = session;
    const proceed = closing(this.ui, play.actions.proceed, 'enter', 'escape', '@');
    const screen: Screen = {
      page: () => {
        const { joined, names } = session.state;
        const news = names[2] ? online.hasJoined(names[2]) : play.joined;
        const actions = session.canWithdraw ? [proceed, this.#withdrawal(screen)] : [proceed];
        return {
          text: [online.invite],
          link,
          prompt: joined ? news : online.nobodyYet,
          actions,
        };
      },
    };
    return screen;
  }

  #withdrawal(beneath: Screen): Action {
    const { wording, open, warnIfRefused } = this.ui;
    const label = wording.online.withdraw;
    // A friend who has joined meanwhile must not be handed a win.
    const withdraw = (): void => {
      if (this.#session.canWithdraw) void this.#session.resign().then(warnIfRefused);
    };
    const run = (): void =>
      open(question(this.ui, beneath, wording.online.withdrawQuestion, label, withdraw));
    return { keys: ['ctrl-r'], label, run };
  }

  async #handOver(): Promise<void> {
    const { wording, open, warnIfRefused, refresh } = this.ui;
    const { title, help } = wording.online.handOver;
    const link = await this.#session.handOver();
    if (!link.ok) return warnIfRefused(link.refusal);
    const actions = [closing(this.ui, wording.play.actions.back, 'escape', 'enter', '>')];
    open({
      page: () => ({ text: [title, '', help], link: link.value, prompt: '', actions }),
    });
    refresh();
  }
}
