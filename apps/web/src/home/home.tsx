import { LEVELS, MAX_SIDE, PRESET_NAMES, type Rules, type Ship } from '@battleship/engine';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Sea } from '../board/sea.tsx';
import { DamagedRow, StoredRow } from '../logbook/game-row.tsx';
import { hrefOf } from '../route.ts';
import { storedGames } from '../storage/games.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Rose } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Title } from '../ui/title.tsx';
import { refusalText, words } from '../words.ts';
import { CustomRules } from './custom-rules.tsx';
import {
  blankSideOf,
  choiceOf,
  chosenForm,
  type RulesChoice,
  rulesChoice,
  rulesOf,
  useLayout,
} from './form.ts';
import { OnlineGames } from './online-games.tsx';
import { PlayOnline } from './play-online.tsx';

const MemoryNote = lazy(
  async () => (await import('../memory/memory-note.tsx')).MemoryNote,
  () => null,
);

export function Home(): VNode {
  const { shell, home, game } = words();
  const { level } = settings.value;
  const lastPlayed = settings.value.rules;
  const [firstChoice] = useState(() => choiceOf(lastPlayed));
  const choice = rulesChoice.value ?? firstChoice;
  const hasChosen = useRef(false);
  const choose = (change: Partial<RulesChoice>): void => {
    hasChosen.current = true;
    rulesChoice.value = { ...choice, ...change };
  };
  const form = useMemo(() => chosenForm(choice), [choice]);
  const [isStarting, setStarting] = useState(false);
  const rules = useMemo(() => rulesOf(form), [form]);
  const layout = useLayout(rules);

  // While the form is halfway between two sets of rules, the chart keeps the earlier one.
  const charted = useRef<Rules>(lastPlayed);
  if (rules.ok) charted.current = rules.value;

  const start = async (how: 'atOnce' | 'placing'): Promise<void> => {
    setStarting(true);
    try {
      changeSettings({ rules: charted.current });
      await (await import('../local/start.ts')).startNew(how, charted.current, level);
    } finally {
      setStarting(false);
    }
  };
  const blank = blankSideOf(form);
  const cannotStart = !layout?.ok || isStarting;

  return (
    <div class="home">
      <div class="intro">
        <Title>{shell.name}</Title>
        <p>{home.tagline}</p>
      </div>
      <RulesChart rules={charted.current} ships={layout?.ok ? layout.value : []} />
      <OnlineGames />
      <section class="card new-game" aria-label={home.newGame}>
        <Choice
          legend={home.opponent}
          class="opponents"
          options={[...LEVELS, null]}
          value={level}
          labelOf={(option) => (option ? game.levels[option] : home.twoPeople)}
          onChange={(option) => changeSettings({ level: option })}
        />
        {level === 'expert' && <MemoryNote rules={charted.current} />}
        <Choice
          legend={home.rules}
          class="presets"
          options={[...PRESET_NAMES, null]}
          value={choice.isCustom ? null : choice.preset}
          labelOf={(option) => (option ? game.presets[option] : home.custom)}
          onChange={(option) =>
            choose(option ? { isCustom: false, preset: option } : { isCustom: true })
          }
        />
        {choice.isCustom && (
          <CustomRules
            form={form}
            isJustChosen={hasChosen.current}
            onChange={(change) => choose({ typed: { ...form, ...change } })}
          />
        )}
        <div class="launch">
          <p class={layout?.ok === false ? 'verdict refused' : 'verdict'} role="status">
            {!layout && home.checking}
            {layout?.ok === true && words().rules(charted.current)}
            {layout?.ok === false &&
              (blank ? home.blank(home[blank], MAX_SIDE) : refusalText(layout.refusal))}
          </p>
          <div class="starts">
            <Button
              look="primary"
              icon="target"
              unavailable={cannotStart}
              onClick={() => start('atOnce')}
            >
              {home.playNow}
            </Button>
            <Button unavailable={cannotStart} onClick={() => start('placing')}>
              {home.placeShips}
            </Button>
            <PlayOnline rules={cannotStart ? undefined : charted.current} />
          </div>
        </div>
      </section>
      <UnderWay />
    </div>
  );
}

/** The chosen rules, as a chart with one way to lay the fleet. */
function RulesChart({ rules, ships }: { rules: Rules; ships: readonly Ship[] }): VNode {
  return (
    <div class="preview-chart" aria-hidden="true">
      <Sea chart={{ rules, marks: [], sunk: [], shots: [] }} ships={ships} />
      <Rose />
    </div>
  );
}

/** The games on this device that are not finished. */
function UnderWay(): VNode {
  const { home } = words();
  const { games, damaged } = storedGames();
  const rows = [
    ...games
      .filter(({ winner }) => !winner)
      .map((game) => <StoredRow key={game.id} game={game} href={hrefOf('game', game.id)} />),
    ...damaged.map((id) => <DamagedRow key={id} id={id} />),
  ];
  if (rows.length === 0) return <p class="under-way tip">{home.openTip}</p>;
  return (
    <section class="under-way" aria-labelledby="under-way">
      <h2 id="under-way">{home.underWay}</h2>
      <ul class="game-list">{rows}</ul>
    </section>
  );
}
