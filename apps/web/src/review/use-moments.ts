import { type Game, historyOf, phaseOf } from '@battleship/engine';
import { useEffect, useState } from 'preact/hooks';
import { replayInSlices } from '../local/replay.ts';

/** The game before each move of play and after the last, once it is replayed. */
export function useMoments(game: Game): Game[] | undefined {
  const [replayed, setReplayed] = useState<{ game: Game; moments: Game[] }>();
  useEffect(() => {
    let isWanted = true;
    const { setup, moves } = historyOf(game);
    // A second try goes on from a moment, and a script was for the game as it went.
    const computer = setup.computer && { level: setup.computer.level };
    const moments: Game[] = [];
    void replayInSlices({ setup: { ...setup, computer }, moves }, (moment) => {
      if (phaseOf(moment) !== 'placement') moments.push(moment);
    }).then(() => isWanted && setReplayed({ game, moments }));
    return () => {
      isWanted = false;
    };
  }, [game]);
  return replayed?.game === game ? replayed.moments : undefined;
}
