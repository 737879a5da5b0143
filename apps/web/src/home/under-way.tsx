import type { VNode } from 'preact';
import { opponentName } from '../names.ts';
import { hrefOf } from '../route.ts';
import { rulesName } from '../rules-text.ts';
import { discard, storedGames } from '../storage/games.ts';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';

/** The stored games that are not finished. */
export function UnderWay(): VNode {
  const { home, storage, date } = words();
  const { games, damaged } = storedGames();
  const unfinished = games.filter(({ winner }) => !winner);
  if (unfinished.length + damaged.length === 0) return <p class="under-way tip">{home.openTip}</p>;
  return (
    <section class="under-way" aria-labelledby="under-way">
      <h2 id="under-way">{home.underWay}</h2>
      <ul class="ledger">
        {unfinished.map(({ id, rules, level, shots, content, updated }) => (
          <li key={id}>
            <a href={hrefOf('game', id)}>
              <b>
                {rulesName(rules)} · {opponentName(level)}
              </b>
              <small>
                {typeof content === 'string' ? home.shotsFired(shots[0] + shots[1]) : home.placing}
                {' · '}
                {date(updated)}
              </small>
            </a>
            <Discard id={id} />
          </li>
        ))}
        {damaged.map((id) => (
          <li key={id}>
            <p class="refused">{storage.damagedGame}</p>
            <Discard id={id} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Discard({ id }: { id: string }): VNode {
  return (
    <Button
      look="quiet"
      icon="trash"
      label={words().home.delete}
      onClick={() => discard([id], ({ home }) => home.deleted)}
    />
  );
}
