import { describePlace } from '@battleship/messages';
import { MAX_NAME, type OnlineRefusal, parseName, type Room, rankOf } from '@battleship/online';
import type { RoomActions, RoomSession, RowActions } from '@battleship/session/online';
import { tableOf } from '../../io/text.ts';
import { type OpenRoom, openOnline } from '../games/open-game.ts';
import { Menu } from '../menu.ts';
import { type Action, type NoticeLine, type Page, warning } from '../page.ts';
import { TextField } from '../text-field.ts';
import { closing, linkScreen, nameScreen, question } from './overlays.ts';
import type { MainScreen, Screen, Ui } from './screen.ts';

type Act = () => Promise<OnlineRefusal | undefined>;

/** A room's standings and games, with the keys of a member and of the host. */
export class RoomScreen implements MainScreen {
  readonly #ui: Ui;
  readonly #session: RoomSession;
  readonly #members = new Menu(
    () => this.#room.members,
    ({ name, gone }) => `${name} ${gone}`,
  );
  readonly #games = new Menu(
    () => this.#room.games,
    ({ id }) => id,
  );
  #isAtGames = false;

  constructor(ui: Ui, { visit: session, onlyWatches, hasLapsed }: OpenRoom) {
    this.#ui = ui;
    this.#session = session;
    let followed: string | undefined;
    const follow = (): void => {
      const { next } = session;
      if (next && next.id !== followed) this.#openGame(next.id);
      followed = next?.id;
      ui.refresh();
    };
    session.subscribe(follow);
    if (hasLapsed) ui.tell(ui.locale.online.room.lapsed);
    const { isHost, isHandedOver, members, status } = this.#room;
    const { join } = session.actions;
    if (!join || status !== 'visitor' || isHandedOver || session.handover || onlyWatches) return;
    if (!isHost) ui.open(this.#joinScreen(join));
    else if (members.length === 0) ui.open(this.#linkScreen());
  }

  get header(): string {
    const { locale } = this.#ui;
    const { title = locale.online.room.untitled, rules, turnSeconds } = this.#room;
    return [title, locale.rulesName(rules), ...locale.turnLimit(turnSeconds)].join(' · ');
  }

  get notice(): NoticeLine | undefined {
    const { locale } = this.#ui;
    const { state, offer } = this.#session;
    const fault = locale.outage(state) ?? (offer?.ok === false && locale.refusal(offer.refusal));
    return fault ? warning(fault) : undefined;
  }

  get farewell(): string[] {
    const { back, csv } = this.#ui.locale.online.room;
    const { link, csvUrl } = this.#session;
    return [`${back}: battleship play "${link}"`, `${csv}: ${csvUrl}`];
  }

  page(): Page {
    const words = this.#ui.locale.online.room;
    const { offer, status } = this.#session;
    const [standings, games] = [this.#standings(), this.#gamesUnderWay()];
    const offered = offer?.ok && [
      words.handOver.question,
      offer.value.name && words.youAre(offer.value.name),
      offer.value.host && words.handOver.host,
    ];
    return {
      // The list that has the pointer comes first, since a long one hides what follows it.
      text: this.#isAtGames ? [...games, '', ...standings] : [...standings, '', ...games],
      prompt: offered
        ? offered.filter(Boolean).join(' ')
        : describePlace(words, this.#room, status),
      actions: [...this.#playing(), ...this.#browsing(), ...this.#changing()].filter(
        (action) => action !== undefined,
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
    const { standings, columns, noMembers, gone } = this.#ui.locale.online.room;
    const { members } = this.#room;
    const rows = members.map((member) => [
      `${rankOf(member, members)}`,
      member.gone ? `${member.name} (${gone[member.gone]})` : member.name,
      `${member.wins}`,
      `${member.losses}`,
    ]);
    if (rows.length === 0) return [standings, `  ${noMembers}`];
    const [heading, ...lines] = tableOf(
      [['#', columns.name, columns.wins, columns.losses], ...rows],
      'rlrr',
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

  #playing(): (Action | undefined)[] {
    const { locale, open } = this.#ui;
    const { online } = locale;
    const { takeOver, stop, play, join } = this.#session.actions;
    const { game } = this.#room;
    if (takeOver) return [this.#doing('enter', online.handOver.accept, takeOver)];
    if (game)
      return [
        { keys: ['enter'], label: locale.play.actions.resume, run: () => this.#openGame(game) },
      ];
    return [
      stop && this.#doing('escape', online.room.stopSeeking, stop),
      play && this.#doing('enter', online.room.play, play),
      join && { keys: ['enter'], label: online.join, run: () => open(this.#joinScreen(join)) },
    ];
  }

  #browsing(): (Action | undefined)[] {
    const { locale, open } = this.#ui;
    const { otherList, invite } = locale.play.actions;
    const game = this.#isAtGames ? this.#games.chosen : undefined;
    const turnTo = (): void => {
      this.#isAtGames = !this.#isAtGames;
    };
    return [
      (this.#isAtGames ? this.#games : this.#members).action,
      game && { keys: [' '], label: locale.online.watch, run: () => this.#openGame(game.id) },
      { keys: ['tab'], label: otherList, run: turnTo },
      { keys: ['@'], label: invite, run: () => open(this.#linkScreen()) },
    ];
  }

  #changing(): (Action | undefined)[] {
    const { locale, open } = this.#ui;
    const words = locale.online.room;
    const { endGame, handOver, leave, close } = this.#session.actions;
    const game = this.#isAtGames ? this.#games.chosen : undefined;
    const chosen = this.#isAtGames ? undefined : this.#members.chosen;
    const { isHost, you, members } = this.#room;
    // A member can change only their own row, so they need not find it first.
    const member = isHost ? chosen : members.find(({ name, gone }) => name === you && !gone);
    const { rename, remove } = member ? this.#session.actionsOn(member) : {};
    const name = member?.name ?? '';
    const leaving = this.#room.game
      ? `${words.leaveQuestion} ${words.leaveGame}`
      : words.leaveQuestion;
    return [
      remove && this.#asking('-', words.remove, words.removeQuestion(name), remove),
      game &&
        endGame &&
        this.#asking('-', words.endGame, words.endQuestion(...game.names), () => endGame(game.id)),
      rename && {
        keys: ['='],
        label: words.rename,
        run: () => open(this.#renameScreen(name, rename)),
      },
      handOver && this.#doing('>', words.otherDevice, () => this.#handOver(handOver)),
      leave && this.#asking('<', words.leave, leaving, leave),
      close && this.#asking('ctrl-r', words.close, words.closeQuestion, close),
    ];
  }

  #doing(key: string, label: string, act: Act): Action {
    return { keys: [key], label, run: () => void act().then(this.#ui.warnIfRefused) };
  }

  #asking(key: string, label: string, prompt: string, act: Act): Action {
    const { run } = this.#doing(key, label, act);
    const ask = (): void => this.#ui.open(question(this.#ui, this, prompt, label, () => run(key)));
    return { keys: [key], label, run: ask };
  }

  async #handOver(handOver: Required<RoomActions>['handOver']): Promise<OnlineRefusal | undefined> {
    const { locale, open, refresh } = this.#ui;
    const link = await handOver();
    if (!link.ok) return link.refusal;
    const text = [locale.online.handOver.title, '', locale.online.room.handOver.help];
    open(linkScreen(this.#ui, '>', link.value, text));
    refresh();
    return undefined;
  }

  #openGame(id: string): void {
    const { device, goTo } = this.#ui;
    goTo(() => openOnline(device, this.#session.enter(id)));
  }

  #joinScreen(join: Required<RoomActions>['join']): Screen {
    const text = [this.#ui.locale.rules(this.#room.rules)];
    return nameScreen(this.#ui, text, join, { isRequired: true });
  }

  #renameScreen(name: string, rename: Required<RowActions>['rename']): Screen {
    const { locale, open, tell, warnIfRefused, refresh } = this.#ui;
    const { room: words, badName } = locale.online;
    const field = new TextField(name);
    const submit = async (): Promise<void> => {
      const to = parseName(field.text);
      if (!to) return tell(badName(MAX_NAME));
      const refusal = await rename(to);
      if (refusal?.code !== 'name-taken') open(undefined);
      warnIfRefused(refusal);
      refresh();
    };
    const actions = [
      { keys: ['enter'], label: words.rename, run: () => void submit() },
      closing(this.#ui, locale.play.actions.back, 'escape'),
    ];
    return {
      page: () => ({
        text: this.#standings(),
        prompt: `${words.newName}: ${field.text}_`,
        actions,
      }),
      press: (key) => field.press(key),
    };
  }

  #linkScreen(): Screen {
    return linkScreen(this.#ui, '@', this.#session.link, [this.#ui.locale.online.room.invite]);
  }
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
