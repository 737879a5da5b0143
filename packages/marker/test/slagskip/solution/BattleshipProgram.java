package games.battleship;

import java.util.Scanner;

public class BattleshipProgram {
  static final String[] NAMES = {"Player One", "Player Two"};
  static final String[] LEVELS = {
    "...XX........XX..XXX...XX..........................X.........X...XXX...X.........X..XX..............",
    ".XXX.......XXX....X.........X.........X....XX...X.............X..XXX....X.........X................."
  };

  public static void main(String[] arguments) {
    Board[] targets = {new Board(LEVELS[1]), new Board(LEVELS[0])};
    Scanner input = new Scanner(System.in);
    for (int player = 0; ; ) {
      Board target = targets[player];
      System.out.println(NAMES[player] + "'s turn:");
      show(target);
      int x, y;
      while (true) {
        x = input.nextInt();
        y = input.nextInt();
        if (!target.cell(x, y).isBombed) break;
        System.out.println("You have already bombed that cell.");
      }
      boolean isHit = target.bomb(x, y);
      System.out.println(isHit ? "That's a hit!" : "That's a miss...");
      if (target.count(false) == 0) {
        System.out.println(NAMES[player] + " wins!");
        return;
      }
      player = 1 - player;
    }
  }

  static void show(Board board) {
    for (int y = 0; y < Board.SIZE; y++) {
      StringBuilder row = new StringBuilder("| ");
      for (int x = 0; x < Board.SIZE; x++) row.append(board.cell(x, y).character()).append(' ');
      System.out.println(row.append('|'));
    }
  }
}
