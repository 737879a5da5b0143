import type { VNode } from 'preact';
import { coachWords } from '../coach/words.ts';
import { opponentName } from '../names.ts';
import { goTo, hrefOf } from '../route.ts';
import { rulesName } from '../rules-text.ts';
import { discard, type StoredGame, storedGames } from '../storage/games.ts';
import { Button } from '../ui/button.tsx';
import { Rose } from '../ui/rose.tsx';
import { Title } from '../ui/title.tsx';

import { words } from '../words.ts';
import { downloadCsv, downloadJson } from './export.ts';
import { Trend, Wins } from './standing.tsx';

/** The logbook: every finished game, and what they add up to. */
export function Logbook(): VNode {
  const { logbook, home } = words();
  const finished = storedGames().games.filter(({ winner }) => winner);
  if (finished.length === 0) {
    return (
      <div class="interlude card">
        <Rose />
        <Title>{logbook.title}</Title>
        <p>{logbook.empty}</p>
        <Button look="primary" onClick={() => goTo('home')}>
          {home.newGame}
        </Button>
      </div>
    );
  }
  const counted = finished.filter(({ level, practice }) => level && !practice);
  const ids = finished.map(({ id }) => id);
  return (
    <div class="logbook">
      <div class="spread">
        <Title>{logbook.title}</Title>
        <div class="tools">
          <Button icon="download" onClick={() => downloadCsv(finished)}>
            {logbook.exportAs('CSV')}
          </Button>
          <Button icon="download" onClick={() => downloadJson(finished)}>
            {logbook.exportAs('JSON')}
          </Button>
          <Button icon="trash" onClick={() => discard(ids, (said) => said.logbook.cleared)}>
            {logbook.clear}
          </Button>
        </div>
      </div>
      <Wins games={counted} />
      <Trend games={counted} />
      <Finished games={finished} />
    </div>
  );
}

function Finished({ games }: { games: readonly StoredGame[] }): VNode {
  return (
    <section aria-labelledby="finished">
      <h2 id="finished">{words().logbook.finished}</h2>
      <ul class="ledger">
        {games.map((stored) => (
          <Line key={stored.id} {...stored} />
        ))}
      </ul>
    </section>
  );
}

function Line(stored: StoredGame): VNode {
  const { id, rules, level, winner = 1, shots, accuracy, practice, updated } = stored;
  const { logbook, home, battle, game, date, percent } = words();
  const outcome = level ? logbook.outcomes[winner] : battle.wins(game.players[winner]);
  const facts = [
    home.shotsFired(shots[0] + shots[1]),
    level && typeof accuracy === 'number' && `${coachWords().accuracy} ${percent(accuracy)}`,
    practice && logbook.practice,
    date(updated),
  ];
  return (
    <li>
      <a href={hrefOf('review', id)}>
        <b>
          <span class="outcome" data-lost={(level && winner === 2) || undefined}>
            {outcome}
          </span>{' '}
          {rulesName(rules)} · {opponentName(level)}
        </b>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </a>
    </li>
  );
}
