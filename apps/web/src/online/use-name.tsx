import { MAX_NAME, parseName } from '@battleship/online';
import { nameOn, rememberName } from '@battleship/session';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { device } from '../device.ts';
import { TextField } from '../ui/submission.tsx';
import { words } from '../words.ts';

/** The field for a player's name, which the device remembers. A blank one is valid, and no name. */
export function useName(): { field: VNode; name: string | undefined; isValid: boolean } {
  const { yourName, badName } = words().online;
  const [typed, setTyped] = useState(() => nameOn(device) ?? '');
  const [isValid, setValid] = useState(true);
  const change = (text: string): void => {
    setTyped(text);
    setValid(rememberName(device, text));
  };
  const field = (
    <TextField
      label={yourName}
      value={typed}
      fault={!isValid && badName(MAX_NAME)}
      onInput={change}
    />
  );
  return { field, name: parseName(typed), isValid };
}
