export type ItalianCommand = 'undo' | 'random' | 'spy' | 'save' | 'help' | 'quit';

/** The words of the Italian brief's dialogue. In Italian, markers compare them byte for byte. */
export interface ItalianWords {
  readonly commands: Readonly<Record<ItalianCommand, string>>;
  readonly placePrompt: string;
  readonly playPrompt: string;
  readonly shipsToPlace: string;
  readonly shipsAfloat: string;
  squadron(count: number, size: string): string;
  computerPlayed(at: string, result: string): string;
  readonly youWon: string;
  readonly computerWon: string;
  warning(cause: string): string;
  readonly positionNotAllowed: string;
  readonly notAShot: string;
  readonly noRoomLeft: string;
  readonly help: readonly string[];
  readonly tip: string;
}
