import { opponentOf, PLAYERS } from '@battleship/engine';
import type { OnlineState } from '@battleship/online';
import type { Call, Seat } from '@battleship/session';
import type { OnlineSession } from '@battleship/session/online';
import type { Locale } from './locale.ts';

/** How a listed game stands at `now`, in a few phrases. The first is the main one. */
export function describeSeat(locale: Locale, seat: Seat, now = Date.now()): string[] {
  const { statuses, marks } = locale.online;
  const { status, deadline, outbox, rematch } = seat;
  return [
    statuses[status],
    describeEnd(locale, seat),
    deadline !== undefined && status !== 'mayClaim' && timeLeft(locale, deadline, now),
    outbox && marks.unsent,
    rematch !== 'accepted' && rematch && marks[rematch],
  ].filter((phrase) => typeof phrase === 'string');
}

/** For the window's title and a notification. */
export function describeCall({ online }: Locale, call: Call): string {
  return call === 'offered' || call === 'declined' ? online.rematch[call] : online.statuses[call];
}

/** What a person should know beside the boards: their own place, the rematch, and who is there. */
export function describeStatus(locale: Locale, session: OnlineSession): string[] {
  const { watching, nobodyYet, otherIsReady, handOver, rematch } = locale.online;
  const { state, stage, standing, view, draft, handover } = session;
  const place = state.isHandedOver ? handOver.done : handover === 'spent' && handOver.spent;
  return [
    place || (!state.you && view.ending !== 'withdrawn' && watching),
    draft && view.ready[opponentOf(view.player)] && otherIsReady,
    stage === 'inviting' && nobodyYet,
    ...(standing?.rematch ? [rematch[standing.rematch]] : describePresence(locale, session)),
  ].filter((phrase) => typeof phrase === 'string');
}

/** While a clock runs, what it shows at `now`. It changes every second. */
export function describeClock(locale: Locale, state: OnlineState, now: number): string | undefined {
  const { late, up, mayClaim } = locale.online.clock;
  const { deadline, isTimeUp, connection, you, view } = state;
  if (deadline === undefined) return undefined;
  if (isTimeUp) return state.mayClaim ? mayClaim : view?.turn === you ? late : up;
  // The server's clock stops while it is down, so only the server can say that time is up.
  return connection === 'live' || deadline > now ? timeLeft(locale, deadline, now) : undefined;
}

/** Whether the opponent is there, or for a watcher each player. Unknown while disconnected. */
function describePresence(locale: Locale, { state, seating }: OnlineSession): string[] {
  const { isHere, isAway } = locale.online;
  if (!state.joined || state.connection !== 'live') return [];
  return PLAYERS.filter((player) => player !== state.you).map((player) =>
    (state.present[player] ? isHere : isAway)(locale.player(seating, player).name),
  );
}

function describeEnd(locale: Locale, { status, ending, opponent }: Seat): string | undefined {
  if ((status !== 'won' && status !== 'lost') || ending === 'unknown') return undefined;
  if (ending === 'sunk') return locale.online.marks.sunk;
  const seating = { type: 'online', you: 1, names: { 2: opponent } } as const;
  return locale.ending(seating, { ending, resigned: status === 'won' ? 2 : 1 })?.replace(/\.$/, '');
}

function timeLeft(locale: Locale, deadline: number, now: number): string {
  const { left } = locale.online.clock;
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  if (seconds >= 3600) return left(locale.duration(seconds - (seconds % 60)));
  return left(`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`);
}
