import { describeCall } from '@battleship/messages/online';
import type { OnlineRefusal } from '@battleship/online';
import { callsIn } from '@battleship/session';
import { watchSeats } from '@battleship/session/online';
import { type ListRow, listRows, tableOfGames, tableWithLinks } from '../games/game-list.ts';
import { Menu } from '../menu.ts';
import { type NoticeLine, type Page, warning } from '../page.ts';
import type { MainScreen, Ui } from './screen.ts';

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
  readonly #clock: NodeJS.Timeout;
  readonly #stopWatching: () => void;

  constructor(ui: Ui) {
    const { device, locale, refresh } = ui;
    this.header = locale.online.room.games;
    this.#ui = ui;
    this.#rows = listRows(device, locale);
    this.#clock = setInterval(
      () => this.#rows.some(({ seat }) => seat?.deadline) && refresh(),
      1000,
    );
    this.#stopWatching = watchSeats(device, (refusal) => {
      this.#refusal = refusal;
      this.#rows = listRows(device, locale);
      refresh();
    });
  }

  get call(): string | undefined {
    const [first] = callsIn(this.#rows.flatMap(({ seat }) => seat ?? []));
    return first && describeCall(this.#ui.locale, first.call);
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
    clearInterval(this.#clock);
    this.#stopWatching();
  }
}
