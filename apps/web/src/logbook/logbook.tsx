import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ReviewProgress } from '../coach/review-progress.tsx';
import { useReview } from '../coach/use-review.ts';
import { FileButton } from '../open/file-button.tsx';
import { downloadCsv, downloadJson } from '../open/logbook-file.ts';
import { goTo, hrefOf } from '../route.ts';
import { deleteGames, type ListedGame, storedEndingOf, storedGames } from '../storage/games.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { StoredRow } from './game-row.tsx';
import { Trend, Wins } from './standing.tsx';

const EXPORTS = { CSV: downloadCsv, JSON: downloadJson };
type Format = keyof typeof EXPORTS;

/** The trend shows this many of the latest games. */
const TREND_LENGTH = 30;

/** Every finished game, and what they add up to. */
export function Logbook(): VNode {
  const { logbook, home } = words();
  const finished = storedGames().games.filter(({ winner }) => winner);
  if (finished.length > 0) return <Results finished={finished} />;
  return (
    <MessageScreen title={logbook.title}>
      <p>{logbook.empty}</p>
      <Button look="primary" onClick={() => goTo('home')}>
        {home.newGame}
      </Button>
      <FileButton>{logbook.import}</FileButton>
    </MessageScreen>
  );
}

function Results({ finished }: { finished: readonly ListedGame[] }): VNode {
  const { logbook } = words();
  const counted = finished.filter(({ level, practice, opened }) => level && !practice && !opened);
  const latest = counted.slice(0, TREND_LENGTH);

  // Games without an accuracy are reviewed one after another, and an export waits for them all.
  const [exporting, setExporting] = useState<Format>();
  const waiting = (exporting ? finished : latest).filter(({ accuracy }) => accuracy === undefined);
  const reviewing = useReview(waiting[0]?.id, waiting[0] && String(waiting[0].content));
  useEffect(() => {
    if (!exporting) return;
    if (waiting.length === 0) void EXPORTS[exporting](finished);
    if (reviewing.isCancelled || waiting.length === 0) setExporting(undefined);
  });
  const exportAs = (format: Format): void => {
    reviewing.setCancelled(false);
    setExporting(format);
  };
  const progress = exporting ? logbook.exportWaits : logbook.reviewing;

  return (
    <div class="logbook">
      <div class="spread">
        <Title>{logbook.title}</Title>
        <div class="tools">
          {(['CSV', 'JSON'] as const).map((format) => (
            <Button key={format} icon="download" onClick={() => exportAs(format)}>
              {logbook.exportAs(format)}
            </Button>
          ))}
          <FileButton>{logbook.import}</FileButton>
          <Confirm
            icon="trash"
            question={logbook.clearQuestion}
            detail={logbook.clearDetail(finished.length)}
            onConfirm={() =>
              deleteGames(
                finished.map(({ id }) => id),
                (said) => said.logbook.cleared,
              )
            }
          >
            {logbook.clear}
          </Confirm>
        </div>
      </div>
      {waiting.length > 0 && <ReviewProgress label={progress(waiting.length)} of={reviewing} />}
      {counted.length > 0 && (
        <>
          <Wins games={counted} />
          <Trend games={latest} />
        </>
      )}
      <section aria-labelledby="finished">
        <h2 id="finished">{logbook.finished}</h2>
        <ul class="game-list">
          {finished.map((game) => (
            <FinishedRow key={game.id} game={game} />
          ))}
        </ul>
      </section>
    </div>
  );
}

function FinishedRow({ game }: { game: ListedGame }): VNode {
  const { id, level, seat, winner = 1, accuracy } = game;
  const { logbook, percent } = words();
  const you = seat ?? (level ? 1 : undefined);
  const ending = storedEndingOf(game);
  const outcome = you && (winner === you ? 'won' : 'lost');
  return (
    <StoredRow
      game={game}
      href={hrefOf('review', id)}
      badge={
        <span class="outcome" data-outcome={outcome}>
          {outcome
            ? logbook.outcomes[outcome]
            : logbook.wonBy(game.names?.[winner] ?? words().game.players[winner])}
        </span>
      }
      notes={[
        ending !== 'sunk' && logbook.endings[ending],
        you && typeof accuracy === 'number' && `${words().coach.accuracy} ${percent(accuracy)}`,
      ]}
    />
  );
}
