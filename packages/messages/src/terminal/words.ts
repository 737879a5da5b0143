export type FileFault = 'missing' | 'folder' | 'special' | 'denied' | 'full' | 'name' | 'other';

/** What any command may have to say about lines, files and options. */
export interface TerminalWords {
  lineTooLong(limit: number): string;
  readonly saveNeedsName: string;
  saved(name: string): string;
  cannotSave(name: string, cause: string): string;
  cannotRead(name: string, cause: string): string;
  readonly fileFaults: Readonly<Record<FileFault, string>>;
  readonly needsValue: string;
  notInRange(text: string, least: number, most: number): string;
  notAChoice(text: string, choices: string): string;
  readonly otherDialogue: string;
  notABoard(cause: string): string;
  readonly noWebApp: string;
  readonly portTaken: string;
  readonly portRefused: string;
}
