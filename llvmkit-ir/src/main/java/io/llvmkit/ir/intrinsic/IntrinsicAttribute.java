package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.spec.AttributeKind;

/**
 * An attribute that every declaration of an intrinsic has.
 *
 * <p>The bounds of a {@code range} are signed, and the upper one is excluded. Truncate or sign-extend them to the width
 * of the scalar type that the attribute is on.
 *
 * @param value the payload if {@link AttributeKind.Payload#isInteger it is an integer}, the lower bound of a range, or 0
 * @param upperBound the upper bound of a range, or 0
 */
public record IntrinsicAttribute(AttributeKind kind, long value, long upperBound) {}
