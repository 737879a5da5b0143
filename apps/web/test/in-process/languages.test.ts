import { expect, test, vi } from 'vitest';
import { chooseFile, load, PROBLEM, press, shows } from './page.ts';

test.each([
  ['it-CH', 'it', 'Gioca subito', 'Tocca a te', 'Analisi', 'Precisione', 'vuoto'],
  ['nn-NO', 'nb', 'Spill nå', 'Din tur', 'Analyse', 'Presisjon', 'tom'],
  ['ja-JP', 'en', 'Play now', 'Your turn', 'Review', 'Accuracy', 'empty'],
])(
  'a browser in %s plays in %s, and is refused in it',
  async (locale, language, play, turn, review, accuracy, empty) => {
    vi.spyOn(navigator, 'languages', 'get').mockReturnValue([locale]);
    await load();
    expect(document.documentElement.lang).toBe(language);
    await press(play);
    await shows('h1', turn);
    await press(review);
    await shows('th', accuracy);
    await chooseFile('');
    await shows(PROBLEM, empty);
  },
);
