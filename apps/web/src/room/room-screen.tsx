import { describePlace } from '@battleship/messages';
import { type OnlineRefusal, parseRoomLink } from '@battleship/online';
import { type RoomActions, RoomSession } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { NotifySwitch } from '../online/call.tsx';
import { ConnectionStatus, Unreachable, useFollowing } from '../online/connection.tsx';
import { onlineDevice } from '../online/games.ts';
import { SharedLink } from '../online/shared-link.tsx';
import { warnIfRefused } from '../online/status.tsx';
import { useName } from '../online/use-name.tsx';
import { goTo, hrefOf, redirectTo, route } from '../route.ts';
import { SERVER } from '../storage/seats.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { Icon } from '../ui/icon.tsx';
import { Waiting } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { Submission } from '../ui/submission.tsx';
import { Title } from '../ui/title.tsx';
import { refusalText, words } from '../words.ts';
import { type RoomProps, Standings } from './standings.tsx';

/** A room: the way in, the standings, and the games to watch. */
export function RoomScreen({ id }: { id: string }): VNode {
  const handover = route.value && parseRoomLink(location.href)?.handover;
  return <Visit key={handover} id={id} handover={handover} />;
}

function Visit({ id, handover }: { id: string; handover: string | undefined }): VNode {
  const { friends, online } = words();
  const session = useMemo(
    () => new RoomSession(onlineDevice, { server: SERVER, id, handover }),
    [],
  );
  useFollowing(session);
  const { state, status, link, next } = observed(session);
  useLayoutEffect(() => next && goTo('online', next.id), [next?.id]);
  const { room, connection } = state;
  if (connection === 'connecting') return <Waiting />;
  if (!room || connection === 'closed')
    return <Unreachable title={friends.roomUnavailable} state={state} />;

  const { title = online.room.untitled, rules, turnSeconds, isClosed, isHost } = room;
  return (
    <div class="room">
      <div class="banner">
        <Title>{title}</Title>
        <p class="tip">{words().rules(rules, turnSeconds)}</p>
        <ConnectionStatus state={state} news={describePlace(online.room, room, status)} />
      </div>
      <div class="entrance">
        <Entrance session={session} room={room} />
      </div>
      {!isClosed && (
        <section
          class="card room-link"
          data-host={isHost || undefined}
          aria-label={friends.roomLink}
        >
          <SharedLink label={friends.roomLink} link={link} message={title} />
          <p class="whole-link">{link}</p>
        </section>
      )}
      <Standings session={session} room={room} />
      <Games session={session} room={room} />
      <Tools session={session} room={room} />
    </div>
  );
}

/** The one thing that this person would do next. */
function Entrance({ session, room: { game } }: RoomProps): VNode | null {
  const { room: text, handOver } = words().online;
  const { offer, actions, address } = observed(session);
  const { join, play, stop, takeOver } = actions;
  if (takeOver && offer?.ok) {
    const { name, host } = offer.value;
    const submit = async (): Promise<void> => {
      await warnIfRefused(takeOver());
      if (!session.offer && !session.next) redirectTo('room', address.id);
    };
    return (
      <Submission action={handOver.accept} isValid onSubmit={submit}>
        <h2>{text.handOver.question}</h2>
        <p>{[name && text.youAre(name), host && text.handOver.host].filter(Boolean).join(' ')}</p>
      </Submission>
    );
  }
  const press = (): void => {
    // The same button begins the wait and stops it.
    guardAgainstDoubleTap();
    const act = stop ?? play;
    if (game) goTo('online', game);
    else if (act) void warnIfRefused(act());
  };
  return (
    <>
      {offer?.ok === false && <p class="refused">{refusalText(offer.refusal)}</p>}
      {join && <Join join={join} />}
      {(game || stop || play) && (
        <>
          <Button look={stop && !game ? undefined : 'primary'} icon="target" onClick={press}>
            {game ? text.resume : stop ? text.stopSeeking : text.play}
          </Button>
          <NotifySwitch />
        </>
      )}
    </>
  );
}

function Join({ join }: Required<Pick<RoomActions, 'join'>>): VNode {
  const { field, name } = useName();
  return (
    <Submission
      action={words().online.join}
      isValid={name !== undefined}
      onSubmit={() => warnIfRefused(join(name ?? ''))}
    >
      {field}
    </Submission>
  );
}

function Games({ session, room }: RoomProps): VNode {
  const { room: text, watch } = words().online;
  const { endGame } = observed(session).actions;
  return (
    <section
      class="card room-games"
      aria-labelledby="room-games"
      style={{ '--count': room.games.length }}
    >
      <h2 id="room-games">{text.games}</h2>
      {room.games.length === 0 && <p class="tip">{text.noGames}</p>}
      <ul class="game-list">
        {room.games.map(({ id, names: [one, two] }) => (
          <li key={id}>
            <a
              href={hrefOf('online', id)}
              onClick={() => session.enter(id)}
              onAuxClick={() => session.enter(id)}
            >
              <span>
                <bdi>{one}</bdi> – <bdi>{two}</bdi>
              </span>
              <small>{id === room.game ? text.resume : watch}</small>
            </a>
            {endGame && (
              <Confirm
                icon="close"
                label={`${text.endGame}: ${one} – ${two}`}
                question={text.endQuestion(one, two)}
                onConfirm={() => warnIfRefused(endGame(id))}
              >
                {text.endGame}
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tools({ session, room }: RoomProps): VNode {
  const { online } = words();
  const [text, { title }] = [online.room, online.handOver];
  const { csvUrl, actions } = observed(session);
  const { handOver, leave, close } = actions;
  const [link, setLink] = useState<string>();
  // Once the link is used, this device has nothing left to hand over.
  useLayoutEffect(() => setLink(undefined), [!handOver]);
  const showLink = async (): Promise<OnlineRefusal | undefined> => {
    const made = await handOver?.();
    if (made?.ok) setLink(made.value);
    return made?.ok ? undefined : made?.refusal;
  };
  return (
    <div class="footer tools">
      <a class="button" href={csvUrl} download>
        <Icon name="download" />
        {text.csv}
      </a>
      {handOver && (
        <Button icon="phone" onClick={() => warnIfRefused(showLink())}>
          {title}
        </Button>
      )}
      {link && (
        <Dialog title={title} onClose={() => setLink(undefined)}>
          <p>{text.handOver.help}</p>
          <SharedLink label={text.handOver.link} link={link} />
        </Dialog>
      )}
      {leave && (
        <Confirm
          icon="back"
          question={text.leaveQuestion}
          detail={room.game && text.leaveGame}
          onConfirm={() => warnIfRefused(leave())}
        >
          {text.leave}
        </Confirm>
      )}
      {close && (
        <Confirm
          icon="close"
          question={text.closeQuestion}
          onConfirm={() => warnIfRefused(close())}
        >
          {text.close}
        </Confirm>
      )}
    </div>
  );
}
