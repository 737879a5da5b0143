import type { Harness } from '@battleship/programs';

/**
 * Finds the class with the methods of `IBattleship` and says what it found. Then it makes one call
 * for each line of its input, and answers with the value, or with `!` and what was thrown.
 * It is a string so that it travels in the bundle, and it keeps to Java 8.
 */
const SOURCE = String.raw`
package battleship.marker;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class Harness {
  static final Class<?>[] CELL = {int.class, int.class};
  static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");
  static Class<?> type;
  static Object board;

  public static void main(String[] places) throws Exception {
    BufferedReader calls = new BufferedReader(new InputStreamReader(System.in));
    PrintStream answers = System.out;
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(new PrintStream(new OutputStream() { public void write(int dropped) {} }));

    String found = "none";
    for (String name : classesIn(places)) {
      try {
        Class<?> candidate = Class.forName(name, false, Harness.class.getClassLoader());
        String edition = Modifier.isAbstract(candidate.getModifiers()) ? null : editionOf(candidate);
        if (edition == null || type != null) continue;
        found = edition + " " + name;
        if (edition.equals("first")) type = candidate;
      } catch (LinkageError | ClassNotFoundException needsWhatIsNotHere) {
        continue;
      }
    }
    answers.println(found);
    for (String line; (line = calls.readLine()) != null; ) answers.println(answerTo(line.split(" ")));
  }

  /** One that is named as in the brief comes first. */
  static List<String> classesIn(String[] places) {
    List<String> names = new ArrayList<>();
    for (String place : places) {
      try {
        Path path = Paths.get(place);
        Path root = Files.isDirectory(path) ? path : FileSystems.newFileSystem(path, (ClassLoader) null).getPath("/");
        Files.walk(root).map(file -> root.relativize(file).toString()).filter(file -> file.endsWith(".class"))
            .sorted().forEach(file -> names.add(file.replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".")));
      } catch (IOException | RuntimeException noJar) {
        continue;
      }
    }
    names.sort(Comparator.comparing(name -> !name.endsWith("Battleship")));
    return names;
  }

  static String editionOf(Class<?> candidate) {
    Method fire = methodOf(candidate, "fire", CELL);
    if (methodOf(candidate, "getCellString", CELL) != null) return "strings";
    if (fire == null) return null;
    if (fire.getReturnType() == Boolean.class) return "types";
    return Stream.of(
        methodOf(candidate, "init", String.class), methodOf(candidate, "getSize"),
        methodOf(candidate, "getCellCharacter", CELL), methodOf(candidate, "isCellHit", CELL),
        methodOf(candidate, "countShips", Boolean.class)).allMatch(Objects::nonNull) ? "first" : null;
  }

  static Method methodOf(Class<?> owner, String name, Class<?>... parameters) {
    try {
      Method method = owner.getMethod(name, parameters);
      method.setAccessible(true);
      return method;
    } catch (NoSuchMethodException absent) {
      return null;
    }
  }

  static String answerTo(String[] words) {
    try {
      return oneLine(call(words[0], Arrays.copyOfRange(words, 1, words.length)));
    } catch (Throwable thrown) {
      return "! " + oneLine(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
    }
  }

  static Object call(String name, String[] words) throws Exception {
    switch (name) {
      case "new":
        Constructor<?> constructor =
            words.length == 0 ? type.getDeclaredConstructor() : type.getDeclaredConstructor(String.class);
        constructor.setAccessible(true);
        board = constructor.newInstance((Object[]) words);
        return null;
      case "init":
        methodOf(type, name, String.class).invoke(board, words[0]);
        return null;
      case "getSize":
        return methodOf(type, name).invoke(board);
      case "countShips":
        Boolean hit = words[0].equals("null") ? null : Boolean.valueOf(words[0]);
        return methodOf(type, name, Boolean.class).invoke(board, hit);
      default:
        return methodOf(type, name, CELL).invoke(board, Integer.valueOf(words[0]), Integer.valueOf(words[1]));
    }
  }

  static String oneLine(Object value) {
    String text = CONTROL.matcher(String.valueOf(value)).replaceAll(" ");
    return text.substring(0, Math.min(text.length(), 150));
  }
}
`;

export const HARNESS: Harness = {
  source: SOURCE,
  drives: /\b(char|String)\s+getCell(Character|String)\s*\(|\bBoolean\s+fire\s*\(/,
};
