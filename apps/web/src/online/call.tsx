// Keeps the device's games up to date, and calls a player back to a hidden tab: by its title, and by
// a notification if they asked for that.
import { describeCall } from '@battleship/messages/online';
import { makeLink, type OnlineRefusal } from '@battleship/online';
import { callsIn } from '@battleship/session';
import { watchSeats } from '@battleship/session/online';
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { warn } from '../notices.ts';
import { storedSeats } from '../storage/seats.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Switch } from '../ui/fields.tsx';
import { callInTitle } from '../ui/title.tsx';
import { words } from '../words.ts';
import { onlineDevice } from './games.ts';

/** Asks after the device's games for as long as it is drawn. `refusal` is why the server does not tell. */
export function Watch({ refusal }: { refusal: Signal<OnlineRefusal | undefined> }): VNode | null {
  useEffect(
    () =>
      watchSeats(onlineDevice, (found) => {
        refusal.value = found;
      }),
    [],
  );
  return document.hidden ? <Calls /> : null;
}

function Calls(): VNode {
  const calls = callsIn(storedSeats()).map(({ seat, call }) => ({
    key: `${seat.id} ${call} ${seat.shots}`,
    tag: makeLink(seat),
    body: describeCall(words(), call),
  }));
  // What was already so when the player looked away is worth no notification.
  const [earlier] = useState(() => new Set(calls.map(({ key }) => key)));
  const title = calls[0]?.body;
  useLayoutEffect(() => {
    callInTitle.value = title;
    return () => {
      callInTitle.value = undefined;
    };
  }, [title]);
  const news = wantsNotifications() ? calls.filter(({ key }) => !earlier.has(key)) : [];
  return (
    <>
      {news.map(({ key, ...call }) => (
        <Notifying key={key} {...call} />
      ))}
    </>
  );
}

/** A notification that stands for as long as this is drawn. Tapping it opens `tag`. */
function Notifying({ tag, body }: { tag: string; body: string }): null {
  useLayoutEffect(() => {
    // Phones show only the notifications of a service worker.
    const shown = navigator.serviceWorker.getRegistration().then(async (worker) => {
      await worker?.showNotification(words().shell.name, { body, tag, icon: 'icon-192.png' });
      return worker?.getNotifications({ tag });
    });
    return () => void shown.then((notifications) => notifications?.at(-1)?.close());
  }, []);
  return null;
}

/** Absent on plain HTTP, and on an iPhone until the game is installed. */
export function NotifySwitch(): VNode | null {
  if (!canNotify()) return null;
  const change = async (isOn: boolean): Promise<void> => {
    const notify = isOn && (await Notification.requestPermission()) === 'granted';
    changeSettings({ notify });
    if (isOn && !notify) warn(({ friends }) => friends.notifyBlocked);
  };
  return (
    <Switch checked={wantsNotifications()} onChange={change}>
      {words().friends.notify}
    </Switch>
  );
}

function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

function wantsNotifications(): boolean {
  return settings.value.notify && canNotify() && Notification.permission === 'granted';
}
