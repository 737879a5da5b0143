import type { Session } from '@battleship/session';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusGrid } from '../board/cursor.ts';
import { Advice, adviceLine } from '../coach/advice.tsx';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { observed } from '../ui/observed.ts';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { words } from '../words.ts';
import { Boards, isLarge, isWide } from './boards.tsx';
import { Moves } from './moves.tsx';
import { Report } from './report.tsx';
import { SalvoButton } from './salvo-button.tsx';
import { useSound } from './sound.ts';
import { Status } from './status.tsx';
import { useFiring } from './use-firing.ts';

interface BattleProps {
  session: Session;
  /** Buttons that follow Hint and Mark empty, and stand alone once the game is won. */
  actions?: ComponentChildren;
  /** A line under the heading. */
  notice?: ComponentChildren;
  footer?: ComponentChildren;
}

/** The game from the first shot to the last, and its outcome. */
export function Battle({ session, actions, notice, footer }: BattleProps): VNode {
  const { battle, hint: hintWords } = words().screens;
  const { view, seating, turn, givesHints } = observed(session);
  const { shots, winner, shotsDue } = view;
  const { rules } = view.enemy;
  const { markEmpty, sound } = settings.value;
  const { wantsHint = false, hint } = turn ?? {};
  const firing = useFiring(session);
  const { viewer, canFire, marked } = firing;
  const isWatching = seating.type === 'online' && !seating.you;
  useSound(shots, sound);

  const area = useRef<HTMLDivElement>(null);
  const target = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Two people share the keys, so the focus crosses to the board that is fired at next.
    if (document.activeElement?.matches('[role=gridcell]:focus-visible')) focusGrid(target.current);
    guardAgainstDoubleTap();
  }, [viewer, winner]);
  const fireSalvo = (): void => {
    if (!canFire || !turn?.isAllMarked) return;
    if (document.activeElement?.matches(':focus-visible')) focusGrid(target.current);
    firing.fireMarked();
  };
  useShortcuts(area, { f: fireSalvo });

  return (
    <div
      ref={area}
      class="battle"
      data-live
      data-wide={isWide(rules)}
      data-large={isLarge(rules) || undefined}
      data-long-turns={rules.fireAgain || rules.salvo || undefined}
    >
      <Status
        {...{ view, seating, firing, notice }}
        advice={wantsHint ? adviceLine(rules, hint) : undefined}
      />
      <div class="tools commands">
        {!winner && givesHints && (
          <Button
            icon="hint"
            pressed={wantsHint}
            unavailable={!canFire}
            onClick={() => turn?.toggleHint()}
          >
            {hintWords.title}
          </Button>
        )}
        {!winner && (
          <Button
            icon="empty"
            pressed={markEmpty}
            onClick={() => changeSettings({ markEmpty: !markEmpty })}
          >
            {battle.markEmpty}
          </Button>
        )}
        {actions}
      </div>
      <Boards
        {...{ view, seating, viewer }}
        marksEmpty={markEmpty}
        gridRef={target}
        heat={hint}
        marked={rules.salvo ? marked : undefined}
        aim={rules.salvo ? undefined : marked}
        onPick={canFire ? firing.pick : undefined}
        action={
          rules.salvo &&
          !isWatching &&
          !winner && <SalvoButton firing={firing} shotsDue={shotsDue} onFire={fireSalvo} />
        }
      />
      <div class="sidebar">
        {hint && <Advice board={rules} hint={hint} />}
        {winner && <Report seating={seating} shots={shots} />}
        <Moves seating={seating} shots={shots} />
      </div>
      <div class="footer">{footer}</div>
    </div>
  );
}
