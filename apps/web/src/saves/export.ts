import { type Game, makeSave, unwrap } from '@battleship/engine';
import { packSave } from '@battleship/online/save-link';
import { linkTo } from '../route.ts';
import { copy, download } from './share.ts';

export function downloadSave(game: Game): void {
  downloadSaveText(unwrap(makeSave(game)));
}

export function downloadSaveText(save: string): void {
  const day = new Date().toLocaleDateString('sv');
  download(`battleship-${day}.json`, save, 'application/json');
}

export function copyLink(game: Game): Promise<void> {
  const link = packSave(unwrap(makeSave(game))).then((packed) => linkTo('save', packed));
  return copy(link, ({ saves }) => saves.holdsBothFleets);
}
