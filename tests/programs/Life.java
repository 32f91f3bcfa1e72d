import java.util.Random;
import java.util.Scanner;

/** Asks for its size, and prints arrays. With an argument, it lets lonely cells live. */
public class Life {
  public static void main(String[] arguments) {
    Scanner keys = new Scanner(System.in);
    System.out.print("Rows: ");
    int height = keys.nextInt();
    System.out.print("Columns: ");
    int width = keys.nextInt();
    Random random = new Random(7);
    boolean[][] board = new boolean[height][width];
    for (boolean[] row : board) {
      for (int x = 0; x < width; x++) row[x] = random.nextBoolean();
    }
    int fewest = arguments.length > 0 ? 1 : 2;
    for (int round = 1; round <= 12; round++) {
      System.out.println("Round " + round);
      boolean[][] next = new boolean[height][width];
      for (int y = 0; y < height; y++) {
        System.out.println(java.util.Arrays.toString(board[y]));
        for (int x = 0; x < width; x++) {
          int count = board[y][x] ? -1 : 0;
          for (int place = 0; place < 9; place++) {
            int row = Math.floorMod(y + place / 3 - 1, height);
            if (board[row][Math.floorMod(x + place % 3 - 1, width)]) count++;
          }
          next[y][x] = count == 3 || (board[y][x] && count >= fewest && count < 3);
        }
      }
      board = next;
    }
  }
}
