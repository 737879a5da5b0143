import type { Room } from '@battleship/online';
import type { RoomSession } from '@battleship/session/online';
import { tableOf } from '../../io/table.ts';
import { openOnline } from '../games/open-game.ts';
import { Menu } from '../menu.ts';
import { type Action, type NoticeLine, type Page, warning } from '../page.ts';
import { linkScreen, nameScreen, question } from './overlays.ts';
import type { MainScreen, Screen, Ui } from './screen.ts';

/** A room's standings and games, with the keys of a member and of the host. */
export class RoomScreen implements MainScreen {
  readonly #ui: Ui;
  readonly #session: RoomSession;
  readonly #members = new Menu(
    () => this.#room.members,
    ({ name }) => name,
  );
  readonly #games = new Menu(
    () => this.#room.games,
    ({ id }) => id,
  );
  #isAtGames = false;

  constructor(ui: Ui, session: RoomSession, onlyWatches: boolean) {
    this.#ui = ui;
    this.#session = session;
    session.subscribe(ui.refresh);
    const { you, isHost, isClosed, members } = this.#room;
    if (isClosed || you || onlyWatches) return;
    if (!isHost) ui.open(this.#joinScreen());
    else if (members.length === 0) ui.open(this.#linkScreen());
  }

  get header(): string {
    const { locale } = this.#ui;
    const { title = locale.online.room.untitled, rules, turnSeconds } = this.#room;
    return [title, locale.rulesName(rules), ...locale.turnLimit(turnSeconds)].join(' · ');
  }

  get notice(): NoticeLine | undefined {
    const outage = this.#ui.locale.outage(this.#session.state);
    return outage === undefined ? undefined : warning(outage);
  }

  get farewell(): string[] {
    const { back, csv } = this.#ui.locale.online.room;
    const { link, csvUrl } = this.#session;
    return [`${back}: battleship play "${link}"`, `${csv}: ${csvUrl}`];
  }

  page(): Page {
    const words = this.#ui.locale.online.room;
    const { you, isClosed } = this.#room;
    const [standings, games] = [this.#standings(), this.#gamesUnderWay()];
    const idle = isClosed ? words.closed : you && words.youAre(you);
    return {
      // The list that has the pointer comes first, since a long one hides what follows it.
      text: this.#isAtGames ? [...games, '', ...standings] : [...standings, '', ...games],
      prompt: this.#session.state.isSeeking ? words.seeking : (idle ?? ''),
      actions: [...this.#playing(), ...this.#browsing(), ...this.#hosting()].filter(
        (action) => action !== false,
      ),
    };
  }

  close(): void {
    this.#session.close();
  }

  get #room(): Room {
    return this.#session.state.room as Room;
  }

  #standings(): string[] {
    const { standings, columns, noMembers } = this.#ui.locale.online.room;
    const rows = this.#room.members.map(({ name, wins, losses }) => [name, `${wins}`, `${losses}`]);
    if (rows.length === 0) return [standings, `  ${noMembers}`];
    const [heading, ...lines] = tableOf(
      [[columns.name, columns.wins, columns.losses], ...rows],
      'lrr',
    );
    return [
      standings,
      `  ${heading}`,
      ...(this.#isAtGames ? indented(lines) : this.#members.point(lines)),
    ];
  }

  #gamesUnderWay(): string[] {
    const { games, noGames } = this.#ui.locale.online.room;
    const lines = this.#room.games.map(({ names }) => names.join(' – '));
    if (lines.length === 0) return [games, `  ${noGames}`];
    return [games, ...(this.#isAtGames ? this.#games.point(lines) : indented(lines))];
  }

  #playing(): Action[] {
    const { locale, open } = this.#ui;
    const {
      join,
      room: { play, stopSeeking },
    } = locale.online;
    const { resume } = locale.play.actions;
    const { you, game, isClosed } = this.#room;
    if (this.#session.state.isSeeking)
      return [{ keys: ['escape'], label: stopSeeking, run: () => this.#session.stopSeeking() }];
    if (game) return [{ keys: ['enter'], label: resume, run: () => this.#openGame(game) }];
    if (isClosed) return [];
    if (you) return [{ keys: ['enter'], label: play, run: () => void this.#seek() }];
    return [{ keys: ['enter'], label: join, run: () => open(this.#joinScreen()) }];
  }

  #browsing(): (Action | false)[] {
    const { locale, open } = this.#ui;
    const { watch } = locale.online;
    const { otherList, invite } = locale.play.actions;
    const game = this.#isAtGames ? this.#games.chosen : undefined;
    const turnTo = (): void => {
      this.#isAtGames = !this.#isAtGames;
    };
    return [
      (this.#isAtGames ? this.#games : this.#members).action,
      game !== undefined && { keys: [' '], label: watch, run: () => this.#openGame(game.id) },
      { keys: ['tab'], label: otherList, run: turnTo },
      { keys: ['@'], label: invite, run: () => open(this.#linkScreen()) },
    ];
  }

  #hosting(): (Action | false)[] {
    const { locale, open, warnIfRefused } = this.#ui;
    const { remove, removeQuestion, close, closeQuestion } = locale.online.room;
    const { isHost, isClosed } = this.#room;
    const member = this.#isAtGames ? undefined : this.#members.chosen;
    const asking = (
      key: string,
      label: string,
      prompt: string,
      act: RoomSession['closeRoom'],
    ): Action => ({
      keys: [key],
      label,
      run: () =>
        open(question(this.#ui, this, prompt, label, () => void act().then(warnIfRefused))),
    });
    if (!isHost || isClosed) return [];
    return [
      member !== undefined &&
        asking('-', remove, removeQuestion(member.name), () => this.#session.remove(member.name)),
      asking('ctrl-r', close, closeQuestion, () => this.#session.closeRoom()),
    ];
  }

  async #seek(): Promise<void> {
    const game = await this.#session.play();
    if (!game.ok) this.#ui.warnIfRefused(game.refusal);
    else if (game.value) this.#openGame(game.value.id);
  }

  #openGame(id: string): void {
    const { device, goTo } = this.#ui;
    const room = this.#session.address;
    goTo(() => openOnline(device, this.#session.addressOf(id), { room }));
  }

  #joinScreen(): Screen {
    const text = [this.#ui.locale.rules(this.#room.rules)];
    return nameScreen(this.#ui, text, (name) => this.#session.join(name), { isRequired: true });
  }

  #linkScreen(): Screen {
    return linkScreen(this.#ui, '@', this.#session.link, [this.#ui.locale.online.room.invite]);
  }
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
