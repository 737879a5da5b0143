import { parseSave, type Rules, unwrap, type View } from '@battleship/engine';
import {
  createGame,
  makeLink,
  OnlineGame,
  type OnlineRefusal,
  type OnlineState,
  parseLink,
} from '@battleship/online';
import { tell } from '../notices.ts';
import { goTo, route } from '../route.ts';
import { entryFor } from '../storage/entry.ts';
import { isStored, store } from '../storage/games.ts';
import {
  logbookIdOf,
  onlineEntryOf,
  onlineGames,
  SERVER,
  storeOnline,
  unlist,
} from '../storage/online-games.ts';
import type { OnlineEntry } from '../storage/schemas.ts';
import { browserToken } from './token.ts';

/** For this long after a game, the first screen still asks whether a rematch is offered. */
const REMATCH_MS = 24 * 60 * 60 * 1000;

/** Makes a game on the server and goes to it, or says why not. */
export async function inviteFriend(rules: Rules): Promise<OnlineRefusal | undefined> {
  const from = route.peek();
  const created = await createGame(SERVER, browserToken(), rules);
  // A player who tired of a slow server may be in another game by now.
  if (route.peek() !== from) return undefined;
  if (!created.ok) return created.refusal;
  goTo('online', created.value.id);
  return undefined;
}

/** Goes to the game in a pasted invitation. Says whether there was one. */
export function openInvitation(text: string): boolean {
  const address = parseLink(text);
  if (address?.server === SERVER) goTo('online', address.id);
  else if (address) {
    tell(({ online }) => online.elsewhere(address.server), {
      label: ({ online }) => online.goThere,
      run: () => location.assign(makeLink(address)),
    });
  }
  return address !== undefined;
}

/** Follows a game, and keeps the list of games under way and the logbook up to date with it. */
export function follow(id: string): OnlineGame {
  const game = new OnlineGame({ server: SERVER, id, token: browserToken() });
  game.subscribe((state) => record(id, state));
  return game;
}

/** Asks after each listed game in turn, since a browser has few connections. */
export async function updateListedGames(): Promise<void> {
  for (const { id, status, updated } of onlineGames()) {
    if (status === 'over' && Date.now() - updated > REMATCH_MS) unlist(id);
    if (status === 'gone' || !onlineEntryOf(id)) continue;
    const game = follow(id);
    const { connection } = await game.until((state) => state.connection !== 'connecting');
    game.close();
    if (connection === 'reconnecting') return;
  }
}

function record(id: string, { view, you, joined, save, refusal, rematch }: OnlineState): void {
  const listed = onlineEntryOf(id);
  if (listed && refusal?.code === 'no-such-game') storeOnline(id, { ...listed, status: 'gone' });
  if (!view || !you || refusal) return;

  const logbookId = logbookIdOf(id);
  // Only when the end is news, or a game that was deleted from the logbook would come back.
  if (save && !isStored(logbookId) && listed?.status !== 'over') {
    store(logbookId, entryFor({ game: unwrap(parseSave(save)), draft: [], seat: you }));
  }
  const [status, shots] = [statusOf(view, joined), view.shots.length];
  const draft = view.ready[you] ? [] : (listed?.draft ?? []);
  const { rules } = view.enemy;
  const entry = {
    version: 1,
    server: SERVER,
    updated: Date.now(),
    rules,
    status,
    shots,
    draft,
  } as const;
  if (!rematch) {
    if (status !== listed?.status || shots !== listed.shots) storeOnline(id, entry);
  } else if (listed) {
    // The next game takes this one's place, so that the offer shows on the first screen too.
    unlist(id);
    if (!onlineEntryOf(rematch.id))
      storeOnline(rematch.id, { ...entry, status: 'placing', shots: 0, draft: [] });
  }
}

function statusOf({ phase, player, turn, ready }: View, joined: boolean): OnlineEntry['status'] {
  if (phase === 'won') return 'over';
  if (!joined) return 'inviting';
  if (phase === 'placement' && !ready[player]) return 'placing';
  return turn === player ? 'yourTurn' : 'waiting';
}
