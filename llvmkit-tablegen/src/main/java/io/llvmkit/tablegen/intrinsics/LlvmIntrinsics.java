package io.llvmkit.tablegen.intrinsics;

import io.llvmkit.tablegen.Def;
import io.llvmkit.tablegen.Records;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Draws the facts out of the records of LLVM's own {@code Intrinsics.td}. */
final class LlvmIntrinsics {
    private final List<Def> defaultProperties;
    private final Map<Long, String> typeCodeNames = new HashMap<>();

    LlvmIntrinsics(Records records) {
        defaultProperties = records.instancesOf("IntrinsicProperty").stream()
                .filter(property -> property.integer("IsDefault") != 0)
                .toList();
        for (Def code : records.instancesOf("IIT_Base"))
            typeCodeNames.put(code.integer("Number"), code.name().replace("IIT_", ""));
    }

    FlatIntrinsic flatten(Def def) {
        var slots = new ArrayList<Slot>();
        for (var types = new TypeWords(def, typeCodeNames); types.hasNext(); )
            slots.add(new Slot(types.next(), new TreeSet<>()));

        var properties = new ArrayList<>(def.integer("DisableDefaultAttributes") != 0 ? List.of() : defaultProperties);
        properties.addAll(def.defs("IntrProperties"));
        Set<String> attributes = new TreeSet<>(Set.of("nounwind"));
        var memory = new MemoryWord();
        for (Def property : properties) {
            String kind = kind(property);
            if (property.fieldNames().contains("ArgNo")) {
                long index = property.integer("ArgNo");
                if (index < 0 || index >= slots.size())
                    throw def.error("'" + kind + "' is on parameter " + index + " of " + (slots.size() - 1));
                slots.get((int) index).attributes().add(slotAttribute(kind, property));
            } else if (!memory.apply(kind, property)) {
                applyToFunction(kind, property, attributes);
            }
        }
        memory.spelling().ifPresent(attributes::add);

        String parameters = slots.stream().skip(1).map(Slot::spelling).collect(Collectors.joining(", "));
        return new FlatIntrinsic(
                name(def),
                def.string("TargetPrefix"),
                String.join(" ", attributes),
                slots.get(0).spelling(),
                parameters);
    }

    /** The result or a parameter. */
    private record Slot(String type, Set<String> attributes) {
        String spelling() {
            return attributes.isEmpty() ? type : type + " " + String.join(" ", attributes);
        }
    }

    private static String name(Def def) {
        String explicit = def.string("LLVMName");
        return explicit.isEmpty() ? def.name().replaceFirst("^int_", "llvm.").replace('_', '.') : explicit;
    }

    /** A property is known by the class that follows {@code IntrinsicProperty}, or else by its own name. */
    private static String kind(Def property) {
        List<String> classes = property.superclasses();
        return classes.size() > 1 ? classes.get(1) : property.name();
    }

    private static void applyToFunction(String kind, Def property, Set<String> attributes) {
        switch (kind) {
            case "Commutative" -> attributes.add("commutative");
            case "Throws" -> attributes.remove("nounwind");
            case "IntrWillReturn" -> {
                if (!attributes.contains("noreturn")) attributes.add("willreturn");
            }
            case "IntrCold",
                    "IntrConvergent",
                    "IntrNoCallback",
                    "IntrNoCreateUndefOrPoison",
                    "IntrNoDuplicate",
                    "IntrNoFree",
                    "IntrNoMerge",
                    "IntrNoReturn",
                    "IntrNoSync",
                    "IntrSpeculatable",
                    "IntrStrictFP" ->
                attributes.add(kind.substring("Intr".length()).toLowerCase(Locale.ROOT));
            default -> throw unknown(kind, property);
        }
    }

    private static String slotAttribute(String kind, Def property) {
        return switch (kind) {
            case "ImmArg", "NoAlias", "NonNull", "NoUndef", "ReadNone", "ReadOnly", "Returned", "WriteOnly" ->
                kind.toLowerCase(Locale.ROOT);
            case "NoCapture" -> "captures=none";
            case "Align" -> "align=" + property.integer("Align");
            case "Dereferenceable" -> "dereferenceable=" + property.integer("Bytes");
            case "Range" -> "range=" + property.integer("Lower") + ":" + property.integer("Upper");
            case "ArgInfo" -> label(property);
            default -> throw unknown(kind, property);
        };
    }

    private static String label(Def argInfo) {
        String name = "";
        String valueNames = "";
        for (Def part : argInfo.defs("Properties")) {
            if (part.isA("ArgName")) name = part.string("Name");
            else valueNames = part.string("FuncName").replaceFirst("^print", "");
        }
        return "label=" + name + ":" + valueNames;
    }

    private static RuntimeException unknown(String kind, Def property) {
        return property.error("the intrinsic property '" + kind + "' is new to llvmkit");
    }
}
