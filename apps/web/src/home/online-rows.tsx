import { describeSeat } from '@battleship/messages/online';
import type { KnownRoom, Seat } from '@battleship/session';
import type { VNode } from 'preact';
import { GameRow } from '../logbook/game-row.tsx';
import { RoomRow } from '../room/room-row.tsx';
import { hrefOf } from '../route.ts';
import { unlist } from '../storage/seats.ts';
import { words } from '../words.ts';

export function OnlineRows({
  seats,
  rooms,
}: {
  seats: readonly Seat[];
  rooms: readonly KnownRoom[];
}): VNode {
  return (
    <>
      {seats.map((seat) => (
        <SeatRow key={seat.id} seat={seat} />
      ))}
      {rooms.map((room) => (
        <RoomRow key={room.id} room={room} />
      ))}
    </>
  );
}

function SeatRow({ seat }: { seat: Seat }): VNode {
  const { home, friends, date } = words();
  const { id, rules, shots, updated, opponent, status } = seat;
  const [standing, ...marks] = describeSeat(words(), seat);
  const isQuiet = status !== 'yourTurn' && status !== 'placing' && seat.rematch !== 'offered';
  return (
    <GameRow
      href={hrefOf('online', id)}
      facts={[...marks, shots > 0 && home.shotsFired(shots), date(updated)]}
      deleteLabel={friends.unlist}
      onDelete={() => unlist(id, (now) => now.friends.unlisted)}
    >
      <span class="outcome" data-outcome={isQuiet ? 'quiet' : undefined}>
        {standing}
      </span>{' '}
      {rules && `${words().rulesName(rules)} · `}
      {opponent ?? words().online.online}
    </GameRow>
  );
}
