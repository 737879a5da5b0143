// Calls a player back to a hidden tab: by its title, and by a notification if they asked for that.
import { describeCall } from '@battleship/messages/online';
import type { OnlineSession } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { warn } from '../notices.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Switch } from '../ui/fields.tsx';
import { callInTitle } from '../ui/title.tsx';
import { words } from '../words.ts';

export function useCall(session: OnlineSession): void {
  const call = describeCall(words(), session);
  useLayoutEffect(() => {
    if (!call || !document.hidden) return undefined;
    const tag = location.href;
    // Phones show only the notifications of a service worker.
    const registration = wantsNotifications()
      ? navigator.serviceWorker.getRegistration()
      : undefined;
    void registration?.then((worker) =>
      worker?.showNotification(words().shell.name, { body: call, tag, icon: 'icon-192.png' }),
    );
    callInTitle.value = call;
    const end = async (): Promise<void> => {
      callInTitle.value = undefined;
      for (const shown of (await (await registration)?.getNotifications({ tag })) ?? []) {
        if (shown.body === call) shown.close();
      }
    };
    document.addEventListener('visibilitychange', end);
    return () => {
      document.removeEventListener('visibilitychange', end);
      void end();
    };
  }, [call]);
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
