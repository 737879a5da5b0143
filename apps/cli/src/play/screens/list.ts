import type { OnlineRefusal } from '@battleship/online';
import { refreshSeats } from '@battleship/session/online';
import { type ListedGame, listedGames, tableOfGames } from '../games/game-list.ts';
import { Menu } from '../menu.ts';
import { type Notice, type Page, warning } from '../page.ts';
import type { MainScreen, Ui } from './screen.ts';

const REFRESH_MS = 5000;

/** The games under way, kept up to date. */
export class ListScreen implements MainScreen {
  readonly header: string;
  readonly #ui: Ui;
  readonly #menu = new Menu(
    () => this.#games,
    ({ key }: ListedGame) => key,
  );
  #games: readonly ListedGame[];
  #refusal: OnlineRefusal | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(ui: Ui) {
    this.header = ui.wording.online.room.games;
    this.#ui = ui;
    this.#games = listedGames(ui.device, ui.wording);
    void this.#refresh();
  }

  get notice(): Notice | undefined {
    return this.#refusal && warning(this.#ui.wording.refusal(this.#refusal));
  }

  get farewell(): string[] {
    return tableOfGames(this.#games, this.#ui.wording, true);
  }

  page(): Page {
    const { wording, goTo } = this.#ui;
    const { chosen, action } = this.#menu;
    const label = wording.play.actions.open;
    return {
      text: this.#menu.point(tableOfGames(this.#games, wording, false)),
      prompt: '',
      actions: [
        action,
        ...(chosen ? [{ keys: ['enter'], label, run: () => goTo(chosen.open) }] : []),
      ],
    };
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #refresh(): Promise<void> {
    const { device, wording, refresh } = this.#ui;
    this.#refusal = await refreshSeats(device);
    if (this.#isClosed) return;
    this.#games = listedGames(device, wording);
    this.#timer = setTimeout(() => void this.#refresh(), REFRESH_MS);
    refresh();
  }
}
