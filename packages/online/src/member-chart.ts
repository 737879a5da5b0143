import { createMachine, transition } from 'xstate';

export const MEMBER_STATUSES = [
  'visitor',
  'joined',
  'waiting',
  'paired',
  'playing',
  'left',
  'removed',
] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export type MemberEvent =
  // What a person does. The host may `rename` too.
  | 'join'
  | 'wait'
  | 'stop'
  | 'open'
  | 'rename'
  | 'handOver'
  | 'leave'
  // What the host does.
  | 'remove'
  // What the server does. A pairing lapses when one side backs out of it or never opens it.
  | 'pair'
  | 'lapse'
  | 'finish';

/** One person's life in a room. The server folds a room's log through it, and screens ask it what to offer. */
export const memberMachine = createMachine({
  types: { events: {} as { type: MemberEvent } },
  id: 'person',
  initial: 'visitor',
  states: {
    visitor: { on: { join: 'member' } },
    member: {
      initial: 'joined',
      states: {
        joined: { on: { wait: 'waiting' } },
        waiting: { on: { stop: 'joined', pair: 'paired' } },
        paired: { on: { open: 'playing', lapse: 'waiting', stop: 'joined', finish: 'joined' } },
        playing: { on: { lapse: 'waiting', finish: 'joined' } },
      },
      on: { rename: {}, handOver: {}, leave: 'left', remove: 'removed' },
    },
    left: { on: { join: 'member', remove: 'removed' } },
    removed: {},
  },
});

/** The chart has no context, so each step is worked out once. A long log replays many thousands. */
const steps = new Map<string, MemberStatus | undefined>();

/** Where the event leads, or nothing if the chart does not allow it. */
export function statusAfter(status: MemberStatus, type: MemberEvent): MemberStatus | undefined {
  const key = `${status} ${type}`;
  if (!steps.has(key)) steps.set(key, step(status, type));
  return steps.get(key);
}

/** Whether someone has joined, and has neither left nor been removed. */
export function isMember(status: MemberStatus): boolean {
  return !(status in memberMachine.states);
}

function step(status: MemberStatus, type: MemberEvent): MemberStatus | undefined {
  const before = memberMachine.resolveState({
    value: isMember(status) ? { member: status } : status,
  });
  if (memberMachine.getTransitionData(before, { type }).length === 0) return undefined;
  const [{ value }] = transition(memberMachine, before, { type });
  return (typeof value === 'string' ? value : value.member) as MemberStatus;
}
