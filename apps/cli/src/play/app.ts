import { OnlineSession } from '@battleship/session/online';
import { Failure } from '../failure.ts';
import type { TerminalDevice } from './device.ts';
import type { Canvas } from './drawing/canvas.ts';
import { Renderer } from './drawing/renderer.ts';
import type { Destination } from './games/open-game.ts';
import type { TerminalLocale } from './locale.ts';
import { type NoticeLine, news, type Page, warning } from './page.ts';
import { GameScreen } from './screens/game.ts';
import { ListScreen } from './screens/list.ts';
import { OnlineGameScreen } from './screens/online-game.ts';
import { RoomScreen } from './screens/room.ts';
import type { MainScreen, Screen, Ui } from './screens/screen.ts';
import type { Click, KeyName } from './terminal/input.ts';
import type { Listeners, Terminal } from './terminal/terminal.ts';

const QUIT_KEYS = ['ctrl-c', 'ctrl-q', 'ctrl-d'];

/** What stands between the app and the person. */
export interface Surroundings {
  readonly device: TerminalDevice;
  readonly locale: TerminalLocale;
  openTerminal(
    listeners: Listeners,
  ): Pick<Terminal, 'size' | 'show' | 'setTitle' | 'ring' | 'giveBack'>;
  onQuit(farewell: readonly string[]): void;
}

/** Hands the keys to the screen that is showing, and draws it. */
export class App {
  readonly #ui: Ui;
  readonly #renderer: Renderer;
  readonly #terminal: ReturnType<Surroundings['openTerminal']>;
  readonly #onQuit: Surroundings['onQuit'];
  #main: MainScreen;
  #overlay: Screen | undefined;
  #notice: NoticeLine | undefined;
  #canvas: Canvas | undefined;
  #isDrawPending = false;
  #isOpening = false;
  #call: string | undefined;
  #hasQuit = false;
  readonly #keys: KeyName[] = [];

  constructor(start: Destination, { device, locale, openTerminal, onQuit }: Surroundings) {
    const show = (notice: NoticeLine): void => {
      this.#notice = notice;
      this.#redraw();
    };
    this.#ui = {
      device,
      locale,
      tell: (text) => show(news(text)),
      warn: (cause) => show(warning(cause)),
      warnIfRefused: (refusal) => refusal && show(warning(locale.refusal(refusal))),
      open: (overlay) => {
        this.#overlay = overlay;
      },
      goTo: (opening) => void this.#goTo(opening),
      refresh: () => {
        // Not from within a key's own move.
        queueMicrotask(() => this.#pressKeys());
        this.#redraw();
      },
    };
    this.#onQuit = onQuit;
    this.#renderer = new Renderer(locale.play);
    this.#terminal = openTerminal({
      onInput: (input) => this.#take(input),
      redraw: () => this.#redraw(),
    });
    this.#main = mainScreenFor(this.#ui, start);
    this.#call = this.#main.call;
    this.#redraw();
  }

  async #goTo(opening: () => Promise<Destination>): Promise<void> {
    // The key may have been pressed twice.
    if (this.#isOpening) return;
    const { locale, tell, warn, refresh } = this.#ui;
    this.#isOpening = true;
    tell(locale.play.working);
    try {
      const next = await opening();
      this.#main.close();
      [this.#overlay, this.#notice] = [undefined, undefined];
      this.#main = mainScreenFor(this.#ui, next);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      warn(error.describe(locale.language));
    }
    this.#isOpening = false;
    refresh();
  }

  get #screen(): Screen {
    return this.#overlay ?? this.#main;
  }

  #take(input: KeyName | Click): void {
    if (this.#hasQuit) return;
    if (typeof input !== 'string') {
      this.#notice = undefined;
      this.#canvas?.click(input);
    } else if (QUIT_KEYS.includes(input)) {
      this.#quit();
    } else {
      this.#keys.push(input);
      this.#pressKeys();
    }
    this.#redraw();
  }

  #pressKeys(): void {
    for (let [key] = this.#keys; key && !this.#screen.defers?.(key); [key] = this.#keys) {
      this.#keys.shift();
      this.#notice = undefined;
      if (this.#screen.press?.(key)) continue;
      const { actions } = this.#page();
      actions.find(({ keys }) => keys.includes(key))?.run(key);
    }
  }

  #page(): Page {
    const page = this.#screen.page();
    const label = this.#ui.locale.play.actions.quit;
    const quit = { keys: QUIT_KEYS, label, run: () => this.#quit() };
    return { ...page, actions: [...page.actions, quit] };
  }

  /** Keys that arrive together, as when pasted, are drawn once. */
  #redraw(): void {
    if (!this.#isDrawPending) setImmediate(() => this.#draw());
    this.#isDrawPending = true;
  }

  #draw(): void {
    this.#isDrawPending = false;
    if (this.#hasQuit) return;
    const page = this.#page();
    const header = `${this.#ui.locale.play.title} · ${this.#main.header}`;
    const notice = this.#notice ?? this.#main.notice;
    this.#canvas = this.#renderer.render(page, { header, notice }, this.#terminal.size);
    this.#terminal.show(this.#canvas.lines, page.link === undefined);

    const { call } = this.#main;
    this.#terminal.setTitle(call ? `● ${call} · ${header}` : header);
    if (call && call !== this.#call) this.#terminal.ring();
    this.#call = call;
  }

  #quit(): void {
    const { farewell } = this.#main;
    this.#hasQuit = true;
    this.#terminal.giveBack();
    this.#main.close();
    this.#onQuit(farewell);
  }
}

function mainScreenFor(ui: Ui, to: Destination): MainScreen {
  if (to === 'list') return new ListScreen(ui);
  if ('visit' in to) return new RoomScreen(ui, to);
  const { session } = to;
  return session instanceof OnlineSession
    ? new OnlineGameScreen(ui, to, session)
    : new GameScreen(ui, to);
}
