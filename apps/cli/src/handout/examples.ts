import type { Assignment } from '@battleship/assignment';
import { type Game, phaseOf } from '@battleship/engine';
import type { ExampleGame } from '@battleship/marker';
import type { Reply } from '../dialogue/interpreter.ts';
import { ItalianInterpreter } from '../dialogue/italian.ts';
import { startItalian } from '../start/italian.ts';

const SAVE = 'game1';

const FIRST = {
  ...{ rows: '4', columns: '5', fleet: '3:1,2:1' },
  computerFleet: '3:2,e,v 2:4,a,h',
  computerShots: '2,d 3,b 4,b 1,e 1,a',
};

const SECOND = {
  ...{ rows: '2', columns: '4', fleet: '2:1' },
  computerFleet: '2:1,d,v',
  computerShots: '2,a 2,b',
};

/** Our own dialogue plays the handout's examples. Between them they show every word and symbol. */
export function exampleGamesOf(assignment: Assignment): ExampleGame[] {
  const { contact, words } = assignment;
  const begin = (options: typeof FIRST, lines: string[]): Played & { options: string[] } => {
    const { game, computerShips } = startItalian({ ...options, contact, seed: '1' });
    return {
      ...converse(new ItalianInterpreter({}, computerShips, assignment), game, lines),
      options: ['-r', options.rows, '-c', options.columns, '-n', options.fleet],
    };
  };
  const illegal = { any: '2:1,c,V', corners: '2:2,a,H', none: '2:2,d,V' }[contact];
  const saved = begin(FIRST, [
    ...['3:1,a,H', illegal, '2:b,3,V', '2:3,b,v'],
    ...['1,b', 'a,4', '4,a', '4,b', words.spy, `${words.save} ${SAVE}`, words.quit],
  ]);
  const resumed = new ItalianInterpreter({}, undefined, assignment);
  const won = converse(resumed, saved.game, ['2,e', '3,e', '4,e']);
  const lost = begin(SECOND, ['2:2,a,H', '1,a', '1,d']);
  return [
    { kind: 'saved', options: saved.options, exchanges: saved.exchanges },
    { kind: 'won', options: ['-l', SAVE], exchanges: won.exchanges },
    { kind: 'lost', options: lost.options, exchanges: lost.exchanges },
  ];
}

interface Played extends Pick<ExampleGame, 'exchanges'> {
  readonly game: Game;
}

function converse(interpreter: ItalianInterpreter, start: Game, typedLines: string[]): Played {
  const printedIn = ({ game, lines }: Reply): string =>
    [...lines, ...(phaseOf(game) === 'won' ? [] : [interpreter.prompt(game)])].join('\n');
  let reply = interpreter.open(start);
  const exchanges: ExampleGame['exchanges'][number][] = typedLines.map((typed) => {
    const printed = printedIn(reply);
    reply = interpreter.respond(reply.game, typed);
    return { printed, typed };
  });
  if (reply.request?.type !== 'quit') exchanges.push({ printed: printedIn(reply) });
  return { game: reply.game, exchanges };
}
