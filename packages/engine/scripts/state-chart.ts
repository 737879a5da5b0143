import type { AnyStateNode } from 'xstate';
import { battleshipMachine } from '../src/machine.ts';

/** The machine as a Mermaid state diagram. */
export function stateChart(): string {
  const phases: AnyStateNode[] = Object.values(battleshipMachine.states);
  const turns = phases.flatMap((phase) => Object.values<AnyStateNode>(phase.states));
  const lines = [
    ...phases.flatMap((phase) => [
      `state ${phase.key} {`,
      ...Object.values<AnyStateNode>(phase.states).map((turn) => `  ${idOf(turn)}: ${turn.key}`),
      '}',
    ]),
    `[*] --> ${idOf(turns[0] as AnyStateNode)}`,
    ...[...turns, ...phases].flatMap(arrowsFrom),
  ];
  return ['stateDiagram-v2', ...lines.map((line) => `  ${line}`)].join('\n');
}

/** One arrow for all the events that share a guard and a target. */
function arrowsFrom(source: AnyStateNode): string[] {
  const arrows = new Map<string, string[]>();
  for (const { eventType, target, guard } of [
    ...(source.always ?? []),
    ...[...source.transitions.values()].flat(),
  ]) {
    const arrow = `${idOf(source)} --> ${idOf(target?.[0] ?? source)}: EVENTS [${nameOf(guard)}]`;
    arrows.set(arrow, [...(arrows.get(arrow) ?? []), eventType || 'at once']);
  }
  return [...arrows].map(([arrow, events]) => arrow.replace('EVENTS', events.join(', ')));
}

function idOf(state: AnyStateNode): string {
  return state.path.join('_');
}

/** A guard is a name, or the `and` of several. */
function nameOf(guard: unknown): string {
  if (typeof guard === 'string') return guard;
  return (guard as { guards: unknown[] }).guards.map(nameOf).join(' and ');
}
