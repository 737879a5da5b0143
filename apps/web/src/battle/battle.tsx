import { type Game, opponentOf, type Player, setupOf, shotsOf, turnOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Advice, adviceLine } from '../coach/advice.tsx';
import { useHint } from '../coach/use-hint.ts';
import type { Match } from '../match/match.ts';
import { rematch } from '../match/start.ts';
import { opponentName, rulesLine } from '../names.ts';
import { goTo } from '../route.ts';
import { copyLink, downloadSave } from '../saves/export.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';
import { Front, isInSight, isWide } from './front.tsx';
import { Moves } from './moves.tsx';
import { Report } from './report.tsx';
import { playSound } from './sound.ts';
import { Status } from './status.tsx';
import { useFiring } from './use-firing.ts';

/** The game from the first shot to the last, and its outcome. */
export function Battle({ match }: { match: Match }): VNode {
  const { battle, saves, review } = words();
  const { game } = match;
  const setup = setupOf(game);
  const turn = turnOf(game);
  const { markEmpty } = settings.value;
  const { holder, gunner, refusal, fire } = useFiring(match);
  const [isSpying, setSpying] = useState(false);
  // A hint is for one position, so the next shot puts it away.
  const [hinted, setHinted] = useState<Game>();
  const wantsHint = hinted === game;
  const hint = useHint(wantsHint ? game : undefined);
  useSound(game);

  const front = (owner: Player): VNode => {
    const isShown = isInSight(game, owner);
    return (
      <Front
        game={game}
        owner={owner}
        isRevealed={isShown || isSpying}
        isTarget={turn === opponentOf(owner)}
        marksEmpty={markEmpty && !isShown}
        heat={turn === opponentOf(owner) ? hint : undefined}
        onFire={gunner === opponentOf(owner) ? fire : undefined}
      />
    );
  };

  return (
    <div class="battle" data-holder={holder} data-wide={isWide(setup.rules)}>
      <Status
        game={game}
        refusal={refusal}
        advice={wantsHint ? adviceLine(setup.rules, hint) : undefined}
      />
      <div class="tools commands">
        {turn ? (
          <>
            <Button
              icon="hint"
              pressed={wantsHint}
              unavailable={!gunner}
              onClick={() => setHinted(wantsHint ? undefined : game)}
            >
              {review.hint}
            </Button>
            <Button
              icon="empty"
              pressed={markEmpty}
              onClick={() => changeSettings({ markEmpty: !markEmpty })}
            >
              {battle.markEmpty}
            </Button>
            {setup.computer && (
              <Button icon="spy" pressed={isSpying} onClick={() => setSpying(!isSpying)}>
                {battle.spy}
              </Button>
            )}
          </>
        ) : (
          <>
            <Button look="primary" icon="rotate" onClick={() => rematch(game)}>
              {battle.rematch}
            </Button>
            <Button icon="chart" onClick={() => goTo('review', match.id)}>
              {review.title}
            </Button>
            <Button onClick={() => goTo('home')}>{words().home.newGame}</Button>
          </>
        )}
      </div>
      {front(2)}
      {front(1)}
      <div class="margin">
        {hint && <Advice board={setup.rules} hint={hint} />}
        {!turn && <Report game={game} />}
        <Moves setup={setup} shots={shotsOf(game)} />
      </div>
      <div class="colophon">
        <p class="tip">
          <b>{opponentName(setup.computer?.level ?? null)}</b> · {rulesLine(setup.rules)}
        </p>
        <div class="tools">
          {turn && (
            <Button look="quiet" icon="chart" onClick={() => goTo('review', match.id)}>
              {review.title}
            </Button>
          )}
          <Button look="quiet" icon="download" onClick={() => downloadSave(game)}>
            {saves.download}
          </Button>
          <Button look="quiet" icon="link" onClick={() => copyLink(game)}>
            {saves.copyLink}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Sounds the shots that are fired while the screen is open. */
function useSound(game: Game): void {
  const last = shotsOf(game).at(-1);
  const heard = useRef(last);
  useEffect(() => {
    if (last && last !== heard.current && settings.peek().sound) playSound(last.result);
    heard.current = last;
  }, [last]);
}
