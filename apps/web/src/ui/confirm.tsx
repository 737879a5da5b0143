import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { route } from '../route.ts';
import { words } from '../words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import type { IconName } from './icon.tsx';

interface ConfirmProps {
  icon: IconName;
  question: string;
  /** What would follow. */
  detail?: string;
  /** The name of a button that is to show only its icon. */
  label?: string;
  /** Whether events have overtaken the question, which is then taken away. It may read signals. */
  isMoot?(): boolean;
  onConfirm(): void;
  children: string;
}

const asked = signal<ConfirmProps>();

/** A button that asks before it acts. */
export function Confirm(props: ConfirmProps): VNode {
  const ask = (): void => {
    asked.value = props;
  };
  return (
    <Button
      icon={props.icon}
      label={props.label}
      look={props.label ? 'quiet' : undefined}
      onClick={ask}
    >
      {!props.label && props.children}
    </Button>
  );
}

/**
 * The question that a `Confirm` asks. It outlasts its button: the opponent's move may change the
 * screen, and a tap meant for Cancel must not fire a shot.
 */
export function Question(): VNode | null {
  useEffect(() => route.subscribe(close), []);
  const isMoot = asked.value?.isMoot?.();
  useEffect(() => {
    if (isMoot) close();
  }, [isMoot]);
  if (!asked.value || isMoot) return null;
  const { question, detail, onConfirm, children } = asked.value;
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={close}>
      {detail && <p>{detail}</p>}
      <div class="tools">
        <Button look="primary" onClick={confirm}>
          {children}
        </Button>
        <Button onClick={close}>{words().shell.cancel}</Button>
      </div>
    </Dialog>
  );
}

function close(): void {
  asked.value = undefined;
}
