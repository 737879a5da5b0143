package games.battleship;

class Cell {
  final boolean isShip;
  boolean isBombed;

  Cell(char character) {
    isShip = character != '.';
  }

  char character() {
    return !isBombed ? '~' : isShip ? 'X' : '.';
  }
}
