import { isMember } from '@battleship/online';
import type { Member, RoomRecord } from './record.ts';

/**
 * Whom `member` should play: of the waiting members in `heard`, the one met least, and of those the
 * first. A patient member gets nobody while the room has someone met less. Otherwise the two who
 * have just finished a game would always play each other again.
 */
export function opponentFor(
  room: RoomRecord,
  member: Member,
  heard: readonly number[],
  isPatient: boolean,
): Member | undefined {
  const meetings = (other: Member): number => member.met.get(other) ?? 0;
  const [best] = heard
    .flatMap((number) => room.joined[number] ?? [])
    .filter((other) => other !== member && other.status === 'waiting')
    .sort((a, b) => meetings(a) - meetings(b));
  if (!best || !isPatient) return best;
  const isBetter = (other: Member): boolean =>
    other !== member && isMember(other.status) && meetings(other) < meetings(best);
  return room.joined.some(isBetter) ? undefined : best;
}

/** Player One fires first, so that seat goes to whoever has had it less. */
export function inSeatOrder(member: Member, opponent: Member): [Member, Member] {
  return member.firstShots < opponent.firstShots ? [member, opponent] : [opponent, member];
}
