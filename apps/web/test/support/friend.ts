import { hideUniformly } from '@battleship/ai';
import {
  type Coordinate,
  type Move,
  type Player,
  parseCoordinate,
  parsePlacement,
  Random,
  type Rules,
  shotMove,
  unwrap,
} from '@battleship/engine';
import {
  createGame,
  type GameAddress,
  newToken,
  OnlineGame,
  type OnlineResult,
  OnlineRoom,
} from '@battleship/online';

const followers: { close(): void }[] = [];

/** The person at the other end, played through the client library. */
export class Friend extends OnlineGame {
  readonly id: string;

  constructor(address: GameAddress, token = newToken()) {
    super({ ...address, token });
    this.id = address.id;
    followers.push(this);
  }

  static async invite(
    server: string,
    rules: Rules,
    options: { name?: string; turnSeconds?: number } = {},
  ): Promise<Friend> {
    const token = newToken();
    return new Friend(answerOf(await createGame(server, token, rules, options)), token);
  }

  /** Ships as in a save, or else a fleet at random. */
  async place(...ships: string[]): Promise<void> {
    const { view } = await this.until(({ you }) => you);
    if (!view) throw new Error('There is no such game');
    const given = ships.map((ship) => unwrap(parsePlacement(ship)));
    const fleet = given.length > 0 ? given : unwrap(hideUniformly(view.own.rules, new Random(1)));
    await this.#make({ type: 'fleet', player: view.player, ships: fleet });
  }

  /** Waits for the turn, and fires at cells such as `C7`. */
  async fire(...names: string[]): Promise<void> {
    const { view } = await this.until(
      ({ view, you }) => view?.phase === 'play' && view.turn === you,
    );
    const cellOf = (name: string): Coordinate =>
      unwrap(parseCoordinate(`${name.slice(1)},${name[0]}`));
    if (view) await this.#make(shotMove(view, names.map(cellOf)));
  }

  async resign(): Promise<void> {
    const { you } = await this.until((state) => state.you);
    await this.#make({ type: 'resign', player: you as Player });
  }

  async #make(move: Move): Promise<void> {
    const refusal = await this.send(move);
    if (refusal) throw new Error(refusal.code);
  }
}

/** Joins a room, and gives the function that presses Play. */
export async function member(room: GameAddress, name: string): Promise<() => Promise<Friend>> {
  const token = newToken();
  const visit = new OnlineRoom({ ...room, token });
  followers.push(visit);
  const refusal = await visit.join(name);
  if (refusal) throw new Error(refusal.code);
  return async () => new Friend({ ...room, id: answerOf(await visit.seek()) ?? '' }, token);
}

export function dismissFriends(): void {
  for (const follower of followers.splice(0)) follower.close();
}

export function answerOf<Value>(result: OnlineResult<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}
