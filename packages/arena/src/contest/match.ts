import {
  endingOf,
  type Game,
  newGame,
  opponentOf,
  PLAYERS,
  type Player,
  play,
  Random,
  type Rules,
  screenViewOf,
  shotsOf,
  turnOf,
  unwrap,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import type { Respondent } from '../entrants/entrant.ts';
import { EntrantPlayer, faultOfRefused } from '../entrants/player.ts';
import { costOf, type Fault, type FaultInGame } from '../entrants/protocol.ts';

/** Everything besides the entrants that a contest's results depend on. */
export interface ContestConditions {
  readonly rules: Rules;
  /** In each match. */
  readonly games: number;
  readonly seed: number;
}

export interface FaultInMatch extends FaultInGame {
  /** What it cost: that game, or that one and all the rest. */
  readonly loses: 'game' | 'match';
}

/** How one entrant fared in a match. */
export interface Score {
  readonly name: string;
  /** Those that are over. */
  games: number;
  wins: number;
  /** Its shots in each game in which it sank the fleet. */
  readonly shots: number[];
  readonly faults: FaultInMatch[];
  /** Whether it ever called a shot. Its opponent may forfeit before it has to. */
  hasFired: boolean;
  /** The last game in which it was Player One, and so fired first. */
  sample?: Game;
  /** Whether it is a hunter, whose shots at a few fleets serve in all its matches. */
  readonly isHunter: boolean;
}

export type Match = readonly [Score, Score];

/** An entrant in one match. */
interface Contestant {
  readonly respondent: Respondent;
  readonly score: Score;
}

/** The first of the two is Player One in games 0, 2, 4 and so on. Both are stopped afterwards. */
export async function playMatch(
  conditions: ContestConditions,
  pair: readonly [Respondent, Respondent],
  onGame: (soFar: Match) => void,
): Promise<Match> {
  const [a, b] = [contestantOf(pair[0]), contestantOf(pair[1])];
  for (let index = 0; index < conditions.games; index++) {
    await playGame(conditions, index, index % 2 === 0 ? { 1: a, 2: b } : { 1: b, 2: a });
    onGame([a.score, b.score]);
  }
  return Promise.all([retire(a), retire(b)]);
}

async function playGame(
  { rules, seed }: ContestConditions,
  index: number,
  seats: Readonly<Record<Player, Contestant>>,
): Promise<void> {
  // Drawn by the names, so that no match depends on who else has entered.
  const purpose = `contest ${seats[1].score.name} ${seats[2].score.name}`;
  const join = (player: Player): EntrantPlayer => {
    const random = new Random(seed, purpose, 2 * index + player);
    // A hunter costs a process for each fleet, so all its matches use the same ones. The seats
    // change after each game, and so two hunters each get both fleets of a pair of games.
    const stock = new Random(seed, 'stock fleet', index - (index % 2) + player);
    const hiding = seats[opponentOf(player)].score.isHunter ? stock : random;
    return new EntrantPlayer(seats[player].respondent, random, hiding);
  };
  const players = { 1: join(1), 2: join(2) };
  const blame = (player: Player, fault: Fault): undefined =>
    void seats[player].score.faults.push({ ...fault, game: index, loses: costOf(fault) });

  /** The game after this player's move, unless it makes none that counts. */
  const advance = async (game: Game, player: Player): Promise<Game | undefined> => {
    const view = viewOf(game, player);
    // One that is out still has a fleet, so that the other must show that it can fire.
    if (isOut(seats[player]) && view.phase === 'play') return undefined;
    const move = isOut(seats[player])
      ? players[player].uniformFleet(view)
      : await players[player].move(view);
    if ('code' in move) return blame(player, move);
    if (move.type === 'fleet') seats[opponentOf(player)].respondent.aimAt?.(move.ships);
    seats[player].score.hasFired ||= view.phase === 'play';
    const next = play(game, move);
    return next.ok ? next.value : blame(player, faultOfRefused(move, next.refusal.code));
  };

  const isContested = !isOut(seats[1]) && !isOut(seats[2]);
  let game = unwrap(newGame({ rules, seed: 0 }));
  for (let player = turnOf(game); player; player = turnOf(game)) {
    game = (await advance(game, player)) ?? unwrap(play(game, { type: 'resign', player }));
  }
  for (const player of PLAYERS.filter((each) => !isOut(seats[each]))) {
    const fault = await players[player].hearEnd(screenViewOf(game, player));
    if (fault) blame(player, fault);
  }
  if (isContested && shotsOf(game).length > 0) seats[1].score.sample = game;
  for (const player of PLAYERS) seats[player].score.games++;
  const winner = winnerOf(game) as Player;
  if (isOut(seats[winner])) return;
  const { score } = seats[winner];
  score.wins++;
  if (endingOf(game) === 'sunk') score.shots.push(viewOf(game, winner).enemy.shots.length);
}

function contestantOf(respondent: Respondent): Contestant {
  const { name, aimAt } = respondent;
  const blank = { games: 0, wins: 0, shots: [], faults: [], hasFired: false };
  return { respondent, score: { name, ...blank, isHunter: aimAt !== undefined } };
}

function isOut({ score }: Contestant): boolean {
  return score.faults.at(-1)?.loses === 'match';
}

async function retire(contestant: Contestant): Promise<Score> {
  const { respondent, score } = contestant;
  await respondent.stop(isOut(contestant));
  // Of two that cannot play at all, neither beats the other by failing later.
  const wins = isOut(contestant) && !score.hasFired ? 0 : score.wins;
  return { ...score, wins };
}
