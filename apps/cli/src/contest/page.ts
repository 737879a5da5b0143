import type { Score, Standing } from '@battleship/arena';
import { type Game, makeSave, unwrap } from '@battleship/engine';
import { escapeMarkup, makePage, makeQuote } from '@battleship/marker';
import { packSave } from '@battleship/online/save-link';
import type { FaultText } from '../arena/faults.ts';
import { type ContestResult, faultsOf, headingOf, percent } from './result.ts';

const STYLE = `
  body { max-width: 76rem; }
  p, li { overflow-wrap: anywhere; }
  th, td { text-align: right; vertical-align: middle; }
  .name { text-align: left; }
  .ranking { width: 100%; max-width: 56rem; }
  .ranking .range { width: 38%; padding-inline: .8rem; text-align: center; }
  .range small { display: block; line-height: 1; white-space: nowrap; }
  svg { display: block; width: 100%; height: 1rem; overflow: visible; stroke: var(--ink); fill: var(--ink); }
  .scale { stroke: var(--rule); }
  .cross { max-height: 90vh; overflow: auto; }
  .cross th { position: sticky; top: 0; left: 0; background: var(--paper); text-align: center; }
  .cross thead th { z-index: 1; }
  .cross thead .name { z-index: 2; }
  .cross .name { min-width: 6rem; max-width: min(16rem, 36vw); overflow: hidden; text-align: left; text-overflow: ellipsis; white-space: nowrap; }
  .cross td { padding: 0; text-align: center; }
  .cross td > * { display: block; min-width: 2rem; line-height: 2.4rem; }
  .cross a:hover, .cross a:focus-visible { outline: 2px solid; outline-offset: -2px; }
  @media (max-width: 32rem) {
    table { font-size: .875rem; }
    th, td { padding-inline: .25rem; }
    .ranking .range { width: 28%; padding-inline: .4rem; }
  }`;

/** One page that needs no other file and runs no script. Its links hold games, for the app at `app`. */
export async function makeContestPage(result: ContestResult, app: string): Promise<string> {
  const { standings } = result;
  const crossRows: string[] = [];
  for (const [index, { name, scores }] of standings.entries()) {
    const cells = standings.map(({ name: against }, column) =>
      makeCell(scores[column], against, app),
    );
    const heading = `<th scope="row" class="name" title="${escapeMarkup(name)}"><b>${index + 1}</b> ${escapeMarkup(name)}</th>`;
    crossRows.push(`<tr>${heading}${(await Promise.all(cells)).join('')}</tr>`);
  }
  const columns = standings.map(
    ({ name }, index) => `<th scope="col" title="${escapeMarkup(name)}">${index + 1}</th>`,
  );
  const faults = faultsOf(result).map(makeFault);
  const body = `<h1>Battleship contest</h1>
<p>${headingOf(result).join('.<br>')}.</p>
<h2>Ranking</h2>
<p>The bar shows how far chance may have moved an entrant's share of wins. Shots are the mean of the games in which it sank the fleet.</p>
<table class="ranking">
<thead><tr><th>Rank</th><th class="name">Entrant</th><th>Won</th><th class="range">95% range</th><th>Shots</th></tr></thead>
<tbody>
${standings.map(makeRankingRow).join('\n')}
</tbody>
</table>
<h2 id="cross">Cross table</h2>
<p>The games that each row won against each column. An underlined number opens a replay of their last game in which the row's entrant was Player One.
Replays need the browser game at <a href="${escapeMarkup(app)}">${escapeMarkup(app)}</a>. <code>battleship web</code> serves it, and <code>battleship contest --url</code> sets another address.</p>
<div class="cross" tabindex="0" role="region" aria-labelledby="cross"><table>
<thead><tr><th class="name">Entrant</th>${columns.join('')}</tr></thead>
<tbody>
${crossRows.join('\n')}
</tbody>
</table></div>
${faults.length > 0 ? `<h2>Faults</h2>\n<ul>\n${faults.join('\n')}\n</ul>` : ''}`;
  return makePage({ language: 'en', title: 'Battleship contest', style: STYLE, body: [body] });
}

function makeRankingRow({ rank, name, share, low, high, shots }: Standing): string {
  const [at, from, to] = [share, low, high].map(percent);
  const bar = `<svg aria-hidden="true"><line class="scale" x2="100%" y1="50%" y2="50%"/><line x1="${from}%" x2="${to}%" y1="50%" y2="50%" stroke-width="2"/><circle cx="${at}%" cy="50%" r="3.5"/></svg>`;
  return `<tr><td>${rank}</td><th scope="row" class="name">${escapeMarkup(name)}</th><td>${at}%</td><td class="range">${bar}<small>${from}–${to}</small></td><td>${shots?.toFixed(1) ?? ''}</td></tr>`;
}

async function makeCell(score: Score | undefined, against: string, app: string): Promise<string> {
  if (!score) return '<td></td>';
  const { name, wins, games, sample } = score;
  const lead = (2 * wins) / games - 1;
  const colour = `color-mix(in srgb, var(${lead > 0 ? '--sea' : '--fire'}) ${percent(Math.abs(lead))}%, transparent)`;
  const title = `title="${escapeMarkup(`${name} won ${wins} of ${games} against ${against}`)}"`;
  const content = sample
    ? `<a href="${escapeMarkup(await replayLinkOf(sample, [name, against], app))}" target="_blank" ${title}>${wins}</a>`
    : `<span ${title}>${wins}</span>`;
  return `<td style="background: ${colour}">${content}</td>`;
}

/** A save holds no names, so they follow it in the link. */
async function replayLinkOf(
  game: Game,
  [one, two]: [string, string],
  app: string,
): Promise<string> {
  return `${app}#replay=${await packSave(unwrap(makeSave(game)))}&${new URLSearchParams({ one, two })}`;
}

function makeFault({ headline, help }: FaultText): string {
  return `<li>${escapeMarkup(headline)}${makeQuote(help)}</li>`;
}
