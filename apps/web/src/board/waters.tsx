import type { Chart } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { Roster, strengthOf } from './roster.tsx';

interface WatersProps {
  name: string;
  chart: Chart;
  /** Whether the next shot falls here. */
  isTarget: boolean;
  /** The board. */
  children: ComponentChildren;
}

/** One side of the table: a board between its name and its fleet. */
export function Waters({ name, chart, isTarget, children }: WatersProps): VNode {
  const { rows, columns } = chart.rules;
  return (
    <section
      class="waters"
      aria-label={name}
      data-target={isTarget || undefined}
      style={{ '--rows': rows, '--columns': columns }}
    >
      <div class="caption">
        <h2>{name}</h2>
        <p>{strengthOf(chart)}</p>
      </div>
      {children}
      <Roster chart={chart} />
    </section>
  );
}
