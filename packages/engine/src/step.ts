import { type AnyActorScope, createActor, type SnapshotFrom } from 'xstate';
import { battleshipMachine } from './machine.ts';
import type { Move } from './table.ts';

type Snapshot = SnapshotFrom<typeof battleshipMachine>;

let scope: AnyActorScope | undefined;

/**
 * The machine's next snapshot: the same one, if it ignores the move. XState's `transition()` builds
 * an actor for each event, which takes most of the time. This machine has no effects, so one will do.
 */
export function step(snapshot: Snapshot, move: Move): Snapshot {
  scope ??= inertScope(snapshot);
  return battleshipMachine.transition(snapshot, move, scope);
}

function inertScope({ context }: Snapshot): AnyActorScope {
  const self = createActor(battleshipMachine, { input: context.setup });
  const ignore = (): void => {};
  return {
    self,
    id: self.id,
    sessionId: self.sessionId,
    system: self.system,
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: ignore,
  };
}
