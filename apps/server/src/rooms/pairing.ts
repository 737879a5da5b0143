import type { Member, RoomRecord } from './record.ts';

/**
 * Whom `member` should play: of the free members who are seeking, the one met least, and of those
 * the first in `seeking`. A patient member gets nobody while the room has someone met less, or the
 * two who have just finished a game would always play each other again.
 */
export function opponentFor(
  room: RoomRecord,
  member: Member,
  seeking: readonly number[],
  isPatient: boolean,
): Member | undefined {
  const meetings = (other: Member): number => member.met.get(other) ?? 0;
  const [best] = seeking
    .flatMap((number) => room.joined[number] ?? [])
    .filter((other) => other !== member && !other.game && !other.isRemoved)
    .sort((a, b) => meetings(a) - meetings(b));
  if (!best || !isPatient) return best;
  const isBetter = (other: Member): boolean => other !== member && meetings(other) < meetings(best);
  return room.members.some(isBetter) ? undefined : best;
}

/** Player One fires first, so that seat goes to whoever has had it less. */
export function inSeatOrder(member: Member, opponent: Member): [Member, Member] {
  return member.firstShots < opponent.firstShots ? [member, opponent] : [opponent, member];
}
