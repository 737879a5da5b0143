import type { OnlineRefusal } from '@battleship/online';
import { refreshSeats } from '@battleship/session/online';
import { type ListRow, listRows, tableOfGames, tableWithLinks } from '../games/game-list.ts';
import { Menu } from '../menu.ts';
import { type NoticeLine, type Page, warning } from '../page.ts';
import type { MainScreen, Ui } from './screen.ts';

const REFRESH_MS = 5000;

/** The games under way, kept up to date. */
export class ListScreen implements MainScreen {
  readonly header: string;
  readonly #ui: Ui;
  readonly #menu = new Menu(
    () => this.#rows,
    ({ key }: ListRow) => key,
  );
  #rows: readonly ListRow[];
  #refusal: OnlineRefusal | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(ui: Ui) {
    this.header = ui.locale.online.room.games;
    this.#ui = ui;
    this.#rows = listRows(ui.device, ui.locale);
    void this.#refresh();
  }

  get notice(): NoticeLine | undefined {
    return this.#refusal && warning(this.#ui.locale.refusal(this.#refusal));
  }

  get farewell(): string[] {
    return tableWithLinks(this.#rows, this.#ui.locale);
  }

  page(): Page {
    const { locale, goTo } = this.#ui;
    const { chosen, action } = this.#menu;
    const label = locale.play.actions.open;
    return {
      text: this.#menu.point(tableOfGames(this.#rows, locale)),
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
    const { device, locale, refresh } = this.#ui;
    this.#refusal = await refreshSeats(device);
    if (this.#isClosed) return;
    this.#rows = listRows(device, locale);
    this.#timer = setTimeout(() => void this.#refresh(), REFRESH_MS);
    refresh();
  }
}
