package games.battleship;

public class Battleship implements IBattleship {
  private Board board;

  public Battleship() {
    board = null;
  }

  public Battleship(String level) {
    init(level);
  }

  public void init(String level) {
    board = new Board(level);
  }

  public int getSize() {
    return Board.SIZE;
  }

  public char getCellCharacter(int x, int y) {
    return cell(x, y).character();
  }

  public boolean isCellHit(int x, int y) {
    return cell(x, y).isBombed;
  }

  public int countShips(Boolean hit) {
    return board.count(hit);
  }

  public boolean fire(int x, int y) {
    Cell cell = cell(x, y);
    boolean isNewHit = cell.isShip && !cell.isBombed;
    cell.isBombed = true;
    return isNewHit;
  }

  private Cell cell(int x, int y) {
    return board.cell(x, y);
  }
}
