import type { AnyStateMachine, AnyStateNode } from 'xstate';

/** A machine as a Mermaid state diagram. Its states may be nested one deep. */
export function stateChart({ root }: AnyStateMachine): string {
  const outer = childrenOf(root);
  const lines = [
    ...outer
      .filter((state) => childrenOf(state).length > 0)
      .flatMap((state) => [
        `state ${state.key} {`,
        ...childrenOf(state).map((inner) => `  ${idOf(inner)}: ${inner.key}`),
        '}',
      ]),
    `[*] --> ${idOf(firstIn(root))}`,
    ...[...outer.flatMap(childrenOf), ...outer].flatMap(arrowsFrom),
  ];
  return ['stateDiagram-v2', ...lines.map((line) => `  ${line}`)].join('\n');
}

function childrenOf(state: AnyStateNode): AnyStateNode[] {
  return Object.values(state.states);
}

function firstIn(state: AnyStateNode): AnyStateNode {
  const [initial] = state.initial.target;
  return initial ? firstIn(initial) : state;
}

/** One arrow for all the events that share a guard and a target. */
function arrowsFrom(source: AnyStateNode): string[] {
  const arrows = new Map<string, string[]>();
  for (const { eventType, target, guard } of [
    ...(source.always ?? []),
    ...[...source.transitions.values()].flat(),
  ]) {
    const condition = guard ? ` [${nameOf(guard)}]` : '';
    const arrow = `${idOf(source)} --> ${idOf(target?.[0] ?? source)}: EVENTS${condition}`;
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
