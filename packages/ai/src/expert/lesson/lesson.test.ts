import { PRESETS } from '@battleship/engine';
import { describe, expect, test } from 'vitest';
import { chartsOfGame } from '../../../test/games.ts';
import { randomForShot } from '../../aim.ts';
import { positionOf } from '../../inference/position.ts';
import { STRATEGIES } from '../../levels.ts';
import { outlookOf } from '../outlook.ts';
import { bestRated, rateCells } from '../rate.ts';
import { SUSPICIONS } from '../shot.ts';
import { styleFor } from '../style.ts';
import { surveyOf } from '../survey.ts';
import { lessonFor, rateAgain, shortlistOf } from './lesson.ts';
import LESSONS from './lessons.json' with { type: 'json' };
import { sceneOf } from './scene.ts';

/** The coach asks the expert about anybody's game, so careless ones count too. */
function scenesOf(rules) {
  const charts = [STRATEGIES.easy, STRATEGIES.expert].flatMap(({ shoot }) =>
    chartsOfGame(rules, 1, shoot),
  );
  return charts.flatMap((chart) => {
    const position = positionOf(chart);
    const { chances, explanations } = outlookOf(position, chart.sunk, SUSPICIONS);
    const survey = surveyOf(position, chances, randomForShot(chart, 1));
    const { ratings, grounds } = rateCells(survey, explanations, styleFor(rules));
    return grounds ? [sceneOf(survey, ratings, grounds)] : [];
  });
}

describe.each(Object.keys(LESSONS))('the lesson for %s', (preset) => {
  const rules = PRESETS[preset];
  const lesson = lessonFor(rules);
  const scenes = scenesOf(rules);

  test('has a weight for each trait in each circumstance', () => {
    const shortlists = scenes.map(shortlistOf);
    expect(new Set(shortlists.map(({ task }) => task))).toEqual(new Set(['hunt', 'finish']));
    for (const { task, circumstances, traits } of shortlists) {
      expect(lesson[task].map((row) => row.length)).toEqual(
        circumstances.map(() => traits[0].length),
      );
    }
  });

  test('picks from the shortlist, and not always its first', () => {
    const ranks = scenes.map((scene) => {
      const ratings = rateAgain(scene, lesson);
      expect(ratings.every(Number.isFinite)).toBe(true);
      return shortlistOf(scene).cells.indexOf(bestRated(scene.survey.cells, ratings));
    });
    expect(Math.min(...ranks)).toBe(0);
    expect(Math.max(...ranks)).toBeGreaterThan(0);
  });

  test('holds whoever fires next, but not for another board or fleet', () => {
    expect(lessonFor({ ...rules, fireAgain: !rules.fireAgain })).toEqual(lesson);
    expect(lessonFor({ ...rules, rows: 9 })).toBeUndefined();
    expect(lessonFor({ ...rules, fleet: rules.fleet.slice(1) })).toBeUndefined();
  });
});
