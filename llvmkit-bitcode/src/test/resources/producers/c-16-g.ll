source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1, !dbg !0
@label = dso_local local_unnamed_addr global ptr getelementptr inbounds ([6 x i8], ptr @.str, i64 0, i64 2), align 8, !dbg !7
@ratio = dso_local local_unnamed_addr global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16, !dbg !19
@wide = dso_local thread_local local_unnamed_addr global i128 1267650600228229401496703205376, align 16, !dbg !22
@root = internal global %struct.node { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8, !dbg !41
@maybe_absent = extern_weak global i32, align 4
@counter = dso_local global i32 0, align 4, !dbg !38
@dispatch.targets = internal unnamed_addr constant [2 x ptr] [ptr blockaddress(@dispatch, %5), ptr blockaddress(@dispatch, %7)], align 16, !dbg !25

; Function Attrs: nounwind uwtable
define dso_local i32 @walk(ptr noundef byval(%struct.node) align 8 %0) local_unnamed_addr #0 !dbg !63 {
  %2 = alloca %struct.node, align 8
    #dbg_declare(ptr %0, !65, !DIExpression(), !70)
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !71
    #dbg_declare(ptr %2, !66, !DIExpression(), !72)
  call void @combine(ptr nonnull sret(%struct.node) align 8 %2, ptr noundef nonnull byval(%struct.node) align 8 %0, i32 noundef 1048576) #7, !dbg !73
    #dbg_value(i32 0, !67, !DIExpression(), !74)
    #dbg_value(ptr %2, !68, !DIExpression(), !75)
  br label %4, !dbg !76

3:                                                ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !77
  ret i32 %12, !dbg !78

4:                                                ; preds = %1, %4
  %5 = phi ptr [ %2, %1 ], [ %13, %4 ]
  %6 = phi i32 [ 0, %1 ], [ %12, %4 ]
  %7 = getelementptr inbounds %struct.node, ptr %5, i64 0, i32 1, !dbg !75
    #dbg_value(ptr %5, !68, !DIExpression(), !75)
    #dbg_value(i32 %6, !67, !DIExpression(), !74)
  %8 = call i32 @measure(ptr noundef %5) #8, !dbg !79
  %9 = load ptr, ptr %7, align 8, !dbg !81, !tbaa !82
  %10 = call i32 %9(ptr noundef byval(%struct.node) align 8 %5) #7, !dbg !87
  %11 = add i32 %8, %6, !dbg !88
  %12 = add i32 %11, %10, !dbg !89
    #dbg_value(i32 %12, !67, !DIExpression(), !74)
  %13 = load ptr, ptr %5, align 8, !dbg !90, !tbaa !91
    #dbg_value(ptr %13, !68, !DIExpression(), !75)
  %14 = icmp eq ptr %13, @root, !dbg !92
  br i1 %14, label %3, label %4, !dbg !76, !llvm.loop !93
}

declare !dbg !96 void @combine(ptr sret(%struct.node) align 8, ptr noundef byval(%struct.node) align 8, i32 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none)
declare !dbg !100 i32 @measure(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) uwtable
define dso_local i64 @retired(i32 noundef %0) local_unnamed_addr #3 !dbg !105 {
    #dbg_value(i32 %0, !109, !DIExpression(), !111)
  %2 = icmp sgt i32 %0, 3, !dbg !112
  br i1 %2, label %3, label %5, !dbg !113

3:                                                ; preds = %1
  %4 = sdiv i64 ptrtoint (ptr @root to i64), 24, !dbg !114
  br label %8, !dbg !113

5:                                                ; preds = %1
  %6 = tail call i32 @measure(ptr noundef nonnull @root) #8, !dbg !115
  %7 = sext i32 %6 to i64, !dbg !115
  br label %8, !dbg !113

8:                                                ; preds = %5, %3
  %9 = phi i64 [ %4, %3 ], [ %7, %5 ], !dbg !113
    #dbg_value(i64 %9, !110, !DIExpression(), !111)
  %constexpr = icmp ne ptr @maybe_absent, null
  %constexpr1 = zext i1 %constexpr to i64
  %constexpr2 = ashr i64 ptrtoint (ptr @counter to i64), 3
  %constexpr3 = add i64 %constexpr1, %constexpr2
  %10 = add nsw i64 %9, %constexpr3, !dbg !116
  ret i64 %10, !dbg !117
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local i32 @atomics(i32 noundef %0) local_unnamed_addr #4 !dbg !118 {
    #dbg_value(i32 %0, !120, !DIExpression(), !121)
  %2 = atomicrmw add ptr @counter, i32 2 seq_cst, align 4, !dbg !122
  %3 = cmpxchg weak ptr @counter, i32 %0, i32 7 acq_rel acquire, align 4, !dbg !123
  %4 = extractvalue { i32, i1 } %3, 1, !dbg !123
  %5 = zext i1 %4 to i32, !dbg !123
  ret i32 %5, !dbg !124
}

; Function Attrs: nounwind uwtable
define dso_local i32 @assembly(i32 noundef %0) local_unnamed_addr #0 !dbg !125 {
  %2 = alloca i32, align 4
    #dbg_value(i32 %0, !127, !DIExpression(), !129)
  store i32 %0, ptr %2, align 4, !tbaa !130
    #dbg_value(ptr %2, !127, !DIExpression(DW_OP_deref), !129)
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr nonnull elementtype(i32) %2, ptr nonnull elementtype(i32) %2) #7, !dbg !132, !srcloc !133
  %3 = load i32, ptr %2, align 4, !dbg !134, !tbaa !130
    #dbg_value(i32 %3, !127, !DIExpression(), !129)
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %3) #7
          to label %4 [label %6], !dbg !135, !srcloc !136

4:                                                ; preds = %1
  %5 = load i32, ptr %2, align 4, !dbg !137, !tbaa !130
    #dbg_value(i32 %5, !127, !DIExpression(), !129)
  br label %6, !dbg !138

6:                                                ; preds = %1, %4
  %7 = phi i32 [ %5, %4 ], [ -1, %1 ], !dbg !129
  ret i32 %7, !dbg !139
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) uwtable
define dso_local i32 @dispatch(i32 noundef %0) #3 !dbg !27 {
    #dbg_value(i32 %0, !31, !DIExpression(), !140)
  %2 = sext i32 %0 to i64, !dbg !141
  %3 = getelementptr inbounds [2 x ptr], ptr @dispatch.targets, i64 0, i64 %2, !dbg !141
  %4 = load ptr, ptr %3, align 8, !dbg !141, !tbaa !142
  indirectbr ptr %4, [label %5, label %7]

5:                                                ; preds = %1
    #dbg_label(!32, !143)
  %6 = tail call i32 @measure(ptr noundef null) #8, !dbg !144
  br label %7, !dbg !145

7:                                                ; preds = %1, %5
  %8 = phi i32 [ %6, %5 ], [ 2, %1 ], !dbg !140
  ret i32 %8, !dbg !146
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x i32> @reversed(<4 x i32> noundef %0) local_unnamed_addr #5 !dbg !147 {
    #dbg_value(<4 x i32> %0, !153, !DIExpression(), !154)
  %2 = add <4 x i32> %0, <i32 5, i32 poison, i32 5, i32 5>, !dbg !155
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>, !dbg !155
  ret <4 x i32> %3, !dbg !156
}

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind }
attributes #8 = { nounwind willreturn memory(read, target_mem0: none, target_mem1: none) }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!57, !58, !59, !60, !61, !62}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 10, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "sample.c", directory: ".", checksumkind: CSK_MD5, checksum: "573a1b03813fba493c966183dfd440fe")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 48, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 6)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "label", scope: !9, file: !2, line: 10, type: !55, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !10, retainedTypes: !16, globals: !18, splitDebugInlining: false, nameTableKind: None)
!10 = !{!11}
!11 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "colour", file: !2, line: 3, baseType: !12, size: 32, elements: !13)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{!14, !15}
!14 = !DIEnumerator(name: "RED", value: -1)
!15 = !DIEnumerator(name: "GREEN", value: 1048576)
!16 = !{!17}
!17 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!18 = !{!0, !7, !19, !22, !25, !38, !41}
!19 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression())
!20 = distinct !DIGlobalVariable(name: "ratio", scope: !9, file: !2, line: 11, type: !21, isLocal: false, isDefinition: true)
!21 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!22 = !DIGlobalVariableExpression(var: !23, expr: !DIExpression())
!23 = distinct !DIGlobalVariable(name: "wide", scope: !9, file: !2, line: 12, type: !24, isLocal: false, isDefinition: true)
!24 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!25 = !DIGlobalVariableExpression(var: !26, expr: !DIExpression())
!26 = distinct !DIGlobalVariable(name: "targets", scope: !27, file: !2, line: 45, type: !34, isLocal: true, isDefinition: true)
!27 = distinct !DISubprogram(name: "dispatch", scope: !2, file: !2, line: 44, type: !28, scopeLine: 44, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !30)
!28 = !DISubroutineType(types: !29)
!29 = !{!12, !12}
!30 = !{!31, !32, !33}
!31 = !DILocalVariable(name: "which", arg: 1, scope: !27, file: !2, line: 44, type: !12)
!32 = !DILabel(scope: !27, name: "first", file: !2, line: 47)
!33 = !DILabel(scope: !27, name: "second", file: !2, line: 49)
!34 = !DICompositeType(tag: DW_TAG_array_type, baseType: !35, size: 128, elements: !36)
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!36 = !{!37}
!37 = !DISubrange(count: 2)
!38 = !DIGlobalVariableExpression(var: !39, expr: !DIExpression())
!39 = distinct !DIGlobalVariable(name: "counter", scope: !9, file: !2, line: 13, type: !40, isLocal: false, isDefinition: true)
!40 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !12)
!41 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression())
!42 = distinct !DIGlobalVariable(name: "root", scope: !9, file: !2, line: 9, type: !43, isLocal: true, isDefinition: true)
!43 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !2, line: 2, size: 384, elements: !44)
!44 = !{!45, !47, !51}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !43, file: !2, line: 2, baseType: !46, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "visit", scope: !43, file: !2, line: 2, baseType: !48, size: 64, offset: 64)
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64)
!49 = !DISubroutineType(types: !50)
!50 = !{!12, !43}
!51 = !DIDerivedType(tag: DW_TAG_member, name: "weights", scope: !43, file: !2, line: 2, baseType: !52, size: 256, offset: 128)
!52 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 256, elements: !53)
!53 = !{!54}
!54 = !DISubrange(count: 4)
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64)
!56 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!57 = !{i32 7, !"Dwarf Version", i32 5}
!58 = !{i32 2, !"Debug Info Version", i32 3}
!59 = !{i32 1, !"wchar_size", i32 4}
!60 = !{i32 8, !"PIC Level", i32 2}
!61 = !{i32 7, !"PIE Level", i32 2}
!62 = !{i32 7, !"uwtable", i32 2}
!63 = distinct !DISubprogram(name: "walk", scope: !2, file: !2, line: 16, type: !49, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !64)
!64 = !{!65, !66, !67, !68}
!65 = !DILocalVariable(name: "start", arg: 1, scope: !63, file: !2, line: 16, type: !43)
!66 = !DILocalVariable(name: "both", scope: !63, file: !2, line: 17, type: !43)
!67 = !DILocalVariable(name: "sum", scope: !63, file: !2, line: 18, type: !12)
!68 = !DILocalVariable(name: "at", scope: !69, file: !2, line: 19, type: !46)
!69 = distinct !DILexicalBlock(scope: !63, file: !2, line: 19, column: 5)
!70 = !DILocation(line: 16, column: 22, scope: !63)
!71 = !DILocation(line: 17, column: 5, scope: !63)
!72 = !DILocation(line: 17, column: 17, scope: !63)
!73 = !DILocation(line: 17, column: 24, scope: !63)
!74 = !DILocation(line: 0, scope: !63)
!75 = !DILocation(line: 0, scope: !69)
!76 = !DILocation(line: 19, column: 5, scope: !69)
!77 = !DILocation(line: 22, column: 1, scope: !63)
!78 = !DILocation(line: 21, column: 5, scope: !63)
!79 = !DILocation(line: 20, column: 16, scope: !80)
!80 = distinct !DILexicalBlock(scope: !69, file: !2, line: 19, column: 5)
!81 = !DILocation(line: 20, column: 34, scope: !80)
!82 = !{!83, !84, i64 8}
!83 = !{!"node", !84, i64 0, !84, i64 8, !85, i64 16}
!84 = !{!"any pointer", !85, i64 0}
!85 = !{!"omnipotent char", !86, i64 0}
!86 = !{!"Simple C/C++ TBAA"}
!87 = !DILocation(line: 20, column: 30, scope: !80)
!88 = !DILocation(line: 20, column: 28, scope: !80)
!89 = !DILocation(line: 20, column: 13, scope: !80)
!90 = !DILocation(line: 19, column: 57, scope: !80)
!91 = !{!83, !84, i64 0}
!92 = !DILocation(line: 19, column: 38, scope: !80)
!93 = distinct !{!93, !76, !94, !95}
!94 = !DILocation(line: 20, column: 43, scope: !69)
!95 = !{!"llvm.loop.mustprogress"}
!96 = !DISubprogram(name: "combine", scope: !2, file: !2, line: 8, type: !97, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !99)
!97 = !DISubroutineType(types: !98)
!98 = !{!43, !43, !11}
!99 = !{}
!100 = !DISubprogram(name: "measure", scope: !2, file: !2, line: 7, type: !101, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !99)
!101 = !DISubroutineType(types: !102)
!102 = !{!12, !103}
!103 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !104, size: 64)
!104 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !43)
!105 = distinct !DISubprogram(name: "retired", scope: !2, file: !2, line: 25, type: !106, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !108)
!106 = !DISubroutineType(types: !107)
!107 = !{!17, !12}
!108 = !{!109, !110}
!109 = !DILocalVariable(name: "choice", arg: 1, scope: !105, file: !2, line: 25, type: !12)
!110 = !DILocalVariable(name: "scaled", scope: !105, file: !2, line: 26, type: !17)
!111 = !DILocation(line: 0, scope: !105)
!112 = !DILocation(line: 26, column: 26, scope: !105)
!113 = !DILocation(line: 26, column: 19, scope: !105)
!114 = !DILocation(line: 26, column: 44, scope: !105)
!115 = !DILocation(line: 26, column: 51, scope: !105)
!116 = !DILocation(line: 27, column: 42, scope: !105)
!117 = !DILocation(line: 27, column: 5, scope: !105)
!118 = distinct !DISubprogram(name: "atomics", scope: !2, file: !2, line: 30, type: !28, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !119)
!119 = !{!120}
!120 = !DILocalVariable(name: "wanted", arg: 1, scope: !118, file: !2, line: 30, type: !12)
!121 = !DILocation(line: 0, scope: !118)
!122 = !DILocation(line: 31, column: 13, scope: !118)
!123 = !DILocation(line: 32, column: 12, scope: !118)
!124 = !DILocation(line: 32, column: 5, scope: !118)
!125 = distinct !DISubprogram(name: "assembly", scope: !2, file: !2, line: 36, type: !28, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !126)
!126 = !{!127, !128}
!127 = !DILocalVariable(name: "value", arg: 1, scope: !125, file: !2, line: 36, type: !12)
!128 = !DILabel(scope: !125, name: "zero", file: !2, line: 40)
!129 = !DILocation(line: 0, scope: !125)
!130 = !{!131, !131, i64 0}
!131 = !{!"int", !85, i64 0}
!132 = !DILocation(line: 37, column: 5, scope: !125)
!133 = !{i64 1420}
!134 = !DILocation(line: 38, column: 49, scope: !125)
!135 = !DILocation(line: 38, column: 5, scope: !125)
!136 = !{i64 1463}
!137 = !DILocation(line: 39, column: 12, scope: !125)
!138 = !DILocation(line: 39, column: 5, scope: !125)
!139 = !DILocation(line: 42, column: 1, scope: !125)
!140 = !DILocation(line: 0, scope: !27)
!141 = !DILocation(line: 46, column: 11, scope: !27)
!142 = !{!84, !84, i64 0}
!143 = !DILocation(line: 47, column: 1, scope: !27)
!144 = !DILocation(line: 48, column: 12, scope: !27)
!145 = !DILocation(line: 48, column: 5, scope: !27)
!146 = !DILocation(line: 51, column: 1, scope: !27)
!147 = distinct !DISubprogram(name: "reversed", scope: !2, file: !2, line: 53, type: !148, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !152)
!148 = !DISubroutineType(types: !149)
!149 = !{!150, !150}
!150 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !2, line: 4, baseType: !151)
!151 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 128, flags: DIFlagVector, elements: !53)
!152 = !{!153}
!153 = !DILocalVariable(name: "value", arg: 1, scope: !147, file: !2, line: 53, type: !150)
!154 = !DILocation(line: 0, scope: !147)
!155 = !DILocation(line: 53, column: 89, scope: !147)
!156 = !DILocation(line: 53, column: 31, scope: !147)
