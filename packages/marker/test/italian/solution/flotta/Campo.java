package flotta;

import java.io.Serializable;
import java.util.*;

/** One player's ships, and the shots at them. A cell is its row times the columns, plus its column. */
class Campo implements Serializable {
  final int rows, columns;
  final List<List<Integer>> ships = new ArrayList<>();
  final Set<Integer> shots = new HashSet<>();

  Campo(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  boolean inside(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  boolean place(int size, int row, int column, boolean down) {
    List<Integer> ship = new ArrayList<>();
    for (int part = 0; part < size; part++) {
      int r = down ? row + part : row, c = down ? column : column + part;
      if (!inside(r, c)) return false;
      for (List<Integer> other : ships)
        for (int cell : other)
          if (Math.abs(cell / columns - r) + Math.abs(cell % columns - c) <= 1) return false;
      ship.add(r * columns + c);
    }
    return ships.add(ship);
  }

  char mark(int cell, char unhit) {
    for (List<Integer> ship : ships)
      if (ship.contains(cell)) return !shots.contains(cell) ? unhit : shots.containsAll(ship) ? '*' : '+';
    return shots.contains(cell) ? 'o' : '.';
  }

  String fire(int cell) {
    shots.add(cell);
    char mark = mark(cell, '.');
    return mark == 'o' ? "ACQUA" : mark == '+' ? "COLPITO" : "AFFONDATO";
  }

  List<Integer> afloat() {
    List<Integer> sizes = new ArrayList<>();
    for (List<Integer> ship : ships) if (!shots.containsAll(ship)) sizes.add(ship.size());
    return sizes;
  }

  void show(char unhit) {
    StringBuilder text = new StringBuilder("  ").append("abcdefghijklmnopqrst", 0, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      if (cell % columns == 0) text.append(cell / columns < 9 ? "\n0" : "\n").append(cell / columns + 1);
      text.append(mark(cell, unhit));
    }
    System.out.println(text);
  }
}
