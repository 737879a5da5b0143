// A small solution to the brief that shares nothing with the product or the marker. The tests plant
// faults and other readings in it by replacing its text, so rewording a line may break one of them.

const ABC = 'abcdefghijklmnopqrstuvwxyz';

/** Yields whenever it needs a line. `io` has write, warn, random, readFile and writeFile. */
export function* game(args, io) {
  const option = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
  const say = (line) => io.write(`${line}\n`);
  const complain = (why) => say(`Attenzione: ${why}`);
  const pick = (items) => items[Math.floor(io.random() * items.length)];

  const state = option('-l') ? JSON.parse(io.readFile(option('-l'))) : fresh();
  const { rows, columns, fleet, user, computer } = state;
  if (rows > 20 || columns > 20) return complain('campo troppo grande');

  function fresh() {
    const squadrons = option('-n').split(',');
    const fleet = squadrons.flatMap((squadron) => {
      const [size, count] = squadron.split(':').map(Number);
      return Array(count).fill(size);
    });
    const side = () => ({ ships: [], shots: [] });
    const [rows, columns] = [Number(option('-r')), Number(option('-c'))];
    return { rows, columns, fleet, user: side(), computer: side() };
  }

  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  const rowOf = (cell) => Math.floor(cell / columns);
  const apart = (a, b) => [Math.abs(rowOf(a) - rowOf(b)), Math.abs((a % columns) - (b % columns))];
  const distance = (a, b) => apart(a, b)[0] + apart(a, b)[1];
  const inside = (row, column) => row >= 0 && row < rows && column >= 0 && column < columns;
  const shipAt = (side, cell) => side.ships.find((ship) => ship.includes(cell));
  const isSunk = (side, ship) => ship.every((cell) => side.shots.includes(cell));
  const afloat = (side) => side.ships.filter((ship) => !isSunk(side, ship));

  function show(side, unhit) {
    const mark = (cell) => {
      const ship = shipAt(side, cell);
      if (!side.shots.includes(cell)) return ship ? unhit : '.';
      if (!ship) return 'o';
      return isSunk(side, ship) ? '*' : '+';
    };
    const lines = [`  ${ABC.slice(0, columns)}`];
    for (let row = 0; row < rows; row++) {
      const marks = cells.slice(row * columns, (row + 1) * columns).map(mark);
      lines.push(String(row + 1).padStart(2, '0') + marks.join(''));
    }
    say(lines.join('\n'));
  }

  function list(title, sizes) {
    const kinds = [...new Set(sizes)].sort((a, b) => a - b);
    const lines = kinds.map((size) => `${sizes.filter((it) => it === size).length} da ${size}`);
    say([title, ...lines].join('\n'));
  }

  function view() {
    const sizes = afloat(computer).map((ship) => ship.length);
    show(computer, '.');
    list('Navi non affondate:', sizes);
  }

  function place(side, size, row, column, down) {
    const [lastRow, lastColumn] = down ? [row + size - 1, column] : [row, column + size - 1];
    if (!inside(row, column) || !inside(lastRow, lastColumn)) return false;
    const step = down ? columns : 1;
    const ship = Array.from({ length: size }, (_, part) => row * columns + column + part * step);
    const clashes = (a, b) => distance(a, b) <= 1;
    if (side.ships.flat().some((a) => ship.some((b) => clashes(a, b)))) return false;
    return side.ships.push(ship);
  }

  function fire(side, cell) {
    side.shots.push(cell);
    const ship = shipAt(side, cell);
    if (!ship) return 'ACQUA';
    return isSunk(side, ship) ? 'AFFONDATO' : 'COLPITO';
  }

  function aim() {
    const open = cells.filter((cell) => !user.shots.includes(cell));
    const wounds = afloat(user).flatMap((ship) => ship.filter((it) => user.shots.includes(it)));
    const near = open.filter((cell) => wounds.some((wound) => distance(cell, wound) === 1));
    return near.length > 0 ? pick(near) : pick(open);
  }

  function answer() {
    const cell = aim();
    const name = `${rowOf(cell) + 1},${ABC[cell % columns]}`;
    say(`Il computer ha giocato ${name} con esito: ${fire(user, cell)}`);
    show(user, 'X');
  }

  function save(name) {
    try {
      io.writeFile(name, JSON.stringify(state));
    } catch {
      complain('salvataggio non riuscito');
    }
  }

  function* ask(prompt) {
    io.write(`${prompt}> `);
    return yield;
  }

  const left = user.ships.length > 0 ? [] : [...fleet];
  while (left.length > 0) {
    show(user, 'X');
    list('Navi rimanenti:', left);
    const order = yield* ask('posiziona');
    if (order === 'quit') return;
    const [, size, row, letter, way] = /^(\d+):(\d+),([a-z]),([HVhv])$/.exec(order) ?? [];
    if (!size) complain('formato coordinate non corretto');
    else if (!left.includes(Number(size))) complain('nave non disponibile');
    else if (place(user, Number(size), row - 1, ABC.indexOf(letter), /v/i.test(way))) {
      left.splice(left.indexOf(Number(size)), 1);
    } else complain('Posizione non consentita');
  }

  for (let tries = 1; computer.ships.length < fleet.length; tries++) {
    if (tries % 500 === 0) computer.ships = [];
    const bow = pick(cells);
    place(computer, fleet[computer.ships.length], rowOf(bow), bow % columns, io.random() < 0.5);
  }

  view();
  for (;;) {
    const line = yield* ask('gioca');
    const [, digits, letter] = /^(\d+),([a-z])$/.exec(line) ?? [];
    const [row, column] = [digits - 1, ABC.indexOf(letter)];
    const target = row * columns + column;
    if (line === 'quit') return;
    if (line === 'spia') show(computer, 'X');
    else if (line.startsWith('salva ')) save(line.slice(6));
    else if (!digits) complain('formato numerico non corretto');
    else if (!inside(row, column)) complain('fuori dal campo');
    else if (computer.shots.includes(target)) complain('già colpito');
    else {
      say(fire(computer, target));
      if (afloat(computer).length === 0) return say('HAI VINTO');
      answer();
      if (afloat(user).length === 0) return say('HA VINTO IL COMPUTER');
      view();
    }
  }
}
