package unfold.recorder;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** The events that ../../text_log.hpp describes. The file is mapped, so they survive any kill. */
final class Log {
  private static final int WINDOW = 1 << 24;

  private final String path;
  private ByteBuffer window = ByteBuffer.allocate(0);
  private long length;

  Log(String path) {
    this.path = path;
  }

  synchronized void emit(int strand, Object... fields) {
    StringBuilder line = new StringBuilder().append(strand);
    for (Object field : fields) {
      line.append('\t').append(field);
    }
    byte[] bytes = line.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    if (bytes.length > window.remaining()) {
      moveWindow(Math.max(WINDOW, bytes.length));
    }
    window.put(bytes);
    length += bytes.length;
  }

  private void moveWindow(int size) {
    boolean wasInterrupted = Thread.interrupted(); // which would close the channel
    try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
      if (length + size > file.length()) {
        Runtime.getRuntime().halt(1); // Unfold sees that the log is full
      }
      window = file.getChannel().map(FileChannel.MapMode.READ_WRITE, length, size);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** The text as a JSON string. */
  static String quoted(CharSequence text) {
    StringBuilder json = new StringBuilder("\"");
    for (int index = 0; index < text.length(); index++) {
      char letter = text.charAt(index);
      if (letter < ' ' || letter == '"' || letter == '\\') {
        json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
      } else {
        json.append(letter);
      }
    }
    return json.append('"').toString();
  }
}
