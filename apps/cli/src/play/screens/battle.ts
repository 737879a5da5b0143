import {
  type Coordinate,
  opponentOf,
  PLAYERS,
  type Player,
  turnsOf,
  type View,
} from '@battleship/engine';
import { Cursor } from '../cursor.ts';
import type { Action, BoardPanel, Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { FiringControls } from './firing.ts';
import type { GameUi, Screen } from './screen.ts';

/** Both boards, from when a player's fleet is ready until after the game. */
export class BattleScreen implements Screen {
  readonly #ui: GameUi;
  /** By the board's owner. */
  readonly #cursors: Readonly<Record<Player, Cursor>>;
  #firing: FiringControls | undefined;
  #isLookingAtOwn = false;
  /** A hint that was asked for before the turn came, and where the aim was then. */
  #earlyHint: { readonly at: Coordinate | undefined } | undefined;

  constructor(ui: GameUi) {
    const { rules } = ui.session.view.own;
    this.#ui = ui;
    this.#cursors = { 1: new Cursor(rules), 2: new Cursor(rules) };
  }

  page(): Page {
    const { session, locale } = this.#ui;
    const { player, phase, shots } = this.#view;
    const firing = this.#currentFiring();
    const owners = session.seating.you ? [player, opponentOf(player)] : PLAYERS;
    const lastTurns = turnsOf(shots).slice(-2);
    const look: Action = { keys: ['tab'], run: () => this.#lookAtOtherBoard() };
    const wait: Action = { keys: ['enter'], run: () => this.#refuseOutOfTurn() };
    const hint: Action = { keys: ['!'], label: locale.play.actions.hint, run: () => this.#hint() };
    return {
      boards: owners.map((owner) => {
        const recent = lastTurns.find(([first]) => first.player !== owner)?.map(({ at }) => at);
        return { ...this.#board(owner), recent };
      }),
      log: [
        ...(shots.length === 0 ? locale.memory(session) : []),
        ...lastTurns.map((fired) => {
          const results = fired.map((shot) => locale.shot(shot)).join(', ');
          return `${locale.player(session.seating, fired[0].player).name}: ${results}`;
        }),
        ...(firing?.advice ?? []),
      ],
      prompt: firing
        ? `${locale.player(session.seating, player).turn}. ${firing.prompt}`
        : this.#situation(),
      actions: [
        look,
        ...(firing && !this.#isLookingAtOwn ? firing.actions : [wait]),
        ...(session.givesHints && phase !== 'won' ? [hint] : []),
      ],
    };
  }

  press(key: KeyName): boolean {
    // Typing a cell's name is aiming, wherever the player was looking.
    if (/^[a-z\d]$/i.test(key)) this.#isLookingAtOwn = false;
    return this.#cursor.press(key);
  }

  /** Enter waits for a hint that is on its way, and a typed shot for the computer's answer. */
  defers(key: KeyName): boolean {
    if (key !== 'enter' || this.#view.phase === 'won') return false;
    const firing = this.#currentFiring();
    if (firing) return firing.isWaitingForHint;
    const isTypedAhead = this.#cursor.typed !== '' || this.#earlyHint !== undefined;
    return this.#ui.session.seating.type === 'computer' && isTypedAhead;
  }

  get #view(): View {
    return this.#ui.session.view;
  }

  get #activeOwner(): Player {
    const { player, turn } = this.#view;
    const shooter = this.#ui.session.seating.you ?? turn ?? player;
    return this.#isLookingAtOwn ? shooter : opponentOf(shooter);
  }

  get #cursor(): Cursor {
    return this.#cursors[this.#activeOwner];
  }

  #currentFiring(): FiringControls | undefined {
    const { turn } = this.#ui.session;
    if (turn === this.#firing?.turn) return this.#firing;
    this.#firing =
      turn && new FiringControls(this.#ui, turn, this.#cursors[opponentOf(this.#view.player)]);
    if (this.#firing && this.#earlyHint) {
      void this.#firing.toggleHint(this.#earlyHint.at);
      this.#earlyHint = undefined;
    }
    return this.#firing;
  }

  #hint(): void {
    this.#isLookingAtOwn = false;
    // What was typed before would be fired at in place of the advice.
    const { at } = this.#cursor;
    this.#cursor.moveTo(at);
    if (this.#firing) void this.#firing.toggleHint(at);
    else this.#earlyHint = { at };
  }

  #board(owner: Player): BoardPanel {
    const { session, locale } = this.#ui;
    const { player, own, enemy, enemyShips } = this.#view;
    const [chart, ships] = owner === player ? [own, own.ships] : [enemy, enemyShips];
    const isActive = owner === this.#activeOwner;
    const heading = chart.rules.announce ? locale.play.afloat : locale.play.fleet;
    return {
      title: locale.player(session.seating, owner).waters,
      captions: locale.fleets(chart.afloat).map((fleet) => `${heading}: ${fleet || '–'}`),
      chart,
      ships,
      isActive,
      aim: isActive ? this.#cursor.at : undefined,
      ...(owner !== player && {
        marked: session.targets,
        heat: session.turn?.hint?.probabilities,
      }),
      onClick: (at) => this.#click(owner, at),
    };
  }

  #click(owner: Player, at: Coordinate): void {
    if (owner !== this.#activeOwner) this.#lookAtOtherBoard();
    if (this.#firing && owner !== this.#view.player) this.#firing.click(at);
    else this.#cursor.moveTo(at);
  }

  #lookAtOtherBoard(): void {
    this.#isLookingAtOwn = !this.#isLookingAtOwn;
  }

  /** The aim stays on what was typed, for Enter to fire at once the turn has come. */
  #refuseOutOfTurn(): void {
    const { session, warnIfRefused } = this.#ui;
    this.#cursor.typed = '';
    if (this.#isLookingAtOwn) this.#isLookingAtOwn = false;
    else if (this.#view.phase === 'play')
      warnIfRefused({ code: session.unsent.length > 0 ? 'move-pending' : 'not-your-turn' });
  }

  #situation(): string {
    const { session, locale } = this.#ui;
    const { typed, text } = this.#cursor;
    const situation = locale.situation(session);
    return typed && this.#view.phase !== 'won' ? `${situation} ${text}` : situation;
  }
}
