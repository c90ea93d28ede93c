package unfold.recorder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The recorder's command line, which ../../text_log.hpp describes. */
final class Options {
  final Path source;
  final Path content;
  final Path home;
  final String log;
  final String call;
  final boolean wantsLocals;
  final boolean wantsLines;
  final boolean wantsLoops;
  final boolean isPlain;
  final int depth;
  final long calls;
  final List<String> functions;
  final List<String> hidden;
  final List<String> watched;
  final String[] arguments;
  private final List<String> pairs;

  Options(List<String> words) {
    int end = words.indexOf("--");
    pairs = words.subList(0, end);
    arguments = words.subList(end + 1, words.size()).toArray(new String[0]);
    source = Path.of(only("source"));
    content = only("converted").isEmpty() ? source : Path.of(only("converted"));
    home = Path.of(only("home"));
    log = "/proc/self/fd/" + only("log");
    call = only("call");
    wantsLocals = !only("detail").equals("calls");
    wantsLines = only("detail").equals("lines");
    wantsLoops = !only("loops").isEmpty();
    isPlain = !only("plain").isEmpty();
    depth = Integer.parseInt(only("depth"));
    calls = Long.parseLong(only("calls"));
    functions = every("function");
    hidden = every("hide");
    watched = every("watch");
  }

  private String only(String key) {
    return String.join("", every(key));
  }

  private List<String> every(String key) {
    List<String> values = new ArrayList<>();
    for (String pair : pairs) {
      if (pair.startsWith(key + "=")) {
        values.add(pair.substring(key.length() + 1));
      }
    }
    return values;
  }
}
