package io.llvmkit.ir.intrinsic;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has the annotation processor of llvmkit-tablegen write the intrinsic tables beside the annotated class. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface IntrinsicTables {}
