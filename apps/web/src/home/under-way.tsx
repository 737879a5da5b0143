import { isListed, type Seat } from '@battleship/session';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { DamagedRow, GameRow, StoredRow } from '../logbook/game-row.tsx';
import { hrefOf } from '../route.ts';
import { rulesName } from '../rules-text.ts';
import { storedGames } from '../storage/games.ts';
import { storedSeats, unlist } from '../storage/seats.ts';
import { words } from '../words.ts';

/** The games that are not finished. Those online come first, since somebody may be waiting. */
export function UnderWay(): VNode {
  const { home } = words();
  const { games, damaged } = storedGames();
  useEffect(() => {
    const update = async (): Promise<void> => {
      if (document.hidden || storedSeats().length === 0) return;
      await (await import('../online/games.ts')).updateListedGames();
    };
    void update();
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  const rows = [
    ...storedSeats()
      .filter(isListed)
      .map((game) => <OnlineRow key={game.id} {...game} />),
    ...games
      .filter(({ winner }) => !winner)
      .map((game) => <StoredRow key={game.id} game={game} href={hrefOf('game', game.id)} />),
    ...damaged.map((id) => <DamagedRow key={id} id={id} />),
  ];
  if (rows.length === 0) return <p class="under-way tip">{home.openTip}</p>;
  return (
    <section class="under-way" aria-labelledby="under-way">
      <h2 id="under-way">{home.underWay}</h2>
      <ul class="game-list">{rows}</ul>
    </section>
  );
}

function OnlineRow({ id, rules, status, shots, updated }: Seat): VNode {
  const { online, home, date } = words();
  return (
    <GameRow
      href={hrefOf('online', id)}
      facts={[online.statuses[status], shots > 0 && home.shotsFired(shots), date(updated)]}
      onDelete={() => unlist(id, (said) => said.online.unlisted)}
    >
      {rules && rulesName(rules)} · {online.opponent}
    </GameRow>
  );
}
