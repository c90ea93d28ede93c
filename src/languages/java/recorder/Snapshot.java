package unfold.recorder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** Takes the objects nearest to some values apart, each into pieces of JSON and inner values. */
final class Snapshot {
  private static final int GRID = 32;

  private final Values values;
  private final List<Integer> indexes = new ArrayList<>();
  private final Map<Object, List<Object>> shapes = new IdentityHashMap<>();

  Snapshot(Values values, List<Object> roots) {
    this.values = values;
    for (Object root : roots) {
      if (root instanceof Integer && indexes.size() < 6) {
        indexes.add((Integer) root);
      }
    }
    List<Object> waiting = new ArrayList<>(roots);
    int nodes = 0;
    int rows = 0;
    for (int place = 0; place < waiting.size(); place++) {
      Object value = waiting.get(place);
      if (values.hasParts(value) && !shapes.containsKey(value)) {
        boolean isNode = !value.getClass().isArray() && values.isOwn(value.getClass());
        boolean fits = isNode ? ++nodes <= values.mostObjects : ++rows <= 2 * values.mostItems;
        if (fits || place < roots.size()) {
          shapes.put(value, shape(value, isNode, place >= roots.size()));
          waiting.addAll(shapes.get(value));
        }
      }
    }
  }

  String write(Object value) {
    StringBuilder json = new StringBuilder();
    write(value, json);
    return json.toString();
  }

  private void write(Object value, StringBuilder json) {
    if (value instanceof Piece) {
      json.append(((Piece) value).json);
    } else if (!values.hasParts(value)) {
      json.append(values.atom(value));
    } else if (shapes.containsKey(value)) {
      for (Object part : shapes.remove(value)) {
        write(part, json);
      }
    } else {
      json.append("{\"ref\":").append(values.number(value)).append('}');
    }
  }

  private List<Object> shape(Object value, boolean isNode, boolean isInner) {
    List<Object> parts = new ArrayList<>();
    try {
      if (isNode) {
        addFields(value, parts);
      } else if (Values.isBox(value)) {
        parts.add(new Piece("{\"box\":" + values.atom(value)));
      } else {
        addItems(value, isInner, parts);
      }
    } catch (IllegalAccessException | ConcurrentModificationException unreadable) {
      return List.of(new Piece(Values.UNKNOWN));
    }
    parts.add(new Piece(",\"id\":" + values.number(value) + "}"));
    return parts;
  }

  private void addFields(Object value, List<Object> parts) throws IllegalAccessException {
    parts.add(new Piece("{\"record\":{"));
    for (Field field : values.fieldsOf(value.getClass())) {
      parts.add(new Piece((parts.size() > 1 ? ",\"" : "\"") + field.getName() + "\":"));
      parts.add(field.get(value));
    }
    if (value instanceof AbstractCollection || value instanceof AbstractMap) {
      parts.add(new Piece((parts.size() > 1 ? "," : "") + "\"super\":" + Values.UNKNOWN));
    }
    parts.add(new Piece("},\"type\":\"" + value.getClass().getSimpleName() + "\""));
  }

  private void addItems(Object value, boolean isInner, List<Object> parts) {
    boolean isMap = value instanceof Map;
    int size;
    IntFunction<Object> item;
    boolean isIndexed = value.getClass().isArray() || value instanceof RandomAccess;
    if (value.getClass().isArray()) {
      size = Array.getLength(value);
      item = index -> Array.get(value, index);
    } else {
      Collection<?> items = isMap ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value;
      Iterator<?> next = items.iterator();
      size = items.size();
      item = isIndexed ? ((List<?>) value)::get : index -> next.next();
    }
    boolean isGrid = isInner || value instanceof Object[] && size > 0 && item.apply(0) != null
        && item.apply(0).getClass().isArray();
    parts.add(new Piece("{\"" + (isMap ? "map" : value instanceof Set ? "set" : "list") + "\":["));
    int done = 0;
    for (int index : kept(size, Math.min(values.mostItems, isGrid ? GRID : size), isIndexed)) {
      parts.add(new Piece((done > 0 ? "," : "") + (index > done ? cut(index - done) + "," : "")));
      Object part = item.apply(index);
      if (isMap) {
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) part;
        parts.addAll(Arrays.asList(
            new Piece("["), entry.getKey(), new Piece(","), entry.getValue(), new Piece("]")));
      } else {
        parts.add(part);
      }
      done = index + 1;
    }
    parts.add(new Piece(done < size ? "," + cut(size - done) + "]" : "]"));
  }

  private static String cut(int count) {
    return "{\"cut\":" + count + "}";
  }

  /** All the indexes, or the first few, with those near the end or near an integer value. */
  private Collection<Integer> kept(int size, int most, boolean isIndexed) {
    SortedSet<Integer> kept = new TreeSet<>();
    for (int index = 0; index < (size <= most ? size : isIndexed ? 2 : 8); index++) {
      kept.add(index);
    }
    if (size > most && isIndexed) {
      List<Integer> centres = new ArrayList<>(List.of(1, size - 2, size - 1));
      centres.addAll(indexes);
      int reach = most > 8 ? 2 : 0;
      for (int centre : centres) {
        for (int step = -reach; step <= reach; step++) {
          kept.add(centre + step);
        }
      }
    }
    return kept.subSet(0, size);
  }

  /** Some JSON, among the values that are still to be written. */
  private static final class Piece {
    final String json;

    Piece(String json) {
      this.json = json;
    }
  }
}
