import { type Game, historyOf, phaseOf, shotsOf } from '@battleship/engine';
import { useEffect, useState } from 'preact/hooks';
import { replayInSlices } from '../local/kept-games.ts';

/** The game before each shot and after the last, once it is replayed. A salvo's shots share one. */
export function useMoments(game: Game): Game[] | undefined {
  const [replayed, setReplayed] = useState<{ game: Game; moments: Game[] }>();
  useEffect(() => {
    let isWanted = true;
    const { setup, moves } = historyOf(game);
    // The scripted shots are left out, because a second try from one of these moments goes another way.
    const computer = setup.computer && { level: setup.computer.level };
    const moments: Game[] = [];
    void replayInSlices({ setup: { ...setup, computer }, moves }, (moment) => {
      if (phaseOf(moment) === 'placement') return;
      const fired = shotsOf(moment).length;
      while (moments.length < fired) moments.push(moments.at(-1) as Game);
      // A resignation adds no moment, so that the game can be tried again from just before it.
      if (moments.length === fired) moments.push(moment);
    }).then(() => isWanted && setReplayed({ game, moments }));
    return () => {
      isWanted = false;
    };
  }, [game]);
  return replayed?.game === game ? replayed.moments : undefined;
}
