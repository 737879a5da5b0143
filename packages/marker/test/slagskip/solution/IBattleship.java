package games.battleship;

public interface IBattleship {
  void init(String level);

  int getSize();

  char getCellCharacter(int x, int y);

  boolean isCellHit(int x, int y);

  int countShips(Boolean hit);

  boolean fire(int x, int y);
}
