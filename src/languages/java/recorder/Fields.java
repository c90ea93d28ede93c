package unfold.recorder;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the variables that a call uses outside itself. */
final class Fields {
  private final ClassLoader loader;
  private final Map<String, Field> found = new HashMap<>();

  Fields(ClassLoader loader) {
    this.loader = loader;
  }

  Map<String, Object> outerOf(Call call) {
    Probe probe = call.probe;
    Map<String, Object> outer = new LinkedHashMap<>();
    for (int index = 0; index < probe.captured.size(); index++) {
      outer.put(probe.captured.get(index), call.given[probe.parameters.size() + index]);
    }
    for (Map.Entry<String, String> entry : probe.fields.entrySet()) {
      try {
        Field field = field(entry.getValue(), entry.getKey());
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        Object holder = call.self;
        while (!isStatic && holder != null && !field.getDeclaringClass().isInstance(holder)) {
          holder = field(holder.getClass().getName(), "this$0").get(holder);
        }
        if (isStatic || holder != null) {
          outer.put(entry.getKey(), field.get(holder));
        }
      } catch (ReflectiveOperationException unreachable) {
        probe.seesMore = true;
      }
    }
    return outer;
  }

  private Field field(String owner, String name) throws ReflectiveOperationException {
    Field field = found.get(owner + "." + name);
    if (field == null) {
      field = loader.loadClass(owner).getDeclaredField(name);
      field.setAccessible(true);
      found.put(owner + "." + name, field);
    }
    return field;
  }
}
