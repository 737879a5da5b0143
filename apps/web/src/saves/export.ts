import { type Game, makeSave, unwrap } from '@battleship/engine';
import { hrefOf } from '../route.ts';
import { packSave } from './link.ts';
import { copy, download } from './share.ts';

export function downloadSave(game: Game): void {
  const day = new Date().toLocaleDateString('sv');
  download(`battleship-${day}.json`, unwrap(makeSave(game)), 'application/json');
}

export async function copyLink(game: Game): Promise<void> {
  const link = new URL(hrefOf('save', await packSave(unwrap(makeSave(game)))), location.href);
  await copy(link.href, ({ saves }) => saves.holdsBothFleets);
}
