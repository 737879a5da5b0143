import type { Move } from '@battleship/engine';
import { Failure } from '../failure.ts';
import type { Canvas } from './drawing/canvas.ts';
import { Renderer } from './drawing/renderer.ts';
import type { LiveGame } from './games/live-game.ts';
import { type Notice, standingNotice, warning } from './notices.ts';
import type { Page } from './page.ts';
import { BattleScreen } from './screens/battle.ts';
import { gameActions } from './screens/game-actions.ts';
import { handOverScreen, invitationScreen } from './screens/overlays.ts';
import { PlacementScreen } from './screens/placement.ts';
import type { Context, Screen } from './screens/screen.ts';
import type { Click, KeyName } from './terminal/input.ts';
import type { Listeners, Terminal } from './terminal/terminal.ts';
import type { Wording } from './wording.ts';

const QUIT_KEYS = ['ctrl-c', 'ctrl-q', 'ctrl-d'];

/** What stands between the app and the person. */
export interface Host {
  openTerminal(listeners: Listeners): Pick<Terminal, 'size' | 'show' | 'giveBack'>;
  onQuit(game: LiveGame): void;
}

/** Chooses the screen for the game as it stands, hands it the keys, and draws it. */
export class App implements Context {
  readonly wording: Wording;
  game: LiveGame;
  readonly #renderer: Renderer;
  readonly #terminal: ReturnType<Host['openTerminal']>;
  readonly #onQuit: Host['onQuit'];
  /** The game's own screen, and the stage of the game that it was made for. */
  #base: { readonly stage: string; readonly screen: Screen } | undefined;
  #overlay: Screen | undefined;
  #notice: Notice | undefined;
  #canvas: Canvas | undefined;
  #isDrawPending = false;
  readonly #keys: KeyName[] = [];

  constructor(game: LiveGame, wording: Wording, { openTerminal, onQuit }: Host) {
    this.game = game;
    this.wording = wording;
    this.#onQuit = onQuit;
    this.#renderer = new Renderer(wording.play);
    this.#terminal = openTerminal({ onInput: (input) => this.#take(input), redraw: this.redraw });
    this.#begin(game);
  }

  readonly send = (move: Move): void => {
    void this.game
      .send(move)
      .then((refusal) => refusal && this.warn(this.wording.refusal(refusal)));
  };

  readonly warn = (cause: string): void => {
    this.#notice = warning(cause);
    this.redraw();
  };

  readonly tell = (text: string): void => {
    this.#notice = { text, isWarning: false };
  };

  readonly open = (overlay: Screen | undefined): void => {
    this.#overlay = overlay;
  };

  /** Keys that arrive together, as when pasted, are drawn once. */
  readonly redraw = (): void => {
    if (!this.#isDrawPending) setImmediate(() => this.#draw());
    this.#isDrawPending = true;
  };

  #begin(game: LiveGame): void {
    [this.game, this.#base, this.#overlay, this.#notice] = [game, undefined, undefined, undefined];
    game.start(() => {
      // Not from within a key's own move.
      queueMicrotask(() => this.#pressKeys());
      this.redraw();
    });
    const { seating } = game;
    if (seating.type === 'online' && !seating.isJoined)
      this.open(invitationScreen(this, seating.link));
    if (seating.type === 'watcher') this.tell(this.wording.play.seatTaken);
    this.redraw();
  }

  async #rematch(): Promise<void> {
    const finished = this.game;
    this.tell(this.wording.play.working);
    try {
      const next = await finished.rematch();
      // The key may have been pressed twice.
      if (this.game !== finished) return next.close();
      finished.close();
      this.#begin(next);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (this.game === finished) this.warn(error.describe(this.wording.language));
    }
  }

  #take(input: KeyName | Click): void {
    if (typeof input !== 'string') {
      this.#notice = undefined;
      this.#canvas?.click(input);
    } else if (QUIT_KEYS.includes(input)) {
      this.#quit();
    } else {
      this.#keys.push(input);
      this.#pressKeys();
    }
    this.redraw();
  }

  #pressKeys(): void {
    for (let [key] = this.#keys; key && !this.#screen().defers?.(key); [key] = this.#keys) {
      this.#keys.shift();
      this.#notice = undefined;
      if (this.#screen().press?.(key)) continue;
      const { actions } = this.#page();
      actions.find(({ keys }) => keys.includes(key))?.run(key);
    }
  }

  #screen(): Screen {
    const { view, seating } = this.game;
    const isPlacing =
      view.phase === 'placement' && !view.ready[view.player] && seating.type !== 'watcher';
    const stage = isPlacing ? `placement ${view.player}` : 'battle';
    if (this.#base?.stage !== stage) {
      this.#base = {
        stage,
        screen: isPlacing ? new PlacementScreen(this) : new BattleScreen(this),
      };
      if (isPlacing && seating.type === 'shared') this.open(handOverScreen(this));
    }
    return this.#overlay ?? this.#base.screen;
  }

  #page(): Page {
    const screen = this.#screen();
    const page = screen.page();
    const others = this.#overlay ? [] : gameActions(this, screen, () => void this.#rematch());
    const quit = {
      keys: QUIT_KEYS,
      label: this.wording.play.actions.quit,
      run: () => this.#quit(),
    };
    return { ...page, actions: [...page.actions, ...others, quit] };
  }

  #draw(): void {
    this.#isDrawPending = false;
    const { game, wording } = this;
    const page = this.#page();
    const header = `${wording.play.title} · ${wording.summary(game.view.own.rules, game.seating)}`;
    const notice = this.#notice ?? standingNotice(game, wording);
    this.#canvas = this.#renderer.render(page, { header, notice }, this.#terminal.size);
    this.#terminal.show(this.#canvas.lines, page.link === undefined);
  }

  #quit(): void {
    this.#terminal.giveBack();
    this.#onQuit(this.game);
  }
}
