package games.battleship;

class Board {
  static final int SIZE = 10;
  private final Cell[] cells = new Cell[SIZE * SIZE];

  Board(String level) {
    for (int at = 0; at < cells.length; at++) cells[at] = new Cell(level.charAt(at));
  }

  Cell cell(int x, int y) {
    return cells[y * SIZE + x];
  }

  boolean bomb(int x, int y) {
    cell(x, y).isBombed = true;
    return cell(x, y).isShip;
  }

  int count(Boolean isBombed) {
    int count = 0;
    for (Cell cell : cells) if (cell.isShip && (isBombed == null || cell.isBombed == isBombed)) count++;
    return count;
  }
}
