package io.llvmkit.ir.type;

import io.llvmkit.support.Names;
import java.util.HexFormat;
import java.util.List;

/** Writes a type that belongs to no module in LLVM's syntax. */
final class TypeText {
    private static final int BRIEF_LENGTH = 200;
    private static final int FULL_LENGTH = 1 << 20;

    private final StringBuilder out = new StringBuilder();
    private final int limit;

    private TypeText(int limit) {
        this.limit = limit;
    }

    static String of(IrType type) {
        return clipped(type, FULL_LENGTH);
    }

    /** Returns the text clipped for a message, without unfolding the rest. */
    static String brief(IrType type) {
        return clipped(type, BRIEF_LENGTH);
    }

    private static String clipped(IrType type, int limit) {
        StringBuilder text = new TypeText(limit).type(type);
        return text.length() <= limit ? text.toString() : text.substring(0, limit) + "...";
    }

    private StringBuilder type(IrType type) {
        if (out.length() > limit) {
            return out;
        }
        if (type instanceof VectorType vector) {
            out.append(vector.isScalable() ? "<vscale x " : "<")
                    .append(vector.count())
                    .append(" x ");
            type(vector.element()).append('>');
        } else if (type instanceof ArrayType array) {
            out.append('[').append(Long.toUnsignedString(array.length())).append(" x ");
            type(array.element()).append(']');
        } else if (type instanceof StructType struct) {
            struct(struct);
        } else if (type instanceof FunctionType function) {
            type(function.result()).append(" (");
            list("", function.parameters());
            if (function.isVarArgs()) {
                out.append(function.parameters().isEmpty() ? "..." : ", ...");
            }
            out.append(')');
        } else if (type instanceof TargetExtensionType target) {
            out.append("target(");
            quoted(target.name());
            list(", ", target.typeParameters());
            for (int parameter : target.intParameters()) {
                out.append(", ").append(Integer.toUnsignedString(parameter));
            }
            out.append(')');
        } else {
            out.append(type);
        }
        return out;
    }

    private void struct(StructType struct) {
        if (struct.isLiteral()) {
            out.append(struct.isPacked() ? "<{" : "{");
            list(" ", struct.fields());
            out.append(struct.fields().isEmpty() ? "" : " ").append(struct.isPacked() ? "}>" : "}");
            return;
        }
        // Only a module can give an unnamed struct its number.
        String name = struct.name().orElse("unnamed struct");
        out.append('%');
        if (needsQuotes(name)) {
            quoted(name);
        } else {
            out.append(name);
        }
    }

    private void list(String beforeFirst, List<IrType> types) {
        for (int i = 0; i < types.size() && out.length() <= limit; i++) {
            out.append(i == 0 ? beforeFirst : ", ");
            type(types.get(i));
        }
    }

    private static boolean needsQuotes(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '.' || c == '_';
            if (!isLetter && !(i > 0 && c >= '0' && c <= '9')) {
                return true;
            }
        }
        return false;
    }

    private void quoted(String name) {
        out.append('"');
        for (byte b : Names.encode(name)) {
            if (b == '\\') {
                out.append("\\\\");
            } else if (b >= ' ' && b <= '~' && b != '"') {
                out.append((char) b);
            } else {
                out.append('\\').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        out.append('"');
    }
}
