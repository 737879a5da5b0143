import { TURN_SECONDS } from '@battleship/online/limits';
import { LIMITS } from './limits.ts';
import type { Settings } from './store/tables.ts';
import type { Uptime } from './uptime.ts';

const DAY_MS = 24 * 3600 * 1000;

/** How long games and rooms are kept. They grow older only while the server is up. */
export class Retention {
  /** As the store last gave them. */
  settings: Settings;
  readonly #uptime: Uptime;

  constructor(uptime: Uptime, settings: Settings) {
    this.#uptime = uptime;
    this.settings = settings;
  }

  get gameDays(): number {
    return this.settings.keep_days ?? LIMITS.gameDays;
  }

  get gameMs(): number {
    return this.gameDays * DAY_MS;
  }

  get roomMs(): number {
    return Math.max(this.gameMs, LIMITS.roomDays * DAY_MS);
  }

  /** One turn is added to a game's life, so that it never expires while its clock runs. */
  hasGameExpired(changed: number, turnSeconds = 0): boolean {
    return this.#hasExpired(changed, this.gameMs + turnSeconds * 1000);
  }

  hasRoomExpired(changed: number): boolean {
    return this.#hasExpired(changed, this.roomMs);
  }

  /** Nothing that is still kept needs an uptime from before this moment. */
  get oldestUptime(): number {
    return this.cutoff(this.roomMs + TURN_SECONDS.max * 1000);
  }

  /** What is kept for `keptMs` has expired if its last change came before this moment. */
  cutoff(keptMs: number): number {
    const cutoff = this.#uptime.ago(keptMs);
    // A store from before the settings may have been run with any `--keep-days`. Until the number
    // is given again, its games and rooms count as new on the day of the upgrade.
    const { keep_days, created } = this.settings;
    return keep_days === null && cutoff < created ? 0 : cutoff;
  }

  #hasExpired(changed: number, keptMs: number): boolean {
    // The calendar settles nearly every request, without a walk through the uptimes.
    return changed + keptMs < Date.now() && changed < this.cutoff(keptMs);
  }
}
