package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.AttributeKind.Position;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.CaptureInfo;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.MemoryEffects.Location;
import io.llvmkit.ir.spec.ModRef;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses runs of attributes, attribute groups and calling conventions. */
final class AttributeParser {
    private final Cursor in;
    private final AttributeGroups groups;
    private final AttributeValueParser values;
    private final AttributeSetBuilder builder;

    AttributeParser(ModuleStore module, Cursor in, TypeParser types, AttributeGroups groups) {
        this.in = in;
        this.groups = groups;
        this.values = new AttributeValueParser(module, in, types);
        this.builder = module.attributes().builder();
    }

    /** Parses the attributes of a parameter or a result, if there are any, and returns their set. */
    int valueSet(Position position) {
        if (!atAttribute() && !in.at(Keyword.NOCAPTURE)) {
            return AttributeTable.EMPTY;
        }
        builder.clear();
        while (true) {
            if (atAttribute()) {
                attribute(position, false);
            } else if (in.accept(Keyword.NOCAPTURE)) {
                builder.add(AttributeKind.CAPTURES, CaptureInfo.NONE.encoded());
            } else {
                return builder.build();
            }
        }
    }

    /** Parses function attributes and returns their set. Groups among them are told to {@link AttributeGroups}. */
    int functionSet() {
        return functionSet(false);
    }

    /** Parses {@code attributes #0 = { ... }}. */
    void group() {
        int from = in.start;
        in.advance();
        int number = (int) in.number;
        in.expect(TokenKind.ATTRIBUTE_GROUP);
        in.expect(TokenKind.EQUALS);
        in.expect(TokenKind.LEFT_BRACE);
        int set = functionSet(true);
        if (!in.accept(TokenKind.RIGHT_BRACE)) {
            throw in.expected("an attribute or '}'");
        }
        if (set == AttributeTable.EMPTY) {
            throw in.errorSince(from, "empty-attribute-group", "an attribute group needs at least one attribute");
        }
        groups.define(number, set);
    }

    /** Parses a calling convention if there is one, and returns its number. */
    int callingConvention() {
        if (in.accept(Keyword.CC)) {
            return (int) in.unsigned(CallingConvention.MAX_NUMBER, "a calling convention");
        }
        int from = in.start;
        CallingConvention convention = in.word.as(CallingConvention.class);
        if (in.accept(Keyword.RISCV_VLS_CC)) {
            in.expect(TokenKind.LEFT_PAREN);
            int length = in.unsigned32("a vector length");
            in.expect(TokenKind.RIGHT_PAREN);
            convention = CallingConvention.ofKeyword("riscv_vls_cc(" + length + ")");
            if (convention == null) {
                throw in.errorSince(from, "number-range", "the vector length must be a power of two from 32 to 65536");
            }
        } else if (convention != null) {
            in.advance();
        }
        return convention == null ? 0 : convention.number();
    }

    private boolean atAttribute() {
        return in.word.attribute != null || in.at(TokenKind.STRING);
    }

    private int functionSet(boolean inGroup) {
        builder.clear();
        MemoryEffects oldStyle = MemoryEffects.UNKNOWN;
        while (true) {
            MemoryEffects effects = oldStyleEffects();
            if (effects != null) {
                oldStyle = oldStyle.intersect(effects);
                in.advance();
            } else if (atAttribute()) {
                attribute(Position.FUNCTION, inGroup);
            } else if (in.at(TokenKind.ATTRIBUTE_GROUP) && !inGroup) {
                groups.name((int) in.number);
                in.advance();
            } else {
                break;
            }
        }
        if (oldStyle.bits() != MemoryEffects.UNKNOWN.bits()) {
            builder.add(AttributeKind.MEMORY, oldStyle.encoded());
        }
        return builder.build();
    }

    /** Returns what the current word allows, if it is one of those that {@code memory(...)} replaced. */
    private @Nullable MemoryEffects oldStyleEffects() {
        return switch (in.word.keyword) {
            case READNONE -> MemoryEffects.NONE;
            case READONLY -> MemoryEffects.of(ModRef.READ);
            case WRITEONLY -> MemoryEffects.of(ModRef.WRITE);
            case ARGMEMONLY -> MemoryEffects.of(Location.ARGUMENT, ModRef.READ_WRITE);
            case INACCESSIBLEMEMONLY -> MemoryEffects.of(Location.INACCESSIBLE, ModRef.READ_WRITE);
            case INACCESSIBLEMEM_OR_ARGMEMONLY ->
                MemoryEffects.of(Location.ARGUMENT, ModRef.READ_WRITE).with(Location.INACCESSIBLE, ModRef.READ_WRITE);
            default -> null;
        };
    }

    private void attribute(Position position, boolean inGroup) {
        AttributeKind kind = in.word.attribute;
        if (kind == null) {
            int key = in.takeId(TokenKind.STRING);
            builder.addString(key, in.accept(TokenKind.EQUALS) ? in.takeId(TokenKind.STRING) : 0);
            return;
        }
        if (!kind.appliesTo(position) && !(kind == AttributeKind.ALIGN && position == Position.FUNCTION)) {
            throw in.error(
                    "attribute-position", "'" + kind.keyword() + "' cannot be on " + describe(position) + homeOf(kind));
        }
        in.advance();
        if (kind.payload() == AttributeKind.Payload.NONE) {
            builder.add(kind);
            return;
        }
        long value = values.parse(kind, inGroup);
        if (value != 0 || kind != AttributeKind.VSCALE_RANGE) {
            builder.add(kind, value);
        }
    }

    private static String homeOf(AttributeKind kind) {
        for (Position position : Position.values()) {
            if (kind.appliesTo(position)) {
                return "; it belongs on " + describe(position);
            }
        }
        return "";
    }

    private static String describe(Position position) {
        return position == Position.RETURN ? "a result" : "a " + position.name().toLowerCase(Locale.ROOT);
    }
}
