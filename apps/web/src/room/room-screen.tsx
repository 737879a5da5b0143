import type { OnlineRefusal, Room } from '@battleship/online';
import { RoomSession } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { watchedFrom } from '../online/back-to-room.tsx';
import { NotifySwitch } from '../online/call.tsx';
import { onlineDevice } from '../online/games.ts';
import { SharedLink } from '../online/shared-link.tsx';
import { ConnectionStatus, warnIfRefused } from '../online/status.tsx';
import { Unreachable } from '../online/unreachable.tsx';
import { useFollowing } from '../online/use-following.ts';
import { useName } from '../online/use-name.tsx';
import { goTo, hrefOf } from '../route.ts';
import { SERVER } from '../storage/seats.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { Icon } from '../ui/icon.tsx';
import { observed } from '../ui/observed.ts';
import { Submission } from '../ui/submission.tsx';
import { Title } from '../ui/title.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { words } from '../words.ts';
import { Standings } from './standings.tsx';

interface RoomProps {
  session: RoomSession;
  room: Room;
}

/** A room: the way in, the standings, and the games to watch. */
export function RoomScreen({ id }: { id: string }): VNode {
  const { friends } = words();
  const text = words().online.room;
  const session = useMemo(() => new RoomSession(onlineDevice, { server: SERVER, id }), [id]);
  useFollowing(session);
  const { state, link, csvUrl } = observed(session);
  const { room, connection, isSeeking } = state;
  if (connection === 'connecting') return <Waiting />;
  if (!room || connection === 'closed')
    return <Unreachable title={friends.roomUnavailable} state={state} />;

  const { title = text.untitled, rules, turnSeconds, isClosed, isHost, you } = room;
  const news = [you && text.youAre(you), isSeeking && text.seeking, isClosed && text.closed];
  return (
    <div class="room">
      <div class="banner">
        <Title>{title}</Title>
        <p class="tip">{words().rules(rules, turnSeconds)}</p>
        <ConnectionStatus state={state} news={news.filter(Boolean).join(' ')} />
      </div>
      <div class="entrance">
        {!you && !isClosed && <JoinRoom session={session} />}
        {you && <Play session={session} room={room} />}
      </div>
      {!isClosed && (
        <section
          class="card room-link"
          data-host={isHost || undefined}
          aria-label={friends.roomLink}
        >
          <SharedLink label={friends.roomLink} link={link} message={title} />
        </section>
      )}
      <Standings
        room={room}
        onRemove={isHost && !isClosed ? (name) => warnIfRefused(session.remove(name)) : undefined}
      />
      <Games session={session} room={room} />
      <div class="footer tools">
        <a class="button" href={csvUrl} download>
          <Icon name="download" />
          {text.csv}
        </a>
        {isHost && !isClosed && (
          <Confirm
            icon="close"
            question={text.closeQuestion}
            onConfirm={() => warnIfRefused(session.closeRoom())}
          >
            {text.close}
          </Confirm>
        )}
      </div>
    </div>
  );
}

function JoinRoom({ session }: Pick<RoomProps, 'session'>): VNode {
  const { field, name } = useName();
  return (
    <Submission
      action={words().online.join}
      isValid={name !== undefined}
      onSubmit={() => warnIfRefused(session.join(name ?? ''))}
    >
      {field}
    </Submission>
  );
}

function Play({ session, room: { game, isClosed } }: RoomProps): VNode | null {
  const { play, resume, stopSeeking } = words().online.room;
  const { isSeeking } = observed(session).state;
  const seek = async (): Promise<OnlineRefusal | undefined> => {
    const paired = await session.play();
    if (!paired.ok) return paired.refusal;
    if (paired.value) goTo('online', paired.value.id);
    return undefined;
  };
  const press = (): void => {
    // The same button stops the wait.
    guardAgainstDoubleTap();
    if (game) goTo('online', game);
    else if (isSeeking) session.stopSeeking();
    else void warnIfRefused(seek());
  };
  if (isClosed && !game) return null;
  return (
    <>
      <Button look={isSeeking ? undefined : 'primary'} icon="target" onClick={press}>
        {game ? resume : isSeeking ? stopSeeking : play}
      </Button>
      <NotifySwitch />
    </>
  );
}

function Games({ session, room }: RoomProps): VNode {
  const { games, noGames } = words().online.room;
  const watch = (game: string): void => {
    watchedFrom.value = { game, room: session.address.id };
  };
  return (
    <section class="card room-games" aria-labelledby="room-games">
      <h2 id="room-games">{games}</h2>
      {room.games.length === 0 && <p class="tip">{noGames}</p>}
      <ul class="game-list">
        {room.games.map(({ id, names: [one, two] }) => (
          <li key={id}>
            <a href={hrefOf('online', id)} onClick={() => watch(id)}>
              <span>
                <bdi>{one}</bdi> – <bdi>{two}</bdi>
              </span>
              <small>{id === room.game ? words().online.room.resume : words().online.watch}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
