import { type Assignment, fill } from '@battleship/assignment';
import { type Requirement, WEIGHTS } from '@battleship/assignment/requirements';
import { rubricOf } from '@battleship/assignment/rubric';
import { Dialogue } from './briefs/italian/model/dialogue.ts';
import { makePage } from './formats/page.ts';
import { numberIn } from './formats/summary.ts';
import { escapeMarkup } from './formats/visible.ts';
import { WORDS, type Words } from './words/words.ts';

/** One run of a correct program. */
export interface ExampleGame {
  readonly kind: 'saved' | 'won' | 'lost';
  readonly options: readonly string[];
  /** What it printed, its prompt included, and then the line that the user typed. */
  readonly exchanges: readonly { readonly printed: string; readonly typed?: string }[];
}

const SAMPLE_BOARD = [
  ['ship', 'hit', 'ship', 'sea', 'sea'],
  ['sea', 'sea', 'miss', 'sea', 'sunk'],
  ['miss', 'sea', 'sea', 'sea', 'sunk'],
];

const STYLE = `
  body { max-width: 48rem; }
  p { max-width: none; }
  h2 { margin-top: 1.8rem; }
  h3 { margin: 1.2rem 0 .4rem; font-size: 1rem; }
  ol { padding-left: 1.4rem; }
  li { margin-bottom: .3rem; }
  table { width: 100%; margin-bottom: .9rem; }
  code, pre { font-family: ui-monospace, Consolas, "DejaVu Sans Mono", monospace; font-variant-ligatures: none; }
  pre { letter-spacing: .05em; }
  code { display: inline-block; padding: 0 .15rem; line-height: 1.3; border: 1px solid var(--rule); border-radius: .2rem; background: var(--shade);
    font-size: .875em; white-space: break-spaces; overflow-wrap: anywhere; }
  .pairs td:first-child { width: 42%; }
  .name { color: var(--faint); font-size: .85em; white-space: nowrap; }
  .game { columns: 19rem; column-rule: 1px solid var(--rule); padding: .5rem; border-radius: .4rem; background: var(--shade); }
  .game pre { margin: 0; padding: 0; background: none; line-height: 1.25; }
  h2, h3 { break-after: avoid; }
  tr, li, pre, .pairs { break-inside: avoid; }
  @page { margin: 16mm; }
  @media (max-width: 30rem) { .name { white-space: normal; } }
  @media print { :root { font-size: 10pt; --shade: #f3f3f3; --rule: #bbb; } body { max-width: none; } th, td { padding-block: .2rem; } .game { columns: 14rem; } .game pre { font-size: .7rem; } }`;

/** The page that sets an assignment, in its language. */
export function makeHandout(assignment: Assignment, examples: readonly ExampleGame[]): string {
  const { language, title } = assignment;
  const handout = new Handout(assignment);
  const body = [
    `<h1>${escapeMarkup(title)}</h1>`,
    ...handout.rules(),
    ...handout.reference(),
    ...handout.examples(examples),
    ...handout.marking(),
  ];
  return makePage({ language, title, style: STYLE, body });
}

/** Each method gives the markup of some sections. */
class Handout {
  readonly #assignment: Assignment;
  readonly #words: Words['handout'];
  /** The assignment's words as markup, with their gaps named for a reader. */
  readonly #quoted: Readonly<Record<string, string>>;

  constructor(assignment: Assignment) {
    this.#assignment = assignment;
    this.#words = WORDS[assignment.language].handout;
    const { words, symbols } = assignment;
    const { count, size, at, result, name } = this.#words.gaps;
    const shown = {
      ...words,
      squadron: fill(words.squadron, { count, size }),
      computerPlayed: fill(words.computerPlayed, { at, result }),
      saveAs: `${words.save} ${name}`,
      sea: symbols.sea,
    };
    this.#quoted = Object.fromEntries(Object.entries(shown).map(([key, it]) => [key, code(it)]));
  }

  rules(): string[] {
    const { task, conduct, options, boards, placing, playing, computer } = this.#words;
    const { words, symbols, contact } = this.#assignment;
    const isAscii = /^[ -~]*$/.test([words, symbols].flatMap(Object.values).join(''));
    const dialogue = new Dialogue(this.#assignment);
    const header = [this.#words.typed, this.#words.effect];
    const looks = Object.entries(boards.looks) as [keyof typeof symbols, string][];
    return [
      ...this.#paragraphs(...task),
      heading(conduct.heading),
      this.#list('ul', [...conduct.items, ...(isAscii ? [] : [conduct.utf8])]),
      heading(options.heading),
      ...this.#paragraphs(options.lead),
      this.#pairs(options.rows),
      ...this.#paragraphs(options.after),
      heading(boards.heading),
      ...this.#paragraphs(boards.layout),
      `<pre>${escapeMarkup(dialogue.board(SAMPLE_BOARD))}</pre>`,
      table(looks.map(([look, meaning]) => [code(symbols[look]), this.#markup(meaning)])),
      ...this.#paragraphs(boards.hidden, boards.list),
      `<pre>${escapeMarkup(dialogue.list('shipsToPlace', [4, 3, 3]))}</pre>`,
      heading(placing.heading),
      ...this.#paragraphs(`${placing.rule} ${placing.contact[contact]}`, placing.lead),
      this.#pairs(placing.rows, header),
      ...this.#paragraphs(placing.after),
      heading(playing.heading),
      ...this.#paragraphs(playing.lead, playing.shot),
      this.#list('ol', playing.steps),
      ...this.#paragraphs(playing.others),
      this.#pairs(playing.rows, header),
      ...this.#paragraphs(playing.after),
      heading(computer.heading),
      this.#list('ul', computer.items),
    ];
  }

  reference(): string[] {
    const { reference } = this.#words;
    const rows = Object.entries(this.#assignment.words).map(([name, word]) => {
      const use = reference.uses[name as keyof Assignment['words']];
      const end = word.endsWith(' ') ? reference.endsWithSpace : reference.endsWithoutSpace;
      return [`{${name}}`, name.endsWith('Prompt') ? `${use} ${end}` : use];
    });
    return [heading(reference.heading), this.#pairs(rows)];
  }

  examples(games: readonly ExampleGame[]): string[] {
    const { examples } = this.#words;
    return [
      heading(examples.heading),
      ...this.#paragraphs(examples.lead),
      ...games.flatMap(({ kind, options, exchanges }) => [
        `<h3>${this.#markup(examples[kind], { options: code(options.join(' ')) })}</h3>`,
        '<div class="game">',
        ...exchanges.map(
          ({ printed, typed }) =>
            `<pre>${escapeMarkup(printed)}${typed ? `<b>${escapeMarkup(typed)}</b>` : ''}</pre>`,
        ),
        '</div>',
      ]),
    ];
  }

  marking(): string[] {
    const { checking, marks } = this.#words;
    const { language, rubric: given } = this.#assignment;
    const { labels, italian } = WORDS[language];
    const { weights, waive, fatal, scale, round, pass, unjudged } = rubricOf(WEIGHTS, given);
    const number = (value = 0): string => numberIn(language, value);
    const titles = Object.entries(italian.titles(this.#assignment)) as [Requirement, string][];
    const counted = titles.filter(([name]) => !waive.includes(name));
    const rules = [
      marks.sum,
      given.round !== undefined && marks.round,
      pass === undefined ? marks.noPass : marks.pass,
      fatal.length > 0 && marks.fatal,
      unjudged === undefined ? marks.byHand : marks.unjudged,
    ];
    const figures = {
      scale: number(scale),
      round: number(round),
      pass: number(pass),
      unjudged: number(unjudged),
    };
    const total = counted.reduce((sum, [name]) => sum + (weights[name] ?? 0), 0);
    const rows = counted.map(([name, title]) => [
      escapeMarkup(title) + (fatal.includes(name) ? ` <b>(${labels.compulsory})</b>` : ''),
      `<span class="name">${name}</span>`,
      number(weights[name]),
    ]);
    return [
      heading(checking.heading),
      this.#paragraphs(...checking.paragraphs).join('\n<pre>node check.mjs my-project</pre>\n'),
      heading(marks.heading),
      `<p>${this.#markup(rules.filter(Boolean).join(' '), figures)}</p>`,
      table(
        [...rows, [`<b>${marks.total}</b>`, '', `<b>${number(total)}</b>`]],
        [labels.requirement, marks.name, marks.weight],
      ),
    ];
  }

  /** The teacher's words go in last, so that nothing in them is taken for our notation. */
  #markup(text: string, values: Readonly<Record<string, string>> = this.#quoted): string {
    return fill(escapeMarkup(text).replace(/`([^`]*)`/g, '<code>$1</code>'), values);
  }

  #paragraphs(...texts: string[]): string[] {
    return texts.map((text) => `<p>${this.#markup(text)}</p>`);
  }

  #list(tag: 'ul' | 'ol', items: readonly string[]): string {
    return `<${tag}>\n${items.map((item) => `<li>${this.#markup(item)}</li>\n`).join('')}</${tag}>`;
  }

  #pairs(rows: readonly (readonly string[])[], header?: readonly string[]): string {
    const cells = rows.map((row) => row.map((text) => this.#markup(text)));
    return `<div class="pairs">${table(cells, header)}</div>`;
  }
}

function code(text: string): string {
  return `<code>${escapeMarkup(text)}</code>`;
}

function heading(text: string): string {
  return `<h2>${escapeMarkup(text)}</h2>`;
}

/** The cells are markup, and the header is text. */
function table(rows: readonly (readonly string[])[], header?: readonly string[]): string {
  const head = header?.map((text) => `<th scope="col">${escapeMarkup(text)}</th>`).join('');
  const body = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>\n`);
  return `<table>${head ? `<thead><tr>${head}</tr></thead>` : ''}\n${body.join('')}</table>`;
}
