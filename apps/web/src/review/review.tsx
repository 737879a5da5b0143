import {
  makeSave,
  screenViewOf,
  setupOf,
  shotsOf,
  turnOf,
  unwrap,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { Boards, isWide } from '../battle/boards.tsx';
import { headlineOf } from '../battle/status.tsx';
import { rolesOf } from '../board/roles.ts';
import { ReviewProgress } from '../coach/review-progress.tsx';
import { useHint } from '../coach/use-hint.ts';
import { useReview } from '../coach/use-review.ts';
import type { LocalGame } from '../local/local-game.ts';
import { tryAgain } from '../local/start.ts';
import { goTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Title } from '../ui/title.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { words } from '../words.ts';
import { ScoreSheet } from './score-sheet.tsx';
import { Scrubber } from './scrubber.tsx';
import { Summaries } from './summaries.tsx';
import { Timeline } from './timeline.tsx';
import { useMoments } from './use-moments.ts';
import { Commentary } from './verdict.tsx';

/** A game as a replay, with the coach's review laid on it as soon as that is ready. */
export function Review({ local: { id, game } }: { local: LocalGame }): VNode {
  const { review: text } = words();
  const setup = setupOf(game);
  const roles = rolesOf(setup);
  const moments = useMoments(game);
  const save = useMemo(() => unwrap(makeSave(game)), [game]);
  const reviewing = useReview(id, save);
  const { review } = reviewing;
  const shots = review?.shots ?? shotsOf(game);
  const last = shots.length;

  const [step, setStep] = useState(0);
  const seek = useCallback((to: number) => setStep(Math.min(Math.max(to, 0), last)), [last]);
  const [showsChances, setShowsChances] = useState(false);
  const [moment, next] = [moments?.[step], shots[step]];
  const shooterView = useMemo(() => {
    const shooter = moment && turnOf(moment);
    return shooter && viewOf(moment, shooter);
  }, [moment]);
  const hint = useHint(showsChances ? shooterView : undefined, setup.seed);
  if (!moment) return <Waiting />;

  // What is hidden in the game as it stands is hidden in all of its past.
  const unfinished = setup.computer ? 'own' : 'public';
  const view = screenViewOf(moment, 1, winnerOf(game) ? 'spy' : unfinished);

  return (
    <div class="battle review" data-wide={isWide(setup.rules)}>
      <div class="status">
        <div class="headline">
          <Title>{text.title}</Title>
          <p>{next ? text.shotOf(step + 1, last) : text.fired(step, last)}</p>
        </div>
        <div class="commentary" role="status">
          {next ? (
            <Commentary roles={roles} shot={next} />
          ) : (
            <p class="judgement">{headlineOf(screenViewOf(game, 1), roles)}</p>
          )}
        </div>
      </div>
      <div class="tools commands">
        <Button icon="hint" pressed={showsChances} onClick={() => setShowsChances(!showsChances)}>
          {text.showChances}
        </Button>
        <Button icon="undo" unavailable={!turnOf(moment)} onClick={() => tryAgain(moment)}>
          {text.tryAgain}
        </Button>
        <Button icon="close" onClick={() => goTo('game', id)}>
          <span class="wide-only">{text.back}</span>
        </Button>
      </div>
      <Boards view={view} roles={roles} heat={hint} aim={next && [next.at]} />
      <Timeline roles={roles} shots={shots} reviewed={review?.shots} step={step} onSeek={seek} />
      <Scrubber step={step} last={last} onSeek={seek} />
      <div class="sidebar">
        <section class="card report" aria-labelledby="coach">
          <h2 id="coach">{text.coach}</h2>
          {review ? (
            <Summaries roles={roles} review={review} onSeek={seek} />
          ) : (
            <ReviewProgress label={text.working} of={reviewing} />
          )}
        </section>

        {last > 0 && <ScoreSheet roles={roles} shots={shots} step={step} onSeek={seek} />}
      </div>
    </div>
  );
}
