// A model-written class of Java projects, as their tools leave them, in each course system's download.
import { spawnSync } from 'node:child_process';
import { BUILT_IN } from '@battleship/assignment';
import { describe, expect, test } from 'vitest';
import { Exam } from '../../src/briefs/italian/exam.ts';
import { opening } from '../../src/briefs/italian/scenarios/opening.ts';
import { BRIEFS } from '../../src/index.ts';
import { desk, rowsOf, zipOf } from '../download.ts';
import { edited } from './variant.ts';

const CAMPO = edited([], 'flotta/Campo.java');
const main = (...edits) => edited(edits, 'flotta/Main.java');

const ECLIPSE = {
  'Flotta/.classpath': '<classpath/>',
  'Flotta/src/module-info.java': 'module flotta { requires javafx.controls; }',
  'Flotta/src/flotta/Main.java': Buffer.from(`// Perch\xe9 \x93s\xec\x94\r\n${main()}`, 'latin1'),
  'Flotta/src/flotta/Campo.java': CAMPO,
  'Flotta/src/flotta/Prova.java':
    "package flotta; class Prova { public static void main(String[] a) { new Campo(5, 5).show('X'); } }",
  'Flotta/bin/flotta/Main.class': 'stale',
};

const MAVEN = {
  'pom.xml': '<project/>',
  'src/main/java/flotta/Main.java': main(),
  'src/main/java/flotta/Campo.java': CAMPO,
  'src/test/java/flotta/CampoTest.java':
    'package flotta; import org.junit.Test; public class CampoTest { @Test public void draws() {} }',
};

const GRADLE = {
  'gradle/wrapper/gradle-wrapper.jar': zipOf({
    'META-INF/MANIFEST.MF': 'Main-Class: org.gradle.wrapper.GradleWrapperMain\n',
  }),
  'app/src/main/java/flotta/Main.java': main(),
  'app/src/main/java/flotta/Campo.java': CAMPO,
};

/** The opening screen shows that a project was found, built and started, in one run for thirty. */
const OPENING = {
  ...BRIEFS.italian,
  async examine({ pipes }, settings) {
    const exam = new Exam(BUILT_IN.it, { launch: pipes }, settings);
    await opening(exam);
    return exam.findings;
  },
};

const hasJavac = spawnSync('javac', ['-version']).status === 0;

describe.skipIf(!hasJavac)('where javac is installed', () => {
  test("Moodle's download is marked in full, from its zip to the worksheet", async () => {
    const { write, mark, report } = desk();
    const broken = main(['view();\n    while', 'view()\n    while']);
    write({
      'download.zip': zipOf({
        'Studente Uno_11_assignsubmission_file/consegna 10:30.zip': zipOf(ECLIPSE),
        'Studente Uno_11_assignsubmission_onlinetext/onlinetext.html': '<p>Ecco</p>',
        'Studente Due_12_assignsubmission_file/progetto.zip': zipOf({
          ...MAVEN,
          'src/main/java/flotta/Main.java': broken,
        }),
      }),
    });
    write({
      'voti.csv': `Identificativo,Valutazione,Valutazione massima,Ultima modifica (valutazione),Commenti
Partecipante11,,"30,00",-,
Partecipante12,,"30,00",-,`,
      'rubric.json': '{ "scale": 10 }',
    });
    const options = { worksheet: 'voti.csv', rubric: 'rubric.json', language: 'it' };
    const { rows } = await mark('download.zip', options);
    expect(rows).toMatchObject([
      { student: 'Studente Due', id: '12', verdict: 'by-hand', failed: '0', mark: '' },
      { student: 'Studente Uno', id: '11', verdict: 'pass', passed: '40', mark: '10' },
    ]);
    expect(rows[0].notes).toMatch(/^Non compila:\\nsrc\/main\/java\/flotta\/Main.java:\d+: .*';'/);
    expect(rows[1].notes).toMatch(/avviato da \S*Main.java, e non da \S*Prova.java/);
    expect(rowsOf(report('worksheet.csv'))).toMatchObject([
      { Valutazione: '30', Commenti: 'Voto: 30/30. Superato.' },
      { Valutazione: '', Commenti: expect.stringContaining('Non compila') },
    ]);
  });

  const ATTEMPT = 'attempt_2026-06-01-09-00-00';
  test.each([
    [
      "Moodle's flat",
      { 'Student One_11_assignsubmission_file_game.zip': zipOf(MAVEN) },
      { student: 'Student One', id: '11' },
    ],
    [
      "Canvas's",
      {
        'onestudent_LATE_11_501_Main-1.java': main(),
        'onestudent_LATE_11_502_Campo.java': CAMPO,
        'onestudent_11_text.html': '<p>Here</p>',
      },
      { student: 'onestudent', id: '11' },
    ],
    [
      "Blackboard's",
      {
        [`Game_s11_${ATTEMPT}_game.zip`]: zipOf(GRADLE),
        [`Game_s11_${ATTEMPT}.txt`]: 'Name: Student One (s11)\n',
      },
      { student: 'Student One', id: 's11' },
    ],
  ])('%s download is built and started', async (_, files, student) => {
    const { write, mark } = desk({ brief: OPENING });
    write({ 'download.zip': zipOf(files) });
    const { rows } = await mark('download.zip');
    expect(rows).toMatchObject([{ ...student, runs: 'passed', failed: '0', notes: '' }]);
  });
});
