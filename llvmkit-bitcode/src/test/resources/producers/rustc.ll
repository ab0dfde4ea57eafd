source_filename = "sample.d22300a78659fc70-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define noundef i8 @leftmost(ptr noalias noundef readonly align 8 captures(none) dereferenceable(16) %0) unnamed_addr #0 !dbg !7 {
start:
    #dbg_value(ptr %0, !32, !DIExpression(), !39)
  br label %bb1, !dbg !40

bb1:                                              ; preds = %bb1, %start
  %tree.sroa.0.0 = phi ptr [ %0, %start ], [ %1, %bb1 ]
    #dbg_value(ptr %tree.sroa.0.0, !32, !DIExpression(), !39)
  %1 = load ptr, ptr %tree.sroa.0.0, align 8, !dbg !41, !noundef !23
  %.not = icmp eq ptr %1, null, !dbg !41
  br i1 %.not, label %bb4, label %bb1, !dbg !42

bb4:                                              ; preds = %bb1
  %value = getelementptr inbounds nuw i8, ptr %tree.sroa.0.0, i64 8, !dbg !43
    #dbg_value(ptr %value, !33, !DIExpression(), !44)
  %_0 = load i8, ptr %value, align 1, !dbg !45, !noundef !23
  ret i8 %_0, !dbg !46
}

attributes #0 = { nofree norecurse nosync nounwind nonlazybind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "sample.rs/@/sample.d22300a78659fc70-cgu.0", directory: ".")
!7 = distinct !DISubprogram(name: "leftmost", scope: !9, file: !8, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !31)
!8 = !DIFile(filename: "sample.rs", directory: ".", checksumkind: CSK_MD5, checksum: "4a1f772a79c76fdf6d55f26775cda8fa")
!9 = !DINamespace(name: "sample", scope: null)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&sample::Tree", baseType: !14, size: 64, align: 64, dwarfAddressSpace: 0)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "Tree", scope: !9, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !16, templateParams: !23, identifier: "798f3dc790f645bf49d8ba8294158a5f")
!15 = !DIFile(filename: "<unknown>", directory: "")
!16 = !{!17}
!17 = !DICompositeType(tag: DW_TAG_variant_part, scope: !14, file: !15, size: 128, align: 64, elements: !18, templateParams: !23, identifier: "52ee88e633128f4863aa0b555286f1a", discriminator: !29)
!18 = !{!19, !24}
!19 = !DIDerivedType(tag: DW_TAG_member, name: "Leaf", scope: !17, file: !15, baseType: !20, size: 128, align: 64, extraData: i64 0)
!20 = !DICompositeType(tag: DW_TAG_structure_type, name: "Leaf", scope: !14, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !21, templateParams: !23, identifier: "d0439d0a8db2bc883cc49345212d2a60")
!21 = !{!22}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !20, file: !15, baseType: !12, size: 8, align: 8, offset: 64, flags: DIFlagPublic)
!23 = !{}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "Pair", scope: !17, file: !15, baseType: !25, size: 128, align: 64)
!25 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", scope: !14, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !26, templateParams: !23, identifier: "ce8e181d4893adbcd6d3da72ac6be28a")
!26 = !{!27, !28}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !25, file: !15, baseType: !13, size: 64, align: 64, flags: DIFlagPublic)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !25, file: !15, baseType: !13, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!29 = !DIDerivedType(tag: DW_TAG_member, scope: !14, file: !15, baseType: !30, size: 64, align: 64, flags: DIFlagArtificial)
!30 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!31 = !{!32, !33, !36}
!32 = !DILocalVariable(name: "tree", arg: 1, scope: !7, file: !8, line: 9, type: !13)
!33 = !DILocalVariable(name: "value", scope: !34, file: !8, line: 12, type: !35, align: 64)
!34 = distinct !DILexicalBlock(scope: !7, file: !8, line: 12, column: 13)
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u8", baseType: !12, size: 64, align: 64, dwarfAddressSpace: 0)
!36 = !DILocalVariable(name: "left", scope: !37, file: !8, line: 13, type: !38, align: 64)
!37 = distinct !DILexicalBlock(scope: !7, file: !8, line: 13, column: 13)
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&&sample::Tree", baseType: !13, size: 64, align: 64, dwarfAddressSpace: 0)
!39 = !DILocation(line: 0, scope: !7)
!40 = !DILocation(line: 10, column: 5, scope: !7)
!41 = !DILocation(line: 11, column: 15, scope: !7)
!42 = !DILocation(line: 11, column: 9, scope: !7)
!43 = !DILocation(line: 12, column: 24, scope: !7)
!44 = !DILocation(line: 0, scope: !34)
!45 = !DILocation(line: 12, column: 41, scope: !34)
!46 = !DILocation(line: 16, column: 2, scope: !7)
