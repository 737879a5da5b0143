import type { Rules } from '@battleship/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { warn } from '../notices.ts';
import { changeSettings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { refusalText, words } from '../words.ts';

/** Starts an online game or a room under these rules, if they can be played. */
export function PlayOnline({ rules }: { rules: Rules | undefined }): VNode {
  const { friends } = words();
  const [dialog, setDialog] = useState<VNode>();
  const open = async (place: 'online' | 'room'): Promise<void> => {
    if (!rules) return;
    changeSettings({ rules });
    // The code comes from the same server as the game.
    const code = await import('../online/create-dialog.tsx').catch(() => undefined);
    if (!code) return warn(() => refusalText({ code: 'unreachable' }));
    setDialog(
      <code.CreateDialog place={place} rules={rules} onClose={() => setDialog(undefined)} />,
    );
  };
  return (
    <>
      <Button icon="link" unavailable={!rules} onClick={() => open('online')}>
        {friends.play}
      </Button>
      <Button icon="people" unavailable={!rules} onClick={() => open('room')}>
        {friends.openRoom}
      </Button>
      {dialog}
    </>
  );
}
