import {
  COMPUTER,
  isComputersTurn,
  phaseOf,
  play,
  setupOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { useEffect, useState } from 'preact/hooks';
import { warn } from '../notices.ts';
import { settings } from '../storage/settings.ts';
import { worker } from '../worker/client.ts';
import { advance, currentGame, isOvertaken, type LocalGame } from './local-game.ts';

/** Long enough to see one shot land before the next. */
const PAUSE_MS = 750;

/**
 * Has the computer move whenever it is its turn. The move depends on the game alone, so after a
 * reload, or in a second tab, it is the same move.
 */
export function useComputer(local: LocalGame): void {
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const { game } = local;
    const { computer, seed } = setupOf(game);
    if (!computer || !isComputersTurn(game)) return undefined;
    let isWanted = true;
    const pause = phaseOf(game) === 'play' && !settings.peek().quick ? PAUSE_MS : 0;
    const thinking = worker.computerMoves(viewOf(game, COMPUTER), computer.level, seed);
    Promise.all([thinking, new Promise((resolve) => setTimeout(resolve, pause))])
      .then(([moves]) => {
        if (!isWanted || currentGame.peek() !== local || isOvertaken(local)) return;
        advance(local, { game: unwrap(play(game, ...moves)) });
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
  }, [local, attempt]);
}
