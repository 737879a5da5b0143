import type { Translated } from './language.ts';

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
  /** Follows `help` under salvo. */
  readonly salvoHelp: readonly string[];
  readonly tip: string;
}

const en: SlagskipWords = {
  commands: { save: 'save', help: 'help', quit: 'quit' },
  turn: (player) => `${player}'s turn:`,
  hit: "That's a hit!",
  miss: "That's a miss...",
  sunk: 'Ship sunk!',
  wins: (player) => `${player} wins!`,
  tryAgain: (cause) => `Try again: ${cause}.`,
  notAShot: 'a shot is written x y, the column and then the row, both from 0',
  help: [
    'x y        fires at column x, row y, both from 0',
    'save NAME  saves the game in the file NAME, to resume with -l NAME',
    'help       shows the commands',
    'quit       ends the game',
  ],
  salvoHelp: ['x y; x y   fires a salvo: one shot for each of your ships afloat'],
  tip: 'Type x y to fire (column, then row, from 0), or help. --labels numbers the board.',
};

const it: SlagskipWords = {
  commands: { save: 'salva', help: 'aiuto', quit: 'quit' },
  turn: (player) => `Tocca al ${player}:`,
  hit: 'Colpito!',
  miss: 'Acqua...',
  sunk: 'Nave affondata!',
  wins: (player) => `Vince il ${player}!`,
  tryAgain: (cause) => `Riprova: ${cause}.`,
  notAShot: 'un colpo si scrive x y, prima la colonna e poi la riga, contando da 0',
  help: [
    'x y         spara alla colonna x, riga y, contando da 0',
    'salva NOME  salva la partita nel file NOME, da riprendere con -l NOME',
    'aiuto       mostra i comandi',
    'quit        termina la partita',
  ],
  salvoHelp: ['x y; x y    spara una salva: un colpo per ogni tua nave a galla'],
  tip: 'Scrivi x y per sparare (colonna e riga, da 0), oppure aiuto. --labels numera il campo.',
};

const nb: SlagskipWords = {
  commands: { save: 'lagre', help: 'hjelp', quit: 'avslutt' },
  turn: (player) => `${player} sin tur:`,
  hit: 'Det var treff!',
  miss: 'Det var bom...',
  sunk: 'Skip senket!',
  wins: (player) => `${player} vinner!`,
  tryAgain: (cause) => `Prøv igjen: ${cause}.`,
  notAShot: 'et skudd skrives x y, først kolonnen og så raden, begge fra 0',
  help: [
    'x y         skyter på kolonne x, rad y, begge fra 0',
    'lagre NAVN  lagrer spillet i filen NAVN, som åpnes med -l NAVN',
    'hjelp       viser kommandoene',
    'avslutt     avslutter spillet',
  ],
  salvoHelp: ['x y; x y    skyter en salve: ett skudd for hvert av dine skip som flyter'],
  tip: 'Skriv x y for å skyte (kolonne og rad, fra 0), eller hjelp. --labels nummererer brettet.',
};

export const SLAGSKIP_WORDS: Translated<SlagskipWords> = { en, it, nb };

/** The brief's example names the first player differently in its very first line. */
export const BRIEF_OPENING = "Player 1's turn:";
