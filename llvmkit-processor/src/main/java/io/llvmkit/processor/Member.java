package io.llvmkit.processor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A component of a record as a field of its struct. */
record Member(String name, FieldType type) {
    static List<? extends Element> componentsOf(Element record) {
        return ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                .toList();
    }

    static Member of(Element component, TypeElement record) throws Unfit {
        String name = Annotations.value(component, Annotations.NAME, "value")
                .orElse(component.getSimpleName())
                .toString();
        if (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name)) {
            throw new Unfit("'" + name + "' is not a Java name");
        }
        Deque<Long> lengths = new ArrayDeque<>();
        if (Annotations.value(component, Annotations.LENGTH, "value").orElse(null) instanceof List<?> stated) {
            for (Object each : stated) {
                if (!(((AnnotationValue) each).getValue() instanceof Long length) || length < 0) {
                    throw new Unfit("an array cannot have the length " + each);
                }
                lengths.add(length);
            }
        }
        FieldType type = FieldType.of(component.asType(), lengths);
        if (!lengths.isEmpty()) {
            throw new Unfit("@IrStruct.Length has more lengths than " + component.asType() + " has dimensions");
        }
        if (holds(component.asType(), record, new HashSet<>())) {
            throw new Unfit(record.getSimpleName() + " would contain itself; use a Ptr");
        }
        return new Member(name, type);
    }

    /** Returns {@code NEXT_NODE} for {@code nextNode}. */
    String constant() {
        return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})", "_").toUpperCase(Locale.ROOT);
    }

    private static boolean holds(TypeMirror type, TypeElement record, Set<Element> seen) {
        if (type instanceof ArrayType array) {
            return holds(array.getComponentType(), record, seen);
        }
        if (!(type instanceof DeclaredType declared)) {
            return false;
        }
        Element element = declared.asElement();
        if (FieldType.markerName(declared).equals("Struct")) {
            return declared.getTypeArguments().stream().anyMatch(argument -> holds(argument, record, seen));
        }
        return element.equals(record)
                || (Annotations.isStruct(element)
                        && seen.add(element)
                        && componentsOf(element).stream().anyMatch(inner -> holds(inner.asType(), record, seen)));
    }
}
