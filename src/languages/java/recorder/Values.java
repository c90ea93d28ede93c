package unfold.recorder;

import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Writes values as the JSON of a saved trace. It runs none of the program's code to do so. */
final class Values {
  static final String UNKNOWN = "{\"unknown\":\"\"}";
  private static final int LONGEST_TEXT = 200;
  private static final List<String> WRAPPERS = List.of("java.util.Collections$Unmodifiable",
      "java.util.Collections$Synchronized", "java.util.Collections$Checked", "java.util.Abstract");

  int mostItems = 64;
  int mostObjects = 64;
  private final ClassLoader loader;
  private final Map<Identity, Integer> numbers = new HashMap<>();
  private final Map<Class<?>, Map<String, Field>> layouts = new HashMap<>();
  private int count;
  private int nextSweep = 1024;

  Values(ClassLoader loader) {
    this.loader = loader;
  }

  void shrink() {
    mostItems = 8;
    mostObjects = 4;
  }

  /** The values of one event. An object that two of them share is written once. */
  List<String> written(List<Object> values) {
    Snapshot snapshot = null;
    List<String> written = new ArrayList<>();
    for (Object value : values) {
      snapshot = snapshot == null && hasParts(value) ? new Snapshot(this, values) : snapshot;
      written.add(snapshot == null ? atom(value) : snapshot.write(value));
    }
    return written;
  }

  static String object(Collection<String> names, List<String> values) {
    StringJoiner json = new StringJoiner(",", "{", "}");
    Iterator<String> value = values.iterator();
    for (String name : names) {
      json.add(Log.quoted(name) + ":" + value.next());
    }
    return json.toString();
  }

  boolean isOwn(Class<?> type) {
    return type.getClassLoader() == loader;
  }

  /** A library's wrapper is left out, since it may hand a request on to the program's code. */
  boolean hasParts(Object value) {
    if (value == null || value instanceof Enum) {
      return false;
    }
    Class<?> type = value.getClass();
    if (type.isArray() || isOwn(type)) {
      return !type.isSynthetic();
    }
    return isBox(value) || (value instanceof Collection || value instanceof Map)
        && WRAPPERS.stream().noneMatch(type.getName()::startsWith);
  }

  /** Those that the program declares, a superclass's first. */
  Collection<Field> fieldsOf(Class<?> type) {
    if (!layouts.containsKey(type)) {
      Map<String, Field> fields = new LinkedHashMap<>();
      if (isOwn(type)) {
        fieldsOf(type.getSuperclass()).forEach(field -> fields.put(field.getName(), field));
        for (Field field : type.getDeclaredFields()) {
          if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
            field.setAccessible(true);
            fields.put(field.getName(), field);
          }
        }
      }
      layouts.put(type, fields);
    }
    return layouts.get(type).values();
  }

  static boolean isBox(Object value) {
    return value instanceof StringBuilder || value instanceof StringBuffer
        || value instanceof AtomicInteger || value instanceof AtomicLong;
  }

  String atom(Object value) {
    if (value instanceof Enum) {
      return word(((Enum<?>) value).name());
    }
    if (value == null || value instanceof Boolean) {
      return String.valueOf(value);
    }
    if (isOwn(value.getClass())) {
      return UNKNOWN;
    }
    if (value instanceof Character) {
      return "{\"char\":" + Log.quoted(value.toString()) + "}";
    }
    if (value instanceof String || value instanceof CharSequence && isBox(value)) {
      return text((CharSequence) value);
    }
    return value instanceof Number ? numeral((Number) value) : UNKNOWN;
  }

  private static String numeral(Number value) {
    if (value instanceof BigInteger && ((BigInteger) value).bitLength() > 990) {
      return ((BigInteger) value).bitLength() < 14_000 ? "{\"number\":\"" + value + "\"}" : UNKNOWN;
    }
    boolean isPlain = Double.isFinite(value.doubleValue()) && !(value instanceof BigDecimal);
    return isPlain ? value.toString() : word(value.toString());
  }

  private static String text(CharSequence text) {
    if (text.length() <= LONGEST_TEXT) {
      return Log.quoted(text);
    }
    return "{\"text\":" + Log.quoted(text.subSequence(0, LONGEST_TEXT)) + ",\"cut\":"
        + (text.length() - LONGEST_TEXT) + "}";
  }

  private static String word(String name) {
    return "{\"word\":" + Log.quoted(name) + "}";
  }

  /** An object keeps its number for as long as it lives. */
  int number(Object value) {
    if (numbers.size() > nextSweep) {
      numbers.keySet().removeIf(identity -> identity.get() == null);
      nextSweep = 2 * numbers.size() + 1024;
    }
    return numbers.computeIfAbsent(new Identity(value), unused -> ++count);
  }

  private static final class Identity extends WeakReference<Object> {
    private final int hash;

    Identity(Object value) {
      super(value);
      hash = System.identityHashCode(value);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other == this
          || other instanceof Identity && get() != null && get() == ((Identity) other).get();
    }
  }
}
