source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1, !dbg !0
@label = dso_local local_unnamed_addr global ptr getelementptr inbounds (i8, ptr @.str, i64 2), align 8, !dbg !7
@ratio = dso_local local_unnamed_addr global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16, !dbg !19
@wide = dso_local thread_local local_unnamed_addr global i128 1267650600228229401496703205376, align 16, !dbg !22
@root = internal global %struct.node { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8, !dbg !41
@maybe_absent = extern_weak global i32, align 4
@counter = dso_local global i32 0, align 4, !dbg !38
@dispatch.targets = internal unnamed_addr constant [2 x ptr] [ptr blockaddress(@dispatch, %5), ptr blockaddress(@dispatch, %7)], align 16, !dbg !25

; Function Attrs: nounwind uwtable
define dso_local i32 @walk(ptr noundef byval(%struct.node) align 8 %0) local_unnamed_addr #0 !dbg !64 {
  %2 = alloca %struct.node, align 8, !DIAssignID !71
    #dbg_assign(i1 undef, !67, !DIExpression(), !71, ptr %2, !DIExpression(), !72)
    #dbg_declare(ptr %0, !66, !DIExpression(), !73)
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !74
  call void @combine(ptr dead_on_unwind nonnull writable sret(%struct.node) align 8 %2, ptr noundef nonnull byval(%struct.node) align 8 %0, i32 noundef 1048576) #7, !dbg !75
    #dbg_value(i32 0, !68, !DIExpression(), !72)
    #dbg_value(ptr %2, !69, !DIExpression(), !76)
  br label %4, !dbg !77

3:                                                ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !78
  ret i32 %12, !dbg !79

4:                                                ; preds = %1, %4
  %5 = phi ptr [ %2, %1 ], [ %13, %4 ]
  %6 = phi i32 [ 0, %1 ], [ %12, %4 ]
    #dbg_value(ptr %5, !69, !DIExpression(), !76)
    #dbg_value(i32 %6, !68, !DIExpression(), !72)
  %7 = call i32 @measure(ptr noundef %5) #8, !dbg !80
  %8 = getelementptr inbounds i8, ptr %5, i64 8, !dbg !82
  %9 = load ptr, ptr %8, align 8, !dbg !82, !tbaa !83
  %10 = call i32 %9(ptr noundef byval(%struct.node) align 8 %5) #7, !dbg !88
  %11 = add i32 %7, %6, !dbg !89
  %12 = add i32 %11, %10, !dbg !90
    #dbg_value(i32 %12, !68, !DIExpression(), !72)
  %13 = load ptr, ptr %5, align 8, !dbg !91, !tbaa !92
    #dbg_value(ptr %13, !69, !DIExpression(), !76)
  %14 = icmp eq ptr %13, @root, !dbg !93
  br i1 %14, label %3, label %4, !dbg !77, !llvm.loop !94
}

declare !dbg !97 void @combine(ptr dead_on_unwind writable sret(%struct.node) align 8, ptr noundef byval(%struct.node) align 8, i32 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none)
declare !dbg !100 i32 @measure(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) uwtable
define dso_local range(i64 -1537228672809129301, 1537228672809129302) i64 @retired(i32 noundef %0) local_unnamed_addr #3 !dbg !105 {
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
  %10 = icmp ne ptr @maybe_absent, null, !dbg !116
  %11 = zext i1 %10 to i64, !dbg !117
  %12 = ashr i64 ptrtoint (ptr @counter to i64), 3, !dbg !118
  %13 = add nsw i64 %12, %11, !dbg !119
  %14 = add nsw i64 %13, %9, !dbg !120
  ret i64 %14, !dbg !121
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local range(i32 0, 2) i32 @atomics(i32 noundef %0) local_unnamed_addr #4 !dbg !122 {
    #dbg_value(i32 %0, !124, !DIExpression(), !125)
  %2 = atomicrmw add ptr @counter, i32 2 seq_cst, align 4, !dbg !126
  %3 = cmpxchg weak ptr @counter, i32 %0, i32 7 acq_rel acquire, align 4, !dbg !127
  %4 = extractvalue { i32, i1 } %3, 1, !dbg !127
  %5 = zext i1 %4 to i32, !dbg !127
  ret i32 %5, !dbg !128
}

; Function Attrs: nounwind uwtable
define dso_local i32 @assembly(i32 noundef %0) local_unnamed_addr #0 !dbg !129 {
  %2 = alloca i32, align 4, !DIAssignID !133
    #dbg_assign(i1 undef, !131, !DIExpression(), !133, ptr %2, !DIExpression(), !134)
  store i32 %0, ptr %2, align 4, !tbaa !135, !DIAssignID !137
    #dbg_assign(i32 %0, !131, !DIExpression(), !137, ptr %2, !DIExpression(), !134)
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr nonnull elementtype(i32) %2, ptr nonnull elementtype(i32) %2) #7, !dbg !138, !srcloc !139
  %3 = load i32, ptr %2, align 4, !dbg !140, !tbaa !135
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %3) #7
          to label %4 [label %6], !dbg !141, !srcloc !142

4:                                                ; preds = %1
  %5 = load i32, ptr %2, align 4, !dbg !143, !tbaa !135
  br label %6, !dbg !144

6:                                                ; preds = %1, %4
  %7 = phi i32 [ %5, %4 ], [ -1, %1 ], !dbg !134
  ret i32 %7, !dbg !145
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) uwtable
define dso_local i32 @dispatch(i32 noundef %0) #3 !dbg !27 {
    #dbg_value(i32 %0, !31, !DIExpression(), !146)
  %2 = sext i32 %0 to i64, !dbg !147
  %3 = getelementptr inbounds [2 x ptr], ptr @dispatch.targets, i64 0, i64 %2, !dbg !147
  %4 = load ptr, ptr %3, align 8, !dbg !147, !tbaa !148
  indirectbr ptr %4, [label %5, label %7]

5:                                                ; preds = %1
    #dbg_label(!32, !149)
  %6 = tail call i32 @measure(ptr noundef null) #8, !dbg !150
  br label %7, !dbg !151

7:                                                ; preds = %1, %5
  %8 = phi i32 [ %6, %5 ], [ 2, %1 ], !dbg !146
  ret i32 %8, !dbg !152
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x i32> @reversed(<4 x i32> noundef %0) local_unnamed_addr #5 !dbg !153 {
    #dbg_value(<4 x i32> %0, !159, !DIExpression(), !160)
  %2 = add <4 x i32> %0, <i32 5, i32 poison, i32 5, i32 5>, !dbg !161
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>, !dbg !161
  ret <4 x i32> %3, !dbg !162
}

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree nounwind willreturn memory(read, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind }
attributes #8 = { nounwind willreturn memory(read, target_mem0: none, target_mem1: none) }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!57, !58, !59, !60, !61, !62, !63}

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
!63 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!64 = distinct !DISubprogram(name: "walk", scope: !2, file: !2, line: 16, type: !49, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !65)
!65 = !{!66, !67, !68, !69}
!66 = !DILocalVariable(name: "start", arg: 1, scope: !64, file: !2, line: 16, type: !43)
!67 = !DILocalVariable(name: "both", scope: !64, file: !2, line: 17, type: !43)
!68 = !DILocalVariable(name: "sum", scope: !64, file: !2, line: 18, type: !12)
!69 = !DILocalVariable(name: "at", scope: !70, file: !2, line: 19, type: !46)
!70 = distinct !DILexicalBlock(scope: !64, file: !2, line: 19, column: 5)
!71 = distinct !DIAssignID()
!72 = !DILocation(line: 0, scope: !64)
!73 = !DILocation(line: 16, column: 22, scope: !64)
!74 = !DILocation(line: 17, column: 5, scope: !64)
!75 = !DILocation(line: 17, column: 24, scope: !64)
!76 = !DILocation(line: 0, scope: !70)
!77 = !DILocation(line: 19, column: 5, scope: !70)
!78 = !DILocation(line: 22, column: 1, scope: !64)
!79 = !DILocation(line: 21, column: 5, scope: !64)
!80 = !DILocation(line: 20, column: 16, scope: !81)
!81 = distinct !DILexicalBlock(scope: !70, file: !2, line: 19, column: 5)
!82 = !DILocation(line: 20, column: 34, scope: !81)
!83 = !{!84, !85, i64 8}
!84 = !{!"node", !85, i64 0, !85, i64 8, !86, i64 16}
!85 = !{!"any pointer", !86, i64 0}
!86 = !{!"omnipotent char", !87, i64 0}
!87 = !{!"Simple C/C++ TBAA"}
!88 = !DILocation(line: 20, column: 30, scope: !81)
!89 = !DILocation(line: 20, column: 28, scope: !81)
!90 = !DILocation(line: 20, column: 13, scope: !81)
!91 = !DILocation(line: 19, column: 57, scope: !81)
!92 = !{!84, !85, i64 0}
!93 = !DILocation(line: 19, column: 38, scope: !81)
!94 = distinct !{!94, !77, !95, !96}
!95 = !DILocation(line: 20, column: 43, scope: !70)
!96 = !{!"llvm.loop.mustprogress"}
!97 = !DISubprogram(name: "combine", scope: !2, file: !2, line: 8, type: !98, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DISubroutineType(types: !99)
!99 = !{!43, !43, !11}
!100 = !DISubprogram(name: "measure", scope: !2, file: !2, line: 7, type: !101, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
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
!116 = !DILocation(line: 27, column: 36, scope: !105)
!117 = !DILocation(line: 27, column: 21, scope: !105)
!118 = !DILocation(line: 27, column: 60, scope: !105)
!119 = !DILocation(line: 27, column: 19, scope: !105)
!120 = !DILocation(line: 27, column: 42, scope: !105)
!121 = !DILocation(line: 27, column: 5, scope: !105)
!122 = distinct !DISubprogram(name: "atomics", scope: !2, file: !2, line: 30, type: !28, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !123)
!123 = !{!124}
!124 = !DILocalVariable(name: "wanted", arg: 1, scope: !122, file: !2, line: 30, type: !12)
!125 = !DILocation(line: 0, scope: !122)
!126 = !DILocation(line: 31, column: 13, scope: !122)
!127 = !DILocation(line: 32, column: 12, scope: !122)
!128 = !DILocation(line: 32, column: 5, scope: !122)
!129 = distinct !DISubprogram(name: "assembly", scope: !2, file: !2, line: 36, type: !28, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !130)
!130 = !{!131, !132}
!131 = !DILocalVariable(name: "value", arg: 1, scope: !129, file: !2, line: 36, type: !12)
!132 = !DILabel(scope: !129, name: "zero", file: !2, line: 40)
!133 = distinct !DIAssignID()
!134 = !DILocation(line: 0, scope: !129)
!135 = !{!136, !136, i64 0}
!136 = !{!"int", !86, i64 0}
!137 = distinct !DIAssignID()
!138 = !DILocation(line: 37, column: 5, scope: !129)
!139 = !{i64 1420}
!140 = !DILocation(line: 38, column: 49, scope: !129)
!141 = !DILocation(line: 38, column: 5, scope: !129)
!142 = !{i64 1463}
!143 = !DILocation(line: 39, column: 12, scope: !129)
!144 = !DILocation(line: 39, column: 5, scope: !129)
!145 = !DILocation(line: 42, column: 1, scope: !129)
!146 = !DILocation(line: 0, scope: !27)
!147 = !DILocation(line: 46, column: 11, scope: !27)
!148 = !{!85, !85, i64 0}
!149 = !DILocation(line: 47, column: 1, scope: !27)
!150 = !DILocation(line: 48, column: 12, scope: !27)
!151 = !DILocation(line: 48, column: 5, scope: !27)
!152 = !DILocation(line: 51, column: 1, scope: !27)
!153 = distinct !DISubprogram(name: "reversed", scope: !2, file: !2, line: 53, type: !154, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !158)
!154 = !DISubroutineType(types: !155)
!155 = !{!156, !156}
!156 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !2, line: 4, baseType: !157)
!157 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 128, flags: DIFlagVector, elements: !53)
!158 = !{!159}
!159 = !DILocalVariable(name: "value", arg: 1, scope: !153, file: !2, line: 53, type: !156)
!160 = !DILocation(line: 0, scope: !153)
!161 = !DILocation(line: 53, column: 89, scope: !153)
!162 = !DILocation(line: 53, column: 31, scope: !153)
