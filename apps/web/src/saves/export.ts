import { packSave } from '@battleship/online/save-link';
import type { Session } from '@battleship/session';
import { linkTo } from '../route.ts';
import { copy, download } from './share.ts';

export function downloadSave({ save = '' }: Session): void {
  const day = new Date().toLocaleDateString('sv');
  download(`battleship-${day}.json`, save, 'application/json');
}

export function copyLink({ save = '' }: Session): Promise<void> {
  const link = packSave(save).then((packed) => linkTo('save', packed));
  return copy(link, ({ saves }) => saves.holdsBothFleets);
}
