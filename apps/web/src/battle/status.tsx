import {
  COMPUTER,
  type Game,
  type PlayedShot,
  type Refusal,
  setupOf,
  shotsOf,
  turnOf,
  winnerOf,
} from '@battleship/engine';
import type { VNode } from 'preact';
import { Title } from '../ui/title.tsx';
import { capitalised, words } from '../words.ts';
import { Flags } from './flags.tsx';
import { Signal } from './moves.tsx';

interface StatusProps {
  game: Game;
  refusal?: Refusal;
  /** The coach's line, which takes the place of the shots while it stands. */
  advice?: string;
}

/** Whose turn it is, and each side's latest shot. A screen reader hears each as it comes. */
export function Status({ game, refusal, advice }: StatusProps): VNode {
  const { battle, reason } = words();
  const shots = shotsOf(game);
  return (
    <div class="status">
      <div class="headline">
        <Title>{headlineOf(game)}</Title>
        {isWonByPerson(game) && <Flags />}
      </div>
      <div class="latest" role="log" aria-label={battle.latest}>
        {shots.length === 0 && <p class="tip">{battle.firstShot}</p>}
        {latestOf(shots).map((shot) => (
          <Signal key={shots.indexOf(shot)} setup={setupOf(game)} shot={shot} />
        ))}
        {advice && (
          <p key={advice} class="aside">
            {advice}
          </p>
        )}
        {refusal && <p class="aside refused">{capitalised(reason(refusal))}.</p>}
        <p key={headlineOf(game)} class="unseen">
          {headlineOf(game)}
        </p>
      </div>
    </div>
  );
}

export function headlineOf(game: Game): string {
  const { battle, game: names } = words();
  const [winner, turn = 1] = [winnerOf(game), turnOf(game)];
  if (!setupOf(game).computer) {
    return winner ? battle.wins(names.players[winner]) : battle.turnOf(names.players[turn]);
  }
  if (winner) return winner === COMPUTER ? battle.computerWins : battle.youWin;
  return turn === COMPUTER ? battle.computerAims : battle.yourTurn;
}

function isWonByPerson(game: Game): boolean {
  const winner = winnerOf(game);
  return winner !== undefined && !(setupOf(game).computer && winner === COMPUTER);
}

/** The last shot, after the other side's last. */
function latestOf(shots: readonly PlayedShot[]): PlayedShot[] {
  const last = shots.at(-1);
  const other = shots.findLast(({ player }) => player !== last?.player);
  return [other, last].filter((shot) => shot !== undefined);
}
