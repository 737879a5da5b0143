import { LocalSession } from '@battleship/session/local';
import { type OpenGame, openLocal } from '../games/open-game.ts';
import { type Action, type NoticeLine, type Page, warning } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { BattleScreen } from './battle.ts';
import { MemoryScreen } from './memory.ts';
import { helpScreen, passDeviceScreen, resignScreen } from './overlays.ts';
import { PlacementScreen } from './placement.ts';
import { ReviewScreen } from './review.ts';
import { SaveScreen } from './save.ts';
import type { GameUi, MainScreen, Screen, Ui } from './screen.ts';

/** Chooses the screen for the game as it stands, and adds the keys that concern the whole game. */
export class GameScreen implements MainScreen {
  protected readonly ui: GameUi;
  readonly #game: OpenGame;
  readonly #battle: BattleScreen;
  #placement: PlacementScreen | undefined;

  constructor(ui: Ui, game: OpenGame) {
    const { session } = game;
    this.ui = { ...ui, session };
    this.#game = game;
    this.#battle = new BattleScreen(this.ui);
    session.subscribe(ui.refresh);
    // Loaded now, the worker is ready when it is first needed.
    ui.device.worker.tasks.isLoaded().catch(() => undefined);
  }

  get header(): string {
    const { session, locale } = this.ui;
    return locale.summary(session.view.own.rules, session.seating);
  }

  get notice(): NoticeLine | undefined {
    const { session, device, locale } = this.ui;
    const { notKept } = locale.play;
    const { fault } = this.#game.file;
    if (session.hasWorkerFailed) return warning(locale.session.workerFailed);
    if (fault) return warning(notKept(locale.terminal.fileFaults[fault]));
    if (device.hasDroppedMemory) return warning(locale.session.memory.damaged);
    const deadEnd = session.draft?.deadEnd;
    return deadEnd && warning(locale.session.deadEnd(locale.refusal(deadEnd)));
  }

  get farewell(): string[] {
    const { session, locale } = this.ui;
    const { notKept, keptIn, resumeWith } = locale.play;
    const { path, fault } = this.#game.file;
    const isOver = session.view.phase === 'won';
    const outcome = isOver ? [locale.outcome(session.seating, session.view)] : [];
    if (fault) return [...outcome, notKept(locale.terminal.fileFaults[fault])];
    if (!path) return outcome;
    if (!isOver) return [resumeWith('battleship play --resume')];
    return session.save ? [...outcome, keptIn(path)] : outcome;
  }

  page(): Page {
    const page = this.#screen.page();
    return { ...page, actions: [...page.actions, ...this.#actions()] };
  }

  press(key: KeyName): boolean {
    this.ui.device.hasDroppedMemory = false;
    return this.#screen.press?.(key) ?? false;
  }

  defers(key: KeyName): boolean {
    return !this.ui.session.hasWorkerFailed && (this.#screen.defers?.(key) ?? false);
  }

  close(): void {
    this.ui.session.close();
  }

  /** The keys that only this kind of game has. They come before others of the same name. */
  protected ownActions(): (Action | false)[] {
    const { session, device, locale, open, goTo } = this.ui;
    const { rematch, memory } = locale.play.actions;
    if (!(session instanceof LocalSession)) return [];
    const playAgain = async (): Promise<OpenGame> =>
      openLocal(device, { game: await session.rematch() });
    return [
      session.view.phase === 'won' && { keys: ['+'], label: rematch, run: () => goTo(playAgain) },
      session.view.phase !== 'won' && {
        keys: ['ctrl-r'],
        run: () => open(resignScreen(this.ui, this.#screen)),
      },
      session.seating.level === 'expert' && {
        keys: ['%'],
        label: memory,
        run: () => open(new MemoryScreen(this.ui)),
      },
    ];
  }

  get #screen(): Screen {
    const { session } = this.ui;
    const { draft } = session;
    if (session instanceof LocalSession && session.passTo)
      return passDeviceScreen(this.ui, session);
    if (!draft) return this.#battle;
    if (this.#placement?.draft !== draft) this.#placement = new PlacementScreen(this.ui, draft);
    return this.#placement;
  }

  #actions(): Action[] {
    const ui = this.ui;
    const { session, locale, open, warnIfRefused } = ui;
    const labels = locale.play.actions;
    const { view, seating, save } = session;
    const isOver = view.phase === 'won';
    const askForName = (): void => {
      if (save) open(new SaveScreen(ui, this.#screen));
      else if (seating.type === 'online' && !isOver) warnIfRefused({ code: 'game-not-over' });
      else warnIfRefused({ code: 'save-before-play' });
    };
    const actions: (Action | false)[] = [
      session.hasWorkerFailed && {
        keys: ['ctrl-t'],
        label: labels.retry,
        run: () => session.retry(),
      },
      isOver &&
        save !== undefined && {
          keys: ['!'],
          label: labels.review,
          run: () => open(new ReviewScreen(ui, save)),
        },
      ...this.ownActions(),
      { keys: ['ctrl-s'], label: save && labels.save, run: askForName },
      { keys: ['?', 'f1'], label: labels.help, isEssential: true, run: () => open(helpScreen(ui)) },
    ];
    return actions.filter((action) => action !== false);
  }
}
