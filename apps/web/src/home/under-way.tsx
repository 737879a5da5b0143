import type { VNode } from 'preact';
import { DamagedRow, StoredRow } from '../logbook/game-row.tsx';
import { hrefOf } from '../route.ts';
import { storedGames } from '../storage/games.ts';
import { words } from '../words.ts';

/** The games on this device that are not finished. */
export function UnderWay(): VNode {
  const { home } = words();
  const { games, damaged } = storedGames();
  const rows = [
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
