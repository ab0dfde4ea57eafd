package io.llvmkit.processor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * The type of a field, as Java source.
 *
 * @param marker the type argument that stands for it
 * @param token an expression for its token
 */
record FieldType(String marker, String token) {
    /** Translates the type of a component. Each dimension of an array takes one of the lengths. */
    static FieldType of(TypeMirror type, Deque<Long> lengths) throws Unfit {
        return switch (type.getKind()) {
            case BOOLEAN -> plain("I1");
            case BYTE -> plain("I8");
            case SHORT, CHAR -> plain("I16");
            case INT -> plain("I32");
            case LONG -> plain("I64");
            case FLOAT -> plain("F32");
            case DOUBLE -> plain("F64");
            case ARRAY -> array((ArrayType) type, lengths);
            case DECLARED -> declared((DeclaredType) type, lengths);
            default -> throw unknown(type);
        };
    }

    /** Returns the simple name of a marker in {@code Types}, or the empty string for any other type. */
    static String markerName(TypeMirror type) {
        return type instanceof DeclaredType declared
                        && declared.asElement().getEnclosingElement() instanceof TypeElement outer
                        && outer.getQualifiedName().contentEquals(Annotations.PACKAGE + ".Types")
                ? declared.asElement().getSimpleName().toString()
                : "";
    }

    private static FieldType array(ArrayType type, Deque<Long> lengths) throws Unfit {
        if (lengths.isEmpty()) {
            throw new Unfit("an array needs @IrStruct.Length, with a length for each dimension");
        }
        long length = lengths.remove();
        FieldType element = of(type.getComponentType(), lengths);
        return generic("Array", element.marker, "array", length + "L, " + element.token);
    }

    private static FieldType declared(DeclaredType type, Deque<Long> lengths) throws Unfit {
        TypeElement element = (TypeElement) type.asElement();
        if (Annotations.isStruct(element)) {
            return new FieldType(
                    "Types.Struct<" + element.getQualifiedName() + ">",
                    Companion.nameOf(element) + "." + Companion.TOKEN);
        }
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        if (arguments.size() != element.getTypeParameters().size()) {
            throw new Unfit(element.getSimpleName() + " needs its type arguments");
        }
        String name = markerName(type);
        return switch (name) {
            case "I1", "I8", "I16", "I32", "I64", "I128", "F16", "BF16", "F32", "F64", "F128" -> plain(name);
            case "Struct" -> struct(arguments.get(0));
            case "Ptr", "PtrIn" -> {
                // Lazily, since structs may point to each other.
                FieldType pointee = of(arguments.get(0), lengths);
                String space = arguments.size() > 1 ? ", " + count(arguments.get(1)) : "";
                yield generic(name, pointee.marker + space, "lazyPtr", "() -> " + pointee.token + space);
            }
            case "IntVec" -> vector(name, "intVector", arguments, "I\\d+");
            case "FloatVec" -> vector(name, "floatVector", arguments, "B?F\\d+");
            default -> throw unknown(type);
        };
    }

    private static FieldType struct(TypeMirror record) throws Unfit {
        if (record instanceof DeclaredType declared && Annotations.isStruct(declared.asElement())) {
            return declared(declared, new ArrayDeque<>());
        }
        throw new Unfit(record + " is not an @IrStruct record");
    }

    private static FieldType vector(String name, String factory, List<? extends TypeMirror> arguments, String elements)
            throws Unfit {
        String element = markerName(arguments.get(1));
        if (!element.matches(elements) || markerName(arguments.get(0)).equals("N0")) {
            throw new Unfit(name + " cannot have " + arguments.get(0) + " lanes of " + arguments.get(1));
        }
        String both = count(arguments.get(0)) + ", Types." + element;
        return generic(name, both, factory, both);
    }

    private static String count(TypeMirror type) throws Unfit {
        if (!markerName(type).matches("N\\d+")) {
            throw new Unfit(type + " is not one of the numbers in Types, such as N4");
        }
        return "Types." + markerName(type);
    }

    private static FieldType plain(String name) {
        return new FieldType("Types." + name, "Types." + name);
    }

    private static FieldType generic(String name, String typeArguments, String factory, String arguments) {
        return new FieldType("Types." + name + "<" + typeArguments + ">", "Types." + factory + "(" + arguments + ")");
    }

    private static Unfit unknown(TypeMirror type) {
        return new Unfit(
                type
                        + " has no IR type; use a primitive, a number, vector or pointer of Types, an @IrStruct record, or an array of these");
    }
}
