package io.llvmkit.ir.typed;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record the description of a named struct. For {@code Point}, the annotation processor {@code llvmkit-processor} writes
 * the class {@code PointIr}, with the {@link StructToken} {@code STRUCT}, a {@link Field} for each component, and a method
 * {@code of} that makes a value.
 *
 * <p>A component is a Java primitive, a marker of {@link Types} (a number, vector or pointer), another such record, or an array
 * of these with a {@link Length}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface IrStruct {
    /** The struct's name in IR. It is the record's simple name by default. */
    String name() default "";

    /** Whether the struct has no padding. */
    boolean packed() default false;

    /** Gives the length of an array component, for each dimension from the outermost. */
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.FIELD)
    @interface Length {
        /** The lengths. */
        long[] value();
    }

    /** Gives a component another name, for its {@link Field} and that field's constant. */
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.FIELD)
    @interface Name {
        /** The name. */
        String value();
    }
}
