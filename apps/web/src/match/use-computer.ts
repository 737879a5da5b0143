import {
  COMPUTER,
  type Game,
  isComputersTurn,
  type Move,
  phaseOf,
  play,
  setupOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { useEffect, useState } from 'preact/hooks';
import { warn } from '../notices.ts';
import { settings } from '../storage/settings.ts';
import { crew } from '../worker/crew.ts';
import { advance, isOvertaken, type Match, match } from './match.ts';

/** Long enough to see one shot land before the next. */
const PAUSE_MS = 750;

/**
 * Has the computer move whenever it is its turn. The move depends on the game alone, so after a
 * reload, or in a second tab, it is the same move.
 */
export function useComputer(current: Match): void {
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!isComputersTurn(current.game)) return undefined;
    let isWanted = true;
    const pause = phaseOf(current.game) === 'play' && !settings.peek().quick ? PAUSE_MS : 0;
    Promise.all([movesOf(current.game), new Promise((resolve) => setTimeout(resolve, pause))])
      .then(([moves]) => {
        if (!isWanted || match.peek() !== current || isOvertaken(current)) return;
        advance(current, { game: unwrap(play(current.game, ...moves)) });
      })
      .catch(() => {
        const retry = (): void => setAttempt(attempt + 1);
        warn(({ shell }) => shell.computerFailed, {
          label: ({ shell }) => shell.retry,
          run: retry,
        });
      });
    return () => {
      isWanted = false;
    };
  }, [current, attempt]);
}

async function movesOf(game: Game): Promise<Move[]> {
  const { rules, computer, seed } = setupOf(game);
  if (!computer) return [];
  const player = COMPUTER;
  if (phaseOf(game) === 'play') {
    const at = await crew.shoot(computer.level, viewOf(game, player), seed);
    return [{ type: 'fire', player, at }];
  }
  const ships = await crew.hide(computer.level, rules, seed);
  return [
    { type: 'arrange', player, ships },
    { type: 'ready', player },
  ];
}
