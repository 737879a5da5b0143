// Made-up Java, for the tests and the benchmark of the search for copies.
import { Random } from '../src/random.ts';

/** A class of about ten lines a method. Each seed gives other code. */
export function madeUpClass(seed: number, methods: number): string {
  const random = new Random(seed, 'code');
  const oneOf = (...makers: (() => string)[]): string => random.pick(makers)?.() ?? '';
  const name = (): string => `v${random.below(9)}`;
  const value = (depth: number): string =>
    depth === 0
      ? oneOf(name, () => `${random.below(10)}`)
      : oneOf(
          () => `${value(depth - 1)} + ${value(0)}`,
          () => `${name()}[${value(depth - 1)}]`,
          () => `${name()}.get(${value(depth - 1)})`,
          () => `(${name()} ? ${value(0)} : ${value(depth - 1)})`,
          () => `-this.${name()}`,
        );
  const statement = (): string =>
    oneOf(
      () => `int ${name()} = ${value(2)};`,
      () => `${name()} += ${value(2)};`,
      () => `if (${value(1)} < ${value(1)}) return ${value(1)};`,
      () => `while (${name()} != ${value(1)}) ${name()}++;`,
      () => `System.out.println("Row " + ${value(1)});`,
    );
  const method = (_: unknown, index: number): string => {
    const body = Array.from({ length: 8 }, () => `    ${statement()}\n`).join('');
    return `  int step${index}(int v0) {\n${body}  }\n`;
  };
  return `class Game {\n${Array.from({ length: methods }, method).join('')}}\n`;
}

/** With other names, text, comments and layout, and its methods in the opposite order. */
export function disguised(source: string): string {
  const methods = source.match(/^ {2}int step.*?^ {2}}\n/gms) ?? [];
  return `import java.util.*;\npublic class Mine {\n${methods.reverse().join('/** Mine. */\n')}}\n`
    .replace(/\bv(\d)/g, 'cell$1')
    .replaceAll('"Row "', '"Line: "')
    .replace(/\) (return .*;)/g, ') {\n\t$1\n}');
}
