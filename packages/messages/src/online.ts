import type { Player } from '@battleship/engine';
import type { OnlineState } from '@battleship/online';
import type { Seat } from '@battleship/session';
import type { OnlineSession } from '@battleship/session/online';
import type { Locale } from './locale.ts';

/** How a listed game stands, in a few phrases. */
export function describeSeat(locale: Locale, { status, outbox, rematch }: Seat): string[] {
  const { statuses, marks } = locale.online;
  const isWaiting = rematch === 'asked' || rematch === 'offered';
  return [
    statuses[status],
    ...(outbox ? [marks.unsent] : []),
    ...(isWaiting ? [marks[rematch]] : []),
  ];
}

/** For the window's title and a notification, if the player is wanted. */
export function describeCall(
  locale: Locale,
  { call, seating, view }: OnlineSession,
): string | undefined {
  const { statuses, rematch } = locale.online;
  if (call === 'over') return locale.outcome(seating, view);
  return call === 'rematch' ? rematch.offered : call && statuses[call];
}

/** Whether the opponent is there, or for a watcher each player. Unknown while disconnected. */
export function describePresence(locale: Locale, { state, seating }: OnlineSession): string[] {
  const { isHere, isAway } = locale.online;
  if (!state.joined || state.connection !== 'live') return [];
  // A server that does not see the asker tells nothing of presence.
  if (state.you && !state.present[state.you]) return [];
  const others = ([1, 2] satisfies Player[]).filter((player) => player !== state.you);
  return others.map((player) =>
    (state.present[player] ? isHere : isAway)(locale.player(seating, player).name),
  );
}

/** While a clock runs, what it shows at `now`. It changes every second. */
export function describeClock(locale: Locale, state: OnlineState, now: number): string | undefined {
  const { left, late, up, mayClaim } = locale.online.clock;
  const { deadline, you, view } = state;
  if (deadline === undefined) return undefined;
  if (state.mayClaim) return mayClaim;
  const seconds = Math.ceil((deadline - now) / 1000);
  if (seconds <= 0) return view?.turn === you ? late : up;
  if (seconds >= 3600) return left(locale.duration(seconds - (seconds % 60)));
  return left(`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`);
}
