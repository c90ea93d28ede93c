package unfold.recorder;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.SimpleJavaFileObject;

/** A source file, with the edits that the compiler is to see. No edit adds a line. */
final class Source extends SimpleJavaFileObject {
  final Path path;
  /** What the log adds to the numbers of its lines, once it has a probe. */
  int base;
  private final Path content;
  private final Map<Integer, StringBuilder> insertions = new TreeMap<>();
  private final Map<Integer, Integer> removals = new TreeMap<>();
  private String text;

  Source(Path path, Path content) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    this.content = content;
  }

  /** Later text at the same place follows earlier text. */
  void insert(int place, String addition) {
    insertions.computeIfAbsent(place, unused -> new StringBuilder()).append(addition);
  }

  void replace(int place, String old, String addition) {
    insert(place, addition);
    removals.put(place, old.length());
  }

  void applyEdits() {
    StringBuilder edited = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, StringBuilder> insertion : insertions.entrySet()) {
      int place = insertion.getKey();
      edited.append(text, done, place).append(insertion.getValue());
      done = place + removals.getOrDefault(place, 0);
    }
    if (!insertions.isEmpty()) {
      text = edited.append(text, done, text.length()).toString();
    }
    insertions.clear();
    removals.clear();
  }

  /** The text, once the compiler has read it. */
  String text() {
    return text;
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
    if (text == null) {
      text = new String(Files.readAllBytes(content), StandardCharsets.UTF_8);
      text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
    return text;
  }

  @Override
  public String getName() {
    return path.toString();
  }

  /** A file need not be named after its public class. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
