/** A smaller extension of a stay is ignored, so that other processes need not hear of every request. */
const STEP_MS = 10_000;

/**
 * Who is at a game, or seeking one in a room, and until when. It is never stored. A place is a
 * game's or a room's ID, and a person is a player's or a member's number.
 */
export class Presence {
  readonly #places = new Map<string, Map<number, number>>();
  /** What the other processes have yet to hear. With no others, this stays unset. */
  #news: Map<string, number> | undefined;

  has(place: string, person: number): boolean {
    return this.#until(place, person) > Date.now();
  }

  /** Those who came first, first. */
  at(place: string): number[] {
    const now = Date.now();
    return [...(this.#places.get(place) ?? [])]
      .filter(([, until]) => until > now)
      .sort((a, b) => a[1] - b[1])
      .map(([person]) => person);
  }

  extend(place: string, person: number, until: number): void {
    const isDue = until > this.#until(place, person) + STEP_MS || !this.has(place, person);
    if (isDue) this.#change(place, person, until);
  }

  shorten(place: string, person: number, until: number): void {
    if (until < this.#until(place, person)) this.#change(place, person, until);
  }

  /** The changes since the last call, for another process to `hear`. Its clock may differ. */
  takeNews(): string[] {
    const news = [...(this.#news ?? [])].map(([who, until]) => `${who} ${until - Date.now()}`);
    this.#news = new Map();
    return news;
  }

  hear(line: string): void {
    const [place = '', person, ms] = line.split(' ');
    this.#set(place, Number(person), Date.now() + Number(ms));
  }

  evict(): void {
    for (const place of this.#places.keys())
      if (this.at(place).length === 0) this.#places.delete(place);
  }

  #until(place: string, person: number): number {
    return this.#places.get(place)?.get(person) ?? 0;
  }

  #change(place: string, person: number, until: number): void {
    this.#set(place, person, until);
    this.#news?.set(`${place} ${person}`, until);
  }

  #set(place: string, person: number, until: number): void {
    const people = this.#places.get(place) ?? new Map<number, number>();
    this.#places.set(place, people.set(person, until));
  }
}
