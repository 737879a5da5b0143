import type { Chart } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { Roster, strengthOf } from './roster.tsx';

interface PanelProps {
  name: string;
  chart: Chart;
  /** Whether the next shot falls here. */
  isTarget: boolean;
  /** Whether it is the board of the person who holds the screen, which a phone draws small. */
  isOwn: boolean;
  /** The board. */
  children: ComponentChildren;
  /** Stands beside the fleet. */
  action?: ComponentChildren;
}

/** A board between its name and its fleet. */
export function Panel({ name, chart, isTarget, isOwn, children, action }: PanelProps): VNode {
  const { rows, columns } = chart.rules;
  return (
    <section
      class="waters"
      aria-label={name}
      data-target={isTarget || undefined}
      data-own={isOwn || undefined}
      style={{ '--rows': rows, '--columns': columns }}
    >
      <div class="caption">
        <h2>{name}</h2>
        <p>{strengthOf(chart)}</p>
      </div>
      {children}
      <div class="spread">
        <Roster chart={chart} />
        {action}
      </div>
    </section>
  );
}
