import type { View } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusGrid } from '../board/cursor.ts';
import type { Roles } from '../board/roles.ts';
import type { Send } from '../board/send.ts';
import { screenWords } from '../board/words.ts';
import { Advice, adviceLine } from '../coach/advice.tsx';
import { useHint } from '../coach/use-hint.ts';
import { Button } from '../ui/button.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { Boards, isLarge, isWide } from './boards.tsx';
import { Moves } from './moves.tsx';
import { Report } from './report.tsx';
import { SalvoButton } from './salvo-button.tsx';
import { useSound } from './sound.ts';
import { Status } from './status.tsx';
import { useFiring } from './use-firing.ts';

export interface BattleProps {
  view: View;
  roles: Roles;
  /** Absent for a watcher. */
  send?: Send;
  /** Absent where no hints are given. */
  hintSeed?: number;
  settings: { readonly sound: boolean; readonly quick: boolean; readonly markEmpty: boolean };
  onSettings(change: { markEmpty: boolean }): void;
  /** Buttons that follow Hint and Mark empty, and stand alone once the game is won. */
  actions?: ComponentChildren;
  /** A few words beside the heading. */
  notice?: ComponentChildren;
  footer?: ComponentChildren;
}

/** The game from the first shot to the last, and its outcome. */
export function Battle(props: BattleProps): VNode {
  const { view, roles, send, hintSeed, settings, onSettings, actions, notice, footer } = props;
  const { battle, hint: hintWords } = screenWords();
  const { shots, winner, shotsDue } = view;
  const { rules } = view.enemy;
  const { markEmpty } = settings;
  const firing = useFiring(view, send, settings.quick);
  const { holder, canFire, marked } = firing;
  useSound(shots, settings.sound);

  // A hint is for one moment, so the next shot puts it away.
  const [hintedAt, setHintedAt] = useState<number>();
  const wantsHint = hintedAt === shots.length && !winner;
  const hint = useHint(wantsHint ? view : undefined, hintSeed);

  const area = useRef<HTMLDivElement>(null);
  const target = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Two people share the keys, so the focus crosses to the board that is fired at next.
    if (document.activeElement?.matches('[role=gridcell]:focus-visible')) focusGrid(target.current);
    guardAgainstDoubleTap();
  }, [holder, winner]);
  const fireSalvo = (): void => {
    if (!canFire || marked.length < shotsDue) return;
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
        {...{ view, roles, firing, notice }}
        advice={wantsHint ? adviceLine(rules, hint) : undefined}
      />
      <div class="tools commands">
        {!winner && hintSeed !== undefined && (
          <Button
            icon="hint"
            pressed={wantsHint}
            unavailable={!canFire}
            onClick={() => setHintedAt(wantsHint ? undefined : shots.length)}
          >
            {hintWords.title}
          </Button>
        )}
        {!winner && (
          <Button
            icon="empty"
            pressed={markEmpty}
            onClick={() => onSettings({ markEmpty: !markEmpty })}
          >
            {battle.markEmpty}
          </Button>
        )}
        {actions}
      </div>
      <Boards
        {...{ view, roles, holder }}
        marksEmpty={markEmpty}
        gridRef={target}
        heat={hint}
        marked={rules.salvo ? marked : undefined}
        aim={rules.salvo ? undefined : marked}
        onPick={canFire ? firing.pick : undefined}
        action={
          rules.salvo &&
          send &&
          !winner && <SalvoButton firing={firing} shotsDue={shotsDue} onFire={fireSalvo} />
        }
      />
      <div class="sidebar">
        {hint && <Advice board={rules} hint={hint} />}
        {winner && <Report roles={roles} shots={shots} />}
        <Moves roles={roles} shots={shots} />
      </div>
      <div class="footer">{footer}</div>
    </div>
  );
}
