export type SlagskipCommand = 'save' | 'help' | 'quit';

/** The words of the Slagskip brief's dialogue. In English, markers compare them byte for byte. */
export interface SlagskipWords {
  readonly commands: Readonly<Record<SlagskipCommand, string>>;
  turn(player: string): string;
  readonly hit: string;
  readonly miss: string;
  readonly sunk: string;
  wins(player: string): string;
  tryAgain(cause: string): string;
  readonly notAShot: string;
  readonly help: readonly string[];
  readonly tip: string;
}
