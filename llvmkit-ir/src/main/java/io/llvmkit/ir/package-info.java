/**
 * Modules, the handles through which they are read, and the editors through which they are changed.
 *
 * <p>Start with an {@link io.llvmkit.ir.IrModule}. Its {@linkplain io.llvmkit.ir.IrFunction functions} hold {@linkplain
 * io.llvmkit.ir.BasicBlock blocks} of {@linkplain io.llvmkit.ir.IrInstruction instructions}, whose operands are {@linkplain
 * io.llvmkit.ir.Value values}. All of these are small, immutable handles with sealed classes: test them with {@code
 * instanceof}, and compare them with {@code equals}.
 *
 * <p>No handle can change anything. A {@link io.llvmkit.ir.BodyEditor} changes instructions, a {@link
 * io.llvmkit.ir.CfgEditor} also blocks and edges, and a {@link io.llvmkit.ir.ModuleEditor}, which every module is, all the
 * rest. A call that would break a rule throws {@link io.llvmkit.support.LlvmkitException} and changes nothing.
 */
@NullMarked
package io.llvmkit.ir;

import org.jspecify.annotations.NullMarked;
