package flotta;

import java.io.*;
import java.util.*;
import java.util.regex.*;

/** A small solution to the brief, as a student might write it. */
public class Main {
  static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));
  static final Random RANDOM = new Random();
  static Campo user, computer;

  public static void main(String[] args) throws Exception {
    Map<String, String> options = new HashMap<>();
    for (int at = 0; at < args.length; at += 2) options.put(args[at], args[at + 1]);
    if (options.containsKey("-l")) {
      try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(options.get("-l")))) {
        user = (Campo) in.readObject();
        computer = (Campo) in.readObject();
      }
    } else {
      int rows = Integer.parseInt(options.get("-r")), columns = Integer.parseInt(options.get("-c"));
      if (rows > 20 || columns > 20) return;
      user = new Campo(rows, columns);
      computer = new Campo(rows, columns);
      List<Integer> fleet = new ArrayList<>();
      for (String squadron : options.get("-n").split(",")) {
        String[] parts = squadron.split(":");
        fleet.addAll(Collections.nCopies(Integer.parseInt(parts[1]), Integer.valueOf(parts[0])));
      }
      for (int tries = 1; computer.ships.size() < fleet.size(); tries++) {
        if (tries % 500 == 0) computer.ships.clear();
        int size = fleet.get(computer.ships.size());
        computer.place(size, RANDOM.nextInt(rows), RANDOM.nextInt(columns), RANDOM.nextBoolean());
      }
      while (!fleet.isEmpty()) placeOne(fleet);
    }
    view();
    while (takeTurn()) {}
  }

  static void placeOne(List<Integer> left) throws IOException {
    user.show('X');
    list("Navi rimanenti:", left);
    Matcher order = Pattern.compile("(\\d\\d?):(\\d\\d?),([a-z]),([HVhv])").matcher(ask("posiziona> "));
    if (!order.matches()) {
      say("Attenzione: formato coordinate non corretto");
      return;
    }
    Integer size = Integer.valueOf(order.group(1));
    int row = Integer.parseInt(order.group(2)) - 1, column = order.group(3).charAt(0) - 'a';
    boolean down = order.group(4).equalsIgnoreCase("v");
    if (left.contains(size) && user.place(size, row, column, down)) left.remove(size);
    else say("Attenzione: Posizione non consentita");
  }

  static boolean takeTurn() throws IOException {
    String line = ask("gioca> ");
    Matcher shot = Pattern.compile("(\\d\\d?),([a-z])").matcher(line);
    if (line.equals("spia")) computer.show('X');
    else if (line.startsWith("salva ")) save(line.substring(6));
    else if (!shot.matches()) say("Attenzione: formato numerico non corretto");
    else {
      int row = Integer.parseInt(shot.group(1)) - 1, column = shot.group(2).charAt(0) - 'a';
      int cell = row * user.columns + column;
      if (computer.inside(row, column) && !computer.shots.contains(cell)) return exchangeShots(cell);
      say("Attenzione: colpo non valido");
    }
    return true;
  }

  static boolean exchangeShots(int cell) {
    say(computer.fire(cell));
    if (computer.afloat().isEmpty()) {
      say("HAI VINTO");
      return false;
    }
    do cell = RANDOM.nextInt(user.rows * user.columns);
    while (user.shots.contains(cell));
    String name = (cell / user.columns + 1) + "," + (char) ('a' + cell % user.columns);
    say("Il computer ha giocato " + name + " con esito: " + user.fire(cell));
    user.show('X');
    if (user.afloat().isEmpty()) {
      say("HA VINTO IL COMPUTER");
      return false;
    }
    view();
    return true;
  }

  static void save(String name) {
    try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(name))) {
      out.writeObject(user);
      out.writeObject(computer);
    } catch (IOException error) {
      say("Attenzione: salvataggio non riuscito");
    }
  }

  static void view() {
    computer.show('.');
    list("Navi non affondate:", computer.afloat());
  }

  static void list(String title, List<Integer> sizes) {
    say(title);
    for (int size : new TreeSet<>(sizes)) say(Collections.frequency(sizes, size) + " da " + size);
  }

  static String ask(String prompt) throws IOException {
    System.out.print(prompt);
    String line = IN.readLine();
    if (line == null || line.equals("quit")) System.exit(0);
    return line;
  }

  static void say(String line) {
    System.out.println(line);
  }
}
