import type { MemberStatus, Room } from '@battleship/online';
import type { RoomWords } from './en/room.ts';

/** How a person stands in a room, in a sentence or two. */
export function describePlace(words: RoomWords, room: Room, status: MemberStatus): string {
  const byStatus: Partial<Record<MemberStatus, string>> = {
    waiting: words.seeking,
    left: room.isClosed ? undefined : words.youLeft,
    removed: words.youWereRemoved,
  };
  return [
    room.you && words.youAre(room.you),
    room.isHandedOver && words.handOver.done,
    byStatus[status],
    room.isClosed && words.closed,
  ]
    .filter(Boolean)
    .join(' ');
}
