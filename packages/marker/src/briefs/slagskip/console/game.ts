import type { Launcher } from '@battleship/programs';
import { type Board, commonestOf, type Grid, type Look, UNKNOWN } from './grid.ts';
import type { Answer, Habits, Keyboard } from './keyboard.ts';
import { phrasesIn, typicalOf, wordsOnlyIn } from './wording.ts';

/** What the marker has learnt of a console, which is all that it needs to play there. */
export interface Reading {
  readonly launch: Launcher;
  readonly habits: Habits;
  /** There are several where boards stand side by side. */
  readonly grids: readonly Grid[];
  readonly rows: number;
  readonly columns: number;
  /** What every board showed in cells that nobody had fired at: ships, or only waves. */
  readonly exposed: ReadonlySet<Look>;
  /** The lines that fire at a cell, counted from 0 at the top left. */
  aim(row: number, column: number): string[];
}

/** The one who fires first is 0. */
export type Player = 0 | 1;
export const PLAYERS: readonly Player[] = [0, 1];
export const otherOf = (player: Player): Player => (player === 0 ? 1 : 0);

/** A cell's place on the board, row by row from the top left. */
export type Cell = number;

const RESULTS = ['hit', 'miss'] as const;
export type Result = (typeof RESULTS)[number];

export interface Shot {
  readonly cell: Cell;
  readonly answer: Answer;
  /** What the program printed after it, besides boards. */
  readonly text: string;
  /** Whose turn it should have been, until a board shows the shot and so tells whose it was. */
  player: Player;
  /** How that board first showed it. */
  look: Look | undefined;
}

/** So many shots in a row that no board shows mean that the game is no longer being followed. */
const PATIENCE = 6;
/** With so many shots at random, a player's commonest look is surely that of a miss. */
export const ENOUGH_SHOTS = 20;

/**
 * Follows one game. The fleets are the program's own, and its words are free, so everything is
 * learnt from the boards: a shot belongs to the player on whose board it turns up.
 */
export class Game {
  readonly shots: Shot[] = [];
  readonly cells: readonly Cell[];
  /** What it printed before the first shot, besides boards. */
  opening = '';
  /** For each player, the cells that had one of the reading's `exposed` looks from the start. */
  readonly exposed: [Set<Cell> | undefined, Set<Cell> | undefined] = [undefined, undefined];
  readonly keyboard: Keyboard;
  readonly reading: Reading;
  /** The cells that each player's board has marked. */
  readonly #marked = [new Set<Cell>(), new Set<Cell>()] as const;
  /** The game whose shots were fired at random, and so show what is usual. */
  readonly #sample: Game;
  #missLooks: ReadonlySet<Look | undefined> = new Set();
  #firesAgainAfter: ReadonlySet<Result> = new Set();

  constructor(keyboard: Keyboard, reading: Reading, sample?: Game) {
    this.keyboard = keyboard;
    this.reading = reading;
    this.cells = Array.from({ length: reading.rows * reading.columns }, (_, cell) => cell);
    this.#sample = sample ?? this;
  }

  async open(): Promise<void> {
    this.opening = this.#textOf(await this.keyboard.open());
  }

  /** Whose turn it is. */
  get player(): Player {
    return this.#playerAfter(this.shots.at(-1));
  }

  get shown(): Shot[] {
    return this.shots.filter(({ look }) => look !== undefined);
  }

  /** The shots that a board may yet show: recent ones, and those whose player is still waiting. */
  get pending(): Shot[] {
    const { shots } = this;
    const lastShown = PLAYERS.map((player) =>
      shots.findLastIndex((shot) => shot.player === player && shot.look !== undefined),
    );
    const mayShow = (player: Player, index: number): boolean =>
      index >= shots.length - PATIENCE || index > (lastShown[player] as number);
    return shots.filter(({ player, look }, index) => look === undefined && mayShow(player, index));
  }

  /** Whether the boards have stopped following the shots. */
  get isLost(): boolean {
    const unseen = this.shots.slice(-PATIENCE).filter((shot) => !this.resultOf(shot));
    return unseen.length === PATIENCE;
  }

  /** The cells at which a player may still fire. */
  openTo(player: Player): Cell[] {
    const fired = new Set(this.shotsBy(player).map(({ cell }) => cell));
    return this.cells.filter((cell) => !fired.has(cell) && !this.#marked[player].has(cell));
  }

  shotsBy(player: Player): Shot[] {
    return this.shots.filter((shot) => shot.player === player);
  }

  /** The row and the column. */
  placeOf(cell: Cell): [number, number] {
    return [Math.floor(cell / this.reading.columns), cell % this.reading.columns];
  }

  neighboursOf(cell: Cell, withCorners = false): Cell[] {
    const { rows, columns } = this.reading;
    const [row, column] = this.placeOf(cell);
    return [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].flatMap((across) => {
        const [y, x] = [row + down, column + across];
        const isOnBoard = y >= 0 && y < rows && x >= 0 && x < columns;
        return isOnBoard && (withCorners || down * across === 0) ? y * columns + x : [];
      }),
    );
  }

  /** Types a shot, and leaves it out of the game. That is for one that should be refused. */
  async attempt(row: number, column: number): Promise<Shot> {
    const { player } = this;
    const answer = await this.keyboard.shoot(this.reading.aim(row, column));
    const cell = row * this.reading.columns + column;
    return { cell, answer, text: this.#textOf(answer), player, look: undefined };
  }

  async fire(cell: Cell): Promise<Shot> {
    const shot = await this.attempt(...this.placeOf(cell));
    this.shots.push(shot);
    this.follow(shot.answer);
    return shot;
  }

  /** Looks for the latest shots on the boards of an answer. */
  follow({ lines }: Answer): void {
    for (const grid of this.reading.grids) {
      for (const board of grid.boardsIn(lines)) if (this.#take(board)) grid.learn(board.looks);
    }
    if (this.#sample === this) this.#learnWays();
    const { shots } = this;
    for (const shot of this.pending)
      shot.player = this.#playerAfter(shots[shots.lastIndexOf(shot) - 1]);
  }

  /** As the boards have it. Most of the sea is empty, so the commonest look is that of a miss. */
  resultOf(shot: Shot): Result | undefined {
    if (shot.look === undefined) return this.#isExposed(shot) ? 'hit' : undefined;
    return this.#sample.#missLooks.has(shot.look) ? 'miss' : 'hit';
  }

  shotsThat(result: Result): Shot[] {
    return this.shots.filter((shot) => this.resultOf(shot) === result);
  }

  /** As the words have it, for the last shots of a game, which no board may show. */
  resultTold({ text }: Shot): Result | undefined {
    const textsOf = (result: Result): string[] =>
      this.#sample.shotsThat(result).map((it) => it.text);
    const isTold = (result: Result, other: Result): boolean => {
      const typical = typicalOf(textsOf(result), textsOf(other));
      return phrasesIn(text).some((phrase) => typical.has(phrase));
    };
    if (isTold('hit', 'miss')) return 'hit';
    return isTold('miss', 'hit') ? 'miss' : undefined;
  }

  /** Whether it was answered with a word that no ordinary shot has got. */
  isUnusual({ text }: Shot): boolean {
    const usual = [...this.#sample.shown, ...this.shown].map((shot) => shot.text);
    return wordsOnlyIn([text], usual).length > 0;
  }

  /** Each shot whose player the boards have told, with the next one if they have told that too. */
  get successions(): [Shot, Shot][] {
    return this.shots.flatMap((shot, index) => {
      const next = this.shots[index + 1];
      return shot.look !== undefined && next?.look !== undefined
        ? [[shot, next] as [Shot, Shot]]
        : [];
    });
  }

  /** Whether the same player has mostly fired again after such a result. */
  firesAgainAfter(result: Result): boolean {
    return this.#sample.#firesAgainAfter.has(result);
  }

  #learnWays(): void {
    const looksOf = (shots: readonly Shot[]): Look[] => shots.flatMap(({ look }) => look ?? []);
    // Each player may have colours of their own.
    const each = PLAYERS.map((player) => looksOf(this.shotsBy(player)));
    const samples = [each.flat(), ...each.filter((looks) => looks.length >= ENOUGH_SHOTS)];
    this.#missLooks = new Set(samples.map(commonestOf));

    const leads = { hit: 0, miss: 0 };
    for (const [shot, next] of this.successions) {
      leads[this.resultOf(shot) as Result] += shot.player === next.player ? 1 : -1;
    }
    this.#firesAgainAfter = new Set(RESULTS.filter((result) => leads[result] > 0));
  }

  #playerAfter(shot: Shot | undefined): Player {
    if (!shot) return 0;
    // Had the turn stayed after a hit, that player's board would have come next, and shown it.
    return this.firesAgainAfter(this.resultOf(shot) ?? 'miss') ? shot.player : otherOf(shot.player);
  }

  #isExposed({ player, cell }: Shot): boolean {
    return this.exposed[player]?.has(cell) ?? false;
  }

  /** Says whether it is a player's board: one with that player's marks, and new ones for new shots. */
  #take({ looks }: Board): boolean {
    const isExposed = (cell: Cell): boolean => this.reading.exposed.has(looks[cell] as Look);
    const marks = this.cells.filter((cell) => looks[cell] !== UNKNOWN && !isExposed(cell));
    const { pending } = this;
    const fits = PLAYERS.flatMap((player) => {
      const known = this.#marked[player];
      const fresh = marks.filter((cell) => !known.has(cell));
      if (marks.length - fresh.length < known.size) return [];
      const fired = pending.filter(({ cell }) => fresh.includes(cell));
      const unfired = fresh.filter((cell) => !fired.some((shot) => shot.cell === cell));
      if (unfired.length > 0 && !this.#isSeaRoundShip(unfired, looks)) return [];
      // The other player's last shot may lie in that sea by chance.
      const shots = fired.filter((shot) => unfired.length === 0 || shot.player === player);
      if (fresh.length > 0 && shots.length === 0) return [];
      const surprises = shots.filter((shot) => shot.player !== player).length;
      return { player, fresh, shots, doubt: 2 * fresh.length + surprises };
    });
    const [fit] = fits.sort((a, b) => a.doubt - b.doubt);
    if (!fit) return false;

    const { player, fresh, shots } = fit;
    for (const cell of fresh) this.#marked[player].add(cell);
    for (const shot of shots) Object.assign(shot, { player, look: looks[shot.cell] });
    if (shots.length > 0) this.exposed[player] ??= new Set(this.cells.filter(isExposed));
    return true;
  }

  /** Some programs mark the sea round a ship as missed when it sinks. */
  #isSeaRoundShip(cells: readonly Cell[], looks: readonly Look[]): boolean {
    const sea = looks[cells[0] as Cell];
    const isEarly = this.#sample.shots.length < ENOUGH_SHOTS;
    const hits = this.cells.filter((cell) => looks[cell] !== UNKNOWN && looks[cell] !== sea);
    const beside = new Set(hits.flatMap((cell) => this.neighboursOf(cell, true)));
    const fits = (cell: Cell): boolean => looks[cell] === sea && beside.has(cell);
    return (isEarly || this.#sample.#missLooks.has(sea)) && cells.every(fits);
  }

  #textOf({ lines, stderr }: Answer): string {
    const beside = new Map(
      this.reading.grids.flatMap((grid) =>
        grid
          .boardsIn(lines)
          .flatMap((board) => board.lines.map((line) => [line, grid.textBeside(line)] as const)),
      ),
    );
    return [...lines.map((line) => beside.get(line) ?? line.text), stderr].join('\n');
  }
}
