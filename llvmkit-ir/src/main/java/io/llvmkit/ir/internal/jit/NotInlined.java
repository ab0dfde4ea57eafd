package io.llvmkit.ir.internal.jit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a short method out of its callers' compiled code. That suits a slow path, and a method with many callers that
 * would bring much else along: see "Inlining" in {@code docs/architecture.md}.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface NotInlined {}
