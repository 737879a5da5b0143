import {
  type Coordinate,
  indexOf,
  opponentOf,
  PLAYERS,
  type Player,
  turnsOf,
  type View,
} from '@battleship/engine';
import { Cursor, cellName } from '../cursor.ts';
import type { Action, BoardPanel, Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { hasOwnSide } from '../wording.ts';
import type { Context, Screen } from './screen.ts';
import { Turn } from './turn.ts';

/** Both boards, from when a player's fleet is ready until after the game. */
export class BattleScreen implements Screen {
  readonly #context: Context;
  /** By the board's owner. */
  readonly #cursors: Readonly<Record<Player, Cursor>>;
  #turn: Turn | undefined;
  #isLookingAtOwn = false;
  /** A hint that was asked for before the turn came. */
  #isHintWanted = false;

  constructor(context: Context) {
    const { rules } = context.game.view.own;
    this.#context = context;
    this.#cursors = { 1: new Cursor(rules), 2: new Cursor(rules) };
  }

  page(): Page {
    const { game, wording } = this.#context;
    const { player, phase, shots } = this.#view;
    const turn = this.#currentTurn();
    const owners = hasOwnSide(game.seating) ? [player, opponentOf(player)] : PLAYERS;
    const lastTurns = turnsOf(shots).slice(-2);
    const look: Action = { keys: ['tab'], run: () => this.#lookAtOtherBoard() };
    const wait: Action = { keys: ['enter'], run: () => this.#refuseOutOfTurn() };
    const hint: Action = { keys: ['!'], label: wording.play.actions.hint, run: () => this.#hint() };
    return {
      boards: owners.map((owner) => {
        const recent = lastTurns.find(([first]) => first.player !== owner)?.map(({ at }) => at);
        return { ...this.#board(owner), recent };
      }),
      log: [
        ...lastTurns.map((fired) => {
          const results = fired.map((shot) => wording.shot(shot)).join(', ');
          return `${wording.player(game, fired[0].player)}: ${results}`;
        }),
        ...(turn?.advice ?? []),
      ],
      prompt: turn ? this.#promptFor(turn) : this.#situation(),
      actions: [
        look,
        ...(turn && !this.#isLookingAtOwn ? turn.actions : [wait]),
        ...(game.hint && phase !== 'won' ? [hint] : []),
      ],
    };
  }

  press(key: KeyName): boolean {
    // Typing a cell's name is aiming, wherever the player was looking.
    if (/^[a-z\d]$/i.test(key)) this.#isLookingAtOwn = false;
    return this.#cursors[this.#activeOwner].press(key);
  }

  /** A shot that is typed ahead of the computer's answer is fired when the turn comes back. */
  defers(key: KeyName): boolean {
    const { phase, turn, player } = this.#view;
    const isWaiting =
      this.#context.game.seating.type === 'computer' && phase !== 'won' && turn !== player;
    return isWaiting && key === 'enter' && this.#cursors[this.#activeOwner].typed !== '';
  }

  get #view(): View {
    return this.#context.game.view;
  }

  get #activeOwner(): Player {
    const { player, turn } = this.#view;
    const shooter = hasOwnSide(this.#context.game.seating) ? player : (turn ?? player);
    return this.#isLookingAtOwn ? shooter : opponentOf(shooter);
  }

  /** The turn, if it belongs to whoever is at the keyboard. Marks and a hint last as long as it. */
  #currentTurn(): Turn | undefined {
    const { phase, turn, player, shots } = this.#view;
    if (phase !== 'play' || turn !== player || this.#context.game.seating.type === 'watcher') {
      this.#turn = undefined;
    } else if (this.#turn?.shotsBefore !== shots.length) {
      this.#turn = new Turn(this.#context, this.#cursors[opponentOf(player)]);
      if (this.#isHintWanted) void this.#turn.toggleHint();
      this.#isHintWanted = false;
    }
    return this.#turn;
  }

  #hint(): void {
    this.#isLookingAtOwn = false;
    if (this.#turn) void this.#turn.toggleHint();
    else this.#isHintWanted = true;
  }

  #board(owner: Player): BoardPanel {
    const { game, wording } = this.#context;
    const { player, own, enemy, enemyShips } = this.#view;
    const [chart, ships] = owner === player ? [own, own.ships] : [enemy, enemyShips];
    const turn = owner === player ? undefined : this.#turn;
    const isActive = owner === this.#activeOwner;
    const heading = chart.rules.announce ? wording.play.afloat : wording.play.fleet;
    return {
      title: wording.waters(game, owner),
      captions: wording.fleets(chart.afloat).map((fleet) => `${heading}: ${fleet || '–'}`),
      chart,
      ships,
      isActive,
      aim: isActive ? this.#cursors[owner].at : undefined,
      marked: turn?.marked,
      heat: turn?.heat,
      onClick: (at) => this.#click(owner, at, turn),
    };
  }

  #click(owner: Player, at: Coordinate, turn: Turn | undefined): void {
    if (owner !== this.#activeOwner) this.#lookAtOtherBoard();
    if (turn) turn.click(at);
    else this.#cursors[owner].moveTo(at);
  }

  #lookAtOtherBoard(): void {
    this.#isLookingAtOwn = !this.#isLookingAtOwn;
  }

  /** The aim stays on what was typed, for Enter to fire at once the turn has come. */
  #refuseOutOfTurn(): void {
    const { warn, wording } = this.#context;
    this.#cursors[this.#activeOwner].typed = '';
    if (this.#isLookingAtOwn) this.#isLookingAtOwn = false;
    else if (this.#view.phase === 'play') warn(wording.refusal({ code: 'not-your-turn' }));
  }

  #promptFor({ marked, heat }: Turn): string {
    const { game, wording } = this.#context;
    const { yourTurn, turnOf, fireAt, toMark, allMarked } = wording.play;
    const { player, shotsDue, enemy } = this.#view;
    const { text, at, typed } = this.#cursors[opponentOf(player)];
    const whose = hasOwnSide(game.seating) ? yourTurn : turnOf(wording.player(game, player));
    const chance = at && heat?.[indexOf(enemy.rules, at)];
    const aim = chance === undefined ? text : `${text} (${wording.chance(chance)})`;
    if (shotsDue === 1) return `${whose} ${fireAt} ${aim}`;
    if (marked.length < shotsDue || typed)
      return `${whose} ${toMark(shotsDue - marked.length, shotsDue)} ${aim}`;
    return `${whose} ${allMarked} ${marked.map(cellName).join(', ')}`;
  }

  #situation(): string {
    const { game, wording } = this.#context;
    const { phase, turn } = this.#view;
    const { notJoined, stillPlacing, thinking, turnOf } = wording.play;
    if (phase === 'won') return wording.outcome(game);
    const { typed, text } = this.#cursors[this.#activeOwner];
    const typing = typed ? ` ${text}` : '';
    if (game.seating.type === 'computer') return thinking + typing;
    if (game.seating.type === 'online' && !game.seating.isJoined) return notJoined;
    return (phase === 'play' && turn ? turnOf(wording.player(game, turn)) : stillPlacing) + typing;
  }
}
