package io.llvmkit.processor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** The class that is written for a record. */
final class Companion {
    static final String TOKEN = "STRUCT";
    static final String BUILDER = "BUILDER$";

    private Companion() {}

    /** Returns the qualified name: {@code a.PointIr} for {@code a.Point}, and {@code a.Shapes_PointIr} if that is nested. */
    static String nameOf(TypeElement record) {
        String home = packageOf(record);
        return home.isEmpty() ? simpleNameOf(record) : home + "." + simpleNameOf(record);
    }

    /** Returns a type and those around it, from the inside out. */
    static Stream<Element> nesting(Element type) {
        return Stream.iterate(type, TypeElement.class::isInstance, Element::getEnclosingElement);
    }

    static String source(TypeElement record, List<Member> members, Elements elements) {
        String home = packageOf(record);
        String irName = Annotations.value(record, Annotations.STRUCT, "name")
                .map(Object::toString)
                .filter(name -> !name.isEmpty())
                .orElse(record.getSimpleName().toString());
        boolean packed = Annotations.value(record, Annotations.STRUCT, "packed").equals(Optional.of(true));
        boolean visible = nesting(record).allMatch(type -> type.getModifiers().contains(Modifier.PUBLIC));
        var fields = new StringBuilder();
        var parameters = new StringJoiner(", ");
        var arguments = new StringJoiner(", ");
        for (Member member : members) {
            fields.append("""
                    /** The field {@code %1$s}. */
                    public static final %2$s.Field<%3$s, %4$s> %5$s =
                            %6$s.add("%1$s", %7$s);

                """.formatted(
                            member.name(),
                            Annotations.PACKAGE,
                            record.getQualifiedName(),
                            member.type().marker(),
                            member.constant(),
                            BUILDER,
                            member.type().token()));
            parameters.add(Annotations.PACKAGE + ".Operand<" + member.type().marker() + "> " + member.name());
            arguments.add(member.name());
        }
        return (home.isEmpty() ? "" : "package " + home + ";\n\n")
                + """
            import %1$s.Types;

            /** The struct that {@link %2$s} describes. Written by llvmkit-processor. */
            %3$sfinal class %4$s {
                private static final %1$s.StructToken.Builder<%2$s> %5$s =
                        %1$s.StructToken.%6$s(%7$s);

            %8$s    /** The struct's type. */
                public static final %1$s.StructToken<%2$s> %9$s = %5$s.build();

                private %4$s() {}

                /** Returns a struct of these values. */
                public static %1$s.Operand<Types.Struct<%2$s>> of(%10$s) {
                    return %9$s.of(%11$s);
                }
            }
            """.formatted(
                                Annotations.PACKAGE,
                                record.getQualifiedName(),
                                visible ? "public " : "",
                                simpleNameOf(record),
                                BUILDER,
                                packed ? "packed" : "named",
                                elements.getConstantExpression(irName),
                                fields,
                                TOKEN,
                                parameters,
                                arguments);
    }

    private static String simpleNameOf(TypeElement record) {
        return nesting(record)
                        .map(type -> type.getSimpleName().toString())
                        .reduce((inner, outer) -> outer + "_" + inner)
                        .orElseThrow()
                + "Ir";
    }

    private static String packageOf(Element element) {
        return element instanceof PackageElement home
                ? home.getQualifiedName().toString()
                : packageOf(Objects.requireNonNull(element.getEnclosingElement()));
    }
}
