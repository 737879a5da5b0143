import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import type { IconName } from './icon.tsx';

interface ConfirmProps {
  icon: IconName;
  question: string;
  /** What would follow. */
  detail: string;
  onConfirm(): void;
  children: string;
}

/** A button that asks before it acts. */
export function Confirm({ icon, question, detail, onConfirm, children }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <>
      <Button icon={icon} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <p>{detail}</p>
          <div class="tools">
            <Button look="primary" onClick={confirm}>
              {children}
            </Button>
            <Button onClick={close}>{words().shell.cancel}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
