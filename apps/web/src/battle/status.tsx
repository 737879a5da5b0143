import { turnsOf, type View } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import type { ComponentChildren, VNode } from 'preact';
import { Title } from '../ui/title.tsx';
import { refusalText, words } from '../words.ts';
import { TurnSummary } from './moves.tsx';
import type { Firing } from './use-firing.ts';

interface StatusProps {
  view: View;
  seating: Seating;
  firing: Firing;
  /** The coach's line, which takes the place of the shots while it stands. */
  advice?: string;
  notice?: ComponentChildren;
}

/** Whose turn it is, and all of each side's latest turn. A screen reader hears each as it comes. */
export function Status({ view, seating, firing, advice, notice }: StatusProps): VNode {
  const { battle, salvo } = words().screens;
  const { shots, winner } = view;
  const { refusal, canFire } = firing;
  const headline = headlineOf(view, seating);
  const ending = words().ending(seating, view);
  const latest = [...turnsOf(shots).entries()].slice(-2);
  const isCelebrated = winner && (seating.you ?? winner) === winner;
  return (
    <div class="status">
      <div class="headline">
        {/* The end counts as a new screen, since the button that had the focus may be gone. */}
        <Title key={winner} person={seating.names?.[winner ?? view.turn ?? 1]}>
          {headline}
        </Title>
        {isCelebrated && <Flags />}
      </div>
      {notice}
      <div class="latest" role="log" aria-label={battle.latest}>
        {shots.length === 0 && canFire && (
          <p class="tip">{view.enemy.rules.salvo ? salvo.help : battle.firstShot}</p>
        )}
        {latest.map(([number, turn]) => (
          <TurnSummary key={number} seating={seating} shots={turn} />
        ))}
        {ending && <p class="aside">{ending}</p>}
        {advice && (
          <p key={advice} class="aside">
            {advice}
          </p>
        )}
        {refusal && (
          <p class="aside refused">
            {refusal.code === 'shots-due' ? salvo.full : refusalText(refusal)}
          </p>
        )}
        <p key={headline} class="unseen">
          {headline}
        </p>
      </div>
    </div>
  );
}

export function headlineOf({ winner, turn = 1 }: View, seating: Seating): string {
  return winner ? words().player(seating, winner).wins : words().player(seating, turn).turn;
}

/** Bravo Zulu, the naval signal for "well done". */
function Flags(): VNode {
  return (
    <svg class="flags" viewBox="0 0 62 28" aria-hidden="true">
      <path class="halyard" d="M1 3Q31 7 61 3" />
      <g>
        <path fill="#d2381b" d="M7 4h21v22l-10.5-7L7 26z" />
      </g>
      <g>
        <path fill="#f6c342" d="M34 4h21L44.5 15z" />
        <path fill="#2563b0" d="M55 4v22L44.5 15z" />
        <path fill="#d2381b" d="M34 26h21L44.5 15z" />
        <path fill="#06111c" d="M34 4v22l10.5-11z" />
      </g>
    </svg>
  );
}
