import { screenViewOf, setupOf, shotsOf, turnOf, winnerOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Boards, isLarge, isWide } from '../battle/boards.tsx';
import { headlineOf } from '../battle/status.tsx';
import { ReviewProgress } from '../coach/review-progress.tsx';
import { useReview } from '../coach/use-review.ts';
import { start } from '../local/start.ts';
import type { StoredSession } from '../local/use-stored-session.ts';
import { goTo } from '../route.ts';
import { onlineIdOf } from '../storage/seats.ts';
import { Button } from '../ui/button.tsx';
import { Waiting } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { ScoreSheet } from './score-sheet.tsx';
import { Scrubber } from './scrubber.tsx';
import { Summaries } from './summaries.tsx';
import { Timeline } from './timeline.tsx';
import { useMoments } from './use-moments.ts';
import { useStep } from './use-step.ts';
import { Commentary } from './verdict.tsx';

/** A game as a replay, with the coach's review laid on it as soon as that is ready. */
export function ReviewScreen({ id, session }: StoredSession): VNode {
  const { review: text } = words();
  const { game, seating } = observed(session);
  const setup = setupOf(game);
  const moments = useMoments(game);
  const save = useMemo(() => session.save, [game]);
  const reviewing = useReview(id, save);
  const { review } = reviewing;
  const shots = review?.shots ?? shotsOf(game);
  const last = shots.length;
  const { step, showsChances, isPlaying, togglePlaying, seek, seekAndShow, toggleChances } =
    useStep(id, last);
  const moment = moments?.[step];
  if (!moment) return <Waiting />;

  // What is hidden in the game as it stands is hidden in all of its past.
  const unfinished = setup.computer ? 'own' : 'public';
  const view = screenViewOf(moment, seating.you ?? 1, winnerOf(game) ? 'spy' : unfinished);
  const next = shots[step];
  const [first, final] = [moments.indexOf(moment), moments.lastIndexOf(moment)];
  const ending = screenViewOf(game, 1);
  // A second try is played with the same fleets, and shows them at its end.
  const canTryAgain = setup.computer !== undefined || ending.winner !== undefined;
  const onlineId = onlineIdOf(id);

  return (
    <div
      class="battle review"
      data-wide={isWide(setup.rules)}
      data-large={isLarge(setup.rules) || undefined}
    >
      <div class="status">
        <div class="headline">
          <Title>{text.title}</Title>
          <p>
            {next ? words().session.shotOf(step + 1, last) : text.fired(step, last)}
            {final > first && ` · ${text.ofSalvo(step - first + 1, final - first + 1)}`}
          </p>
        </div>
        <div class="commentary">
          <div role="status">
            {next && <Commentary seating={seating} shot={next} />}
            {!next && <p class="judgement">{headlineOf(ending, seating)}</p>}
            {!next && ending.resigned && <p>{words().ending(seating, ending)}</p>}
          </div>
          {!review && <ReviewProgress label={text.working} of={reviewing} />}
        </div>
      </div>
      <div class="tools commands">
        <Button icon="hint" pressed={showsChances} unavailable={!review} onClick={toggleChances}>
          {text.showChances}
        </Button>
        {canTryAgain && (
          <Button
            icon="undo"
            unavailable={!turnOf(moment)}
            onClick={() => start(() => moment, { practice: true, memory: session.memory })}
          >
            {text.tryAgain}
          </Button>
        )}
        <Button
          icon="close"
          label={text.back}
          onClick={() => (onlineId ? goTo('online', onlineId) : goTo('game', id))}
        >
          <span class="wide-only">{text.back}</span>
        </Button>
      </div>
      <Boards
        view={view}
        seating={seating}
        heat={showsChances ? review?.shots[step] : undefined}
        aim={next && [next.at]}
      />
      <Timeline
        seating={seating}
        shots={shots}
        reviewed={review?.shots}
        step={step}
        onSeek={seek}
      />
      <Scrubber {...{ step, last, isPlaying }} onSeek={seekAndShow} onPlay={togglePlaying} />
      <div class="sidebar">
        {review && (
          <section class="card report" aria-labelledby="coach">
            <h2 id="coach">{text.coach}</h2>
            <Summaries seating={seating} review={review} onSeek={seekAndShow} />
            {!canTryAgain && <p class="tip">{text.tryAgainLater}</p>}
          </section>
        )}
        {last > 0 && (
          <ScoreSheet
            seating={seating}
            shots={shots}
            step={step}
            onSeek={seek}
            onChoose={seekAndShow}
          />
        )}
      </div>
    </div>
  );
}
