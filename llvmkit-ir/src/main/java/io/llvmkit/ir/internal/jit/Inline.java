package io.llvmkit.ir.internal.jit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has a method of more than 35 bytes inlined. That suits a method with one or two callers, or a
 * very hot one without loops. Each copy costs compile time: see "Inlining" in {@code docs/architecture.md}.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Inline {}
