// The brief has no questions, but many programs ask some: for names, for a choice from a menu, for
// Enter between turns. These are told by their form, or by words in a few common languages.
import { SAMPLE_LEVELS, SIZE } from '../levels.ts';

/** What the players are called, where a program asks. */
export const NAMES = ['Ada', 'Bruno'] as const;

/** Lines at the end of the output in which a menu is looked for. */
const MENU_LINES = 12;

const SHOT =
  /[ck]oord|\b(rows?|col(umn)?s?|rad(en)?|kolonnen?|riga|colonna|x[ ,]+y|guess|target|attack|shot|shoot|fire|skyte?|skudd|bombe?)\b/i;
const PLACING =
  /\b(place (?!.{0,8}\b(to|shot|guess|bomb))|be placed|for your ship|(start|end)ing (position|coord)|plasser(e|ing)?\b|posiziona\b|placez\b)|\(\d (cells|spaces)\)|\b(ship size|size of ship|length):? ?\d/i;
const DIRECTION = /orientation|alignment|direction|retning|hori[sz]ontal.*verti[ck]al/i;
const YES_OR_NO = /\b(y|yes|j|ja|s|s[iì]|o|oui)['"]? ?(?:\/|or|eller) ?['"]?(n|no|nei|nein|non)\b/i;
const ENTER = /(press|hit|trykk|premi)\b.{0,12}\b(enter|return|key|tast|invio)|any key/i;
const KEYWORD =
  /\b(?:type|write|skriv|scrivi) ['"]?(\p{L}+)['"]? (?:to|for å|per) (?:play|start|begin|spille|iniziare)/iu;
const NAME = /\b(name|navn\w*|heter|nome|nom)\b/i;
const CHOOSE = /choo?se|choice|select|option|menu|meny|velg|valg|scegli|scelta/i;

/** `1) New game` or `2 for two players`, and `at random (R)`. */
const KEY_FIRST =
  /(?<=^|[\s,])[(['"]?(\d|\p{L}(?= ?[)\]:'"=-]))(?:[)\].:'"]+| ?[=-]| for| to) *(?!(?:or|ou|o|eller) )([\p{L}\d].*?)(?=$|\s{2}|,| or | eller )/gmu;
const KEY_LAST = /([^\n,()]{3,}) \((\p{L}|\d)\)/gu;

/** The choices that lead to the brief's game, best first. */
const WANTED = [
  /(two|2|to|due)[ -]?(player|spiller|giocator)|multi|pvp|friend|venn\b|(vs\.?|versus|against|mot) (another |a )?(player|human|spiller)/i,
  /random|auto|tilfeldig|casual|al[ée]atoire|zufäll/i,
  /\b(new|start|play|begin|nytt?|spille?|nuova|gioca|shoot|fire|attack|skyte?)\b/i,
];
const UNWANTED =
  /load|save|rules|instruct|help|manual|yourself|computer|(?<!try )again|another game|quit|exit|undo|\b(last|lagre|hent|regler|hjelp|(?<!prøv )igjen|avslutt|angre|carica|salva|ancora|esci)/i;

/** Questions that take a value, with the answer that gives the brief's game. */
const VALUES: readonly (readonly [RegExp, (times: number) => string])[] = [
  [NAME, (times) => NAMES[times % 2] as string],
  [/(how many|number of|hvor mange|antall|quanti) (\w+ )?(player|spiller|giocator)/i, () => '2'],
  [/(how many|number of|hvor mange|antall|quante) (\w+ )?(ship|skip|navi)/i, () => '5'],
  [
    /\b(size|width|height|størrelse\w*|dimensi\w+)\b|(how many|number of) (row|col)/i,
    () => `${SIZE}`,
  ],
  [/\b\w*(string|streng)\w*/i, (times) => SAMPLE_LEVELS[times % 2] as string],
  [
    /(choose|select|pick|which|velg|hvilket) .*(level|board|map|brett|nivå)/i,
    (times) => `${1 + (times % 2)}`,
  ],
];

/** Answers the questions of one run. */
export class Replies {
  /** How often each question for a value has been asked. The second time is for the other player. */
  readonly #times = new Map<RegExp, number>();

  /** The line to type after these, unless they ask for a shot or for something unknown. */
  to(lines: readonly string[]): string | undefined {
    const last = lines.at(-1) ?? '';
    const question = lines
      .slice(/\p{L}{4}/u.test(last.replace(YES_OR_NO, '')) ? -1 : -2)
      .join('\n');
    const [, yes, no] = YES_OR_NO.exec(question) ?? [];
    if (yes) return UNWANTED.test(question) ? no : yes;
    if (ENTER.test(question) && !/[ck]oord/i.test(question)) return '';

    const options = optionsIn(lines.slice(-MENU_LINES).join('\n'));
    const isMenu = CHOOSE.test(question) || optionsIn(last).length > 0;
    if (options.length > 1 && (isMenu || !SHOT.test(question))) {
      const fair = options.filter(({ text }) => !UNWANTED.test(text));
      const [wanted] = WANTED.flatMap((words) => fair.filter(({ text }) => words.test(text)));
      const choice =
        wanted ?? (CHOOSE.test(question) && !SHOT.test(question) ? fair[0] : undefined);
      if (choice) return choice.key;
    }

    if (asksToPlace(lines)) return undefined;
    const [words, answer] = VALUES.find(([words]) => words.test(question)) ?? [];
    if (!words || !answer || (SHOT.test(question) && !/how many|number of/i.test(question))) {
      return KEYWORD.exec(question)?.[1];
    }
    return answer(this.#count(words));
  }

  /** A name will do for most questions that take any line. */
  name(): string {
    return NAMES[this.#count(NAME) % 2] as string;
  }

  #count(words: RegExp): number {
    const times = this.#times.get(words) ?? 0;
    this.#times.set(words, times + 1);
    return times;
  }
}

function optionsIn(text: string): { key: string; text: string }[] {
  return [
    ...[...text.matchAll(KEY_FIRST)].map(([, key = '', text = '']) => ({ key, text })),
    ...[...text.matchAll(KEY_LAST)].map(([, text = '', key = '']) => ({ key, text })),
  ].filter(({ text }) => /\p{L}{3}/u.test(text));
}

/** Whether it wants the player to place a ship, which the brief's game never does. */
export function asksToPlace(lines: readonly string[]): boolean {
  const question = lines.slice(-2).join('\n');
  return PLACING.test(question) || DIRECTION.test(lines.at(-1) ?? '');
}
