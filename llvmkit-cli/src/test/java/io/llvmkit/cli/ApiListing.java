package io.llvmkit.cli;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells what users can reach of a type, a line for each declaration, and the same on every JDK. */
final class ApiListing {
    private static final int SHOWN_MODIFIERS =
            Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;
    private static final Set<Class<?>> IMPLIED_SUPERTYPES = Set.of(Object.class, Record.class, Enum.class);

    /** Every object has these, so declaring one changes nothing for a caller. */
    private static final String IMPLIED_METHODS = ".* (toString\\(\\)|hashCode\\(\\)|equals\\((@Nullable )?Object\\))";

    private ApiListing() {}

    static List<String> of(Class<?> type) {
        List<String> lines = new ArrayList<>();
        if (isVisible(type.getModifiers())) {
            lines.add("  " + header(type));
            members(type).forEach(member -> lines.add("    " + member));
            Stream.of(type.getDeclaredClasses())
                    .sorted(Comparator.comparing(Class::getName))
                    .forEach(nested -> lines.addAll(of(nested)));
        }
        return lines;
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String header(Class<?> type) {
        String kind = type.isAnnotation()
                ? "@interface"
                : type.isEnum() ? "enum" : type.isRecord() ? "record" : type.isInterface() ? "interface" : "class";
        boolean isSealed = type.isSealed() && !type.isEnum();
        Stream<Class<?>> leaves = isSealed ? Stream.of(type.getPermittedSubclasses()) : Stream.empty();
        return prefix(type, kind.equals("class") ? type.getModifiers() : 0)
                + (isSealed ? "sealed " : "")
                + kind + " " + name(type)
                + parameters(type.getTypeParameters())
                + list(" : ", visibleSupertypes(type).map(ApiListing::spell).distinct(), "")
                + list(
                        " permits ",
                        leaves.filter(leaf -> isVisible(leaf.getModifiers()))
                                .map(ApiListing::name)
                                .sorted(),
                        "");
    }

    private static Stream<AnnotatedType> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getAnnotatedSuperclass()), Stream.of(type.getAnnotatedInterfaces()))
                .filter(parent -> !IMPLIED_SUPERTYPES.contains(raw(parent)));
    }

    private static Stream<AnnotatedType> visibleSupertypes(Class<?> type) {
        return supertypes(type)
                .flatMap(parent ->
                        isVisible(raw(parent).getModifiers()) ? Stream.of(parent) : visibleSupertypes(raw(parent)));
    }

    /** A hidden supertype has no listing of its own, so its members count as those of the type. */
    private static Stream<Class<?>> withHiddenSupertypes(Class<?> type) {
        Stream<Class<?>> parents = supertypes(type).map(ApiListing::raw);
        return Stream.concat(
                Stream.of(type),
                parents.filter(parent -> !isVisible(parent.getModifiers())).flatMap(ApiListing::withHiddenSupertypes));
    }

    private static Stream<String> members(Class<?> type) {
        Stream<String> constants = type.isEnum()
                ? Stream.of(type.getEnumConstants()).map(constant -> ((Enum<?>) constant).name())
                : Stream.empty();
        Stream<Member> inheritable = withHiddenSupertypes(type)
                .flatMap(owner -> Stream.<Member>concat(
                        Stream.of(owner.getDeclaredFields()), Stream.of(owner.getDeclaredMethods())));
        Stream<String> others = Stream.concat(Stream.of(type.getDeclaredConstructors()), inheritable)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic() && !comesWithEnum(member))
                .sorted(Comparator.comparing((Member member) -> !(member instanceof Field))
                        .thenComparing(member -> member instanceof Method)
                        .thenComparing(Member::getName)
                        .thenComparing(ApiListing::declaration))
                .map(ApiListing::declaration)
                .filter(line -> !line.matches(IMPLIED_METHODS))
                .distinct();
        return Stream.concat(constants, others);
    }

    private static boolean comesWithEnum(Member member) {
        return member instanceof Field field
                ? field.isEnumConstant()
                : member.getDeclaringClass().isEnum() && member.getName().matches("values|valueOf");
    }

    private static String declaration(Member member) {
        if (member instanceof Field field) {
            return prefix(field, field.getModifiers()) + spell(field.getAnnotatedType()) + " " + field.getName()
                    + value(field);
        }
        var code = (Executable) member;
        String generics = parameters(code.getTypeParameters());
        String takes = Stream.of(code.getAnnotatedParameterTypes())
                .map(ApiListing::spell)
                .collect(joining(", "));
        Object fallback = code instanceof Method method ? method.getDefaultValue() : null;
        return prefix(code, code.getModifiers())
                + (generics.isEmpty() ? "" : generics + " ")
                + (code instanceof Method ? spell(code.getAnnotatedReturnType()) + " " + code.getName() : "new")
                + "(" + (code.isVarArgs() ? takes.replaceFirst("\\[]$", "...") : takes) + ")"
                + list(" throws ", Stream.of(code.getAnnotatedExceptionTypes()).map(ApiListing::spell), "")
                + (fallback == null ? "" : " default '" + fallback + "'");
    }

    /** Users' compilers copy the value of a constant. */
    private static String value(Field field) {
        boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
        try {
            field.trySetAccessible();
            return isPlain && Modifier.isStatic(field.getModifiers()) ? " = " + field.get(null) : "";
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String prefix(AnnotatedElement element, int modifiers) {
        String words = Modifier.toString(modifiers & SHOWN_MODIFIERS);
        return (element.isAnnotationPresent(Deprecated.class) ? "@Deprecated " : "")
                + (words.isEmpty() ? "" : words + " ");
    }

    private static String parameters(TypeVariable<?>[] variables) {
        return list("<", Stream.of(variables).map(v -> v.getName() + bounds(" extends ", v.getAnnotatedBounds())), ">");
    }

    private static String bounds(String keyword, AnnotatedType[] bounds) {
        String all = Stream.of(bounds).map(ApiListing::spell).collect(joining(" & "));
        return all.isEmpty() || all.equals("Object") ? "" : keyword + all;
    }

    private static String spell(AnnotatedType type) {
        String nullness = type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "";
        if (type instanceof AnnotatedArrayType array) {
            return spell(array.getAnnotatedGenericComponentType()) + (nullness.isEmpty() ? "" : " " + nullness) + "[]";
        } else if (type instanceof AnnotatedParameterizedType generic) {
            Stream<String> arguments =
                    Stream.of(generic.getAnnotatedActualTypeArguments()).map(ApiListing::spell);
            return nullness + name(raw(type)) + list("<", arguments, ">");
        } else if (type instanceof AnnotatedWildcardType wildcard) {
            return "?" + bounds(" extends ", wildcard.getAnnotatedUpperBounds())
                    + bounds(" super ", wildcard.getAnnotatedLowerBounds());
        }
        return nullness
                + (type.getType() instanceof Class<?> plain
                        ? name(plain)
                        : type.getType().getTypeName());
    }

    private static Class<?> raw(AnnotatedType type) {
        return (Class<?>) (type.getType() instanceof ParameterizedType generic ? generic.getRawType() : type.getType());
    }

    private static String name(Class<?> type) {
        return (type.isMemberClass() ? name(type.getDeclaringClass()) + "." : "") + type.getSimpleName();
    }

    private static String list(String open, Stream<String> items, String close) {
        String all = items.collect(joining(", "));
        return all.isEmpty() ? "" : open + all + close;
    }
}
