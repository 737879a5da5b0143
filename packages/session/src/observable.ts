/** Something that a screen draws, and draws again when it changes. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Calls `listener` after every change. Gives the function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
