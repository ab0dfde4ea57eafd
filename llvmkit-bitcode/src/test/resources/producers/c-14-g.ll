source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1
@label = dso_local local_unnamed_addr global ptr getelementptr inbounds ([6 x i8], ptr @.str, i64 0, i64 2), align 8, !dbg !0
@ratio = dso_local local_unnamed_addr global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16, !dbg !13
@wide = dso_local thread_local local_unnamed_addr global i128 1267650600228229401496703205376, align 16, !dbg !16
@maybe_absent = extern_weak global i32, align 4
@counter = dso_local global i32 0, align 4, !dbg !32
@dispatch.targets = internal unnamed_addr constant [2 x ptr] [ptr blockaddress(@dispatch, %5), ptr blockaddress(@dispatch, %7)], align 16, !dbg !19
@root = internal global { ptr, ptr, [4 x i64] } { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8, !dbg !35

; Function Attrs: nounwind uwtable
define dso_local i32 @walk(ptr noundef byval(%struct.node) align 8 %0) local_unnamed_addr #0 !dbg !58 {
  %2 = alloca %struct.node, align 8
    #dbg_declare(ptr %0, !60, !DIExpression(), !65)
  %3 = bitcast ptr %2 to ptr, !dbg !66
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !66
    #dbg_declare(ptr %2, !61, !DIExpression(), !67)
  call void @combine(ptr nonnull sret(%struct.node) align 8 %2, ptr noundef nonnull byval(%struct.node) align 8 %0, i32 noundef 1048576) #7, !dbg !68
    #dbg_value(i32 0, !62, !DIExpression(), !69)
    #dbg_value(ptr %2, !63, !DIExpression(), !70)
  br label %5, !dbg !71

4:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !72
  ret i32 %15, !dbg !73

5:                                                ; preds = %1, %5
  %6 = phi ptr [ %2, %1 ], [ %16, %5 ]
  %7 = phi i32 [ 0, %1 ], [ %15, %5 ]
  %8 = getelementptr inbounds %struct.node, ptr %6, i64 0, i32 0, !dbg !70
  %9 = getelementptr inbounds %struct.node, ptr %6, i64 0, i32 1, !dbg !70
    #dbg_value(ptr %6, !63, !DIExpression(), !70)
    #dbg_value(i32 %7, !62, !DIExpression(), !69)
  %10 = call i32 @measure(ptr noundef %6) #8, !dbg !74
  %11 = bitcast ptr %9 to ptr, !dbg !76
  %12 = load ptr, ptr %11, align 8, !dbg !76, !tbaa !77
  %13 = call i32 %12(ptr noundef byval(%struct.node) align 8 %6) #7, !dbg !82
  %14 = add i32 %10, %7, !dbg !83
  %15 = add i32 %14, %13, !dbg !84
    #dbg_value(i32 %15, !62, !DIExpression(), !69)
  %16 = load ptr, ptr %8, align 8, !dbg !85, !tbaa !86
    #dbg_value(ptr %16, !63, !DIExpression(), !70)
  %17 = icmp eq ptr %16, @root, !dbg !87
  br i1 %17, label %4, label %5, !dbg !71, !llvm.loop !88
}

declare !dbg !91 void @combine(ptr sret(%struct.node) align 8, ptr noundef byval(%struct.node) align 8, i32 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare !dbg !95 i32 @measure(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree nounwind willreturn memory(read) uwtable
define dso_local i64 @retired(i32 noundef %0) local_unnamed_addr #3 !dbg !100 {
    #dbg_value(i32 %0, !104, !DIExpression(), !106)
  %2 = icmp sgt i32 %0, 3, !dbg !107
  br i1 %2, label %phi.constexpr, label %3, !dbg !108

3:                                                ; preds = %1
  %4 = tail call i32 @measure(ptr noundef @root) #8, !dbg !109
  %5 = sext i32 %4 to i64, !dbg !109
  br label %6, !dbg !108

phi.constexpr:                                    ; preds = %1
  %constexpr = sdiv i64 ptrtoint (ptr @root to i64), 24
  br label %6

6:                                                ; preds = %phi.constexpr, %3
  %7 = phi i64 [ %5, %3 ], [ %constexpr, %phi.constexpr ], !dbg !108
    #dbg_value(i64 %7, !105, !DIExpression(), !106)
  %constexpr1 = icmp ne ptr @maybe_absent, null
  %constexpr2 = zext i1 %constexpr1 to i64
  %constexpr3 = ashr i64 ptrtoint (ptr @counter to i64), 3
  %constexpr4 = add i64 %constexpr2, %constexpr3
  %8 = add nsw i64 %7, %constexpr4, !dbg !110
  ret i64 %8, !dbg !111
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn uwtable
define dso_local i32 @atomics(i32 noundef %0) local_unnamed_addr #4 !dbg !112 {
    #dbg_value(i32 %0, !114, !DIExpression(), !115)
  %2 = atomicrmw add ptr @counter, i32 2 seq_cst, align 4, !dbg !116
  %3 = cmpxchg weak ptr @counter, i32 %0, i32 7 acq_rel acquire, align 4, !dbg !117
  %4 = extractvalue { i32, i1 } %3, 1, !dbg !117
  %5 = zext i1 %4 to i32, !dbg !117
  ret i32 %5, !dbg !118
}

; Function Attrs: nounwind uwtable
define dso_local i32 @assembly(i32 noundef %0) #0 !dbg !119 {
  %2 = alloca i32, align 4
    #dbg_value(i32 %0, !121, !DIExpression(), !123)
  store i32 %0, ptr %2, align 4, !tbaa !124
    #dbg_value(ptr %2, !121, !DIExpression(DW_OP_deref), !123)
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr nonnull elementtype(i32) %2, ptr nonnull elementtype(i32) %2) #7, !dbg !126, !srcloc !127
  %3 = load i32, ptr %2, align 4, !dbg !128, !tbaa !124
    #dbg_value(i32 %3, !121, !DIExpression(), !123)
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %3) #7
          to label %4 [label %6], !dbg !129, !srcloc !130

4:                                                ; preds = %1
  %5 = load i32, ptr %2, align 4, !dbg !131, !tbaa !124
    #dbg_value(i32 %5, !121, !DIExpression(), !123)
  br label %6, !dbg !132

6:                                                ; preds = %1, %4
  %7 = phi i32 [ %5, %4 ], [ -1, %1 ], !dbg !123
  ret i32 %7, !dbg !133
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read) uwtable
define dso_local i32 @dispatch(i32 noundef %0) #3 !dbg !21 {
    #dbg_value(i32 %0, !25, !DIExpression(), !134)
  %2 = sext i32 %0 to i64, !dbg !135
  %3 = getelementptr inbounds [2 x ptr], ptr @dispatch.targets, i64 0, i64 %2, !dbg !135
  %4 = load ptr, ptr %3, align 8, !dbg !135, !tbaa !136
  indirectbr ptr %4, [label %5, label %7]

5:                                                ; preds = %1
    #dbg_label(!26, !137)
  %6 = tail call i32 @measure(ptr noundef null) #8, !dbg !138
  br label %7, !dbg !139

7:                                                ; preds = %1, %5
  %8 = phi i32 [ %6, %5 ], [ 2, %1 ], !dbg !134
  ret i32 %8, !dbg !140
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x i32> @reversed(<4 x i32> noundef %0) local_unnamed_addr #5 !dbg !141 {
    #dbg_value(<4 x i32> %0, !147, !DIExpression(), !148)
  %2 = add <4 x i32> %0, <i32 5, i32 poison, i32 5, i32 5>, !dbg !149
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>, !dbg !149
  ret <4 x i32> %3, !dbg !150
}

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree nounwind willreturn memory(read) uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nounwind willreturn uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "frame-pointer"="none" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind }
attributes #8 = { nounwind willreturn memory(read) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!52, !53, !54, !55, !56, !57}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "label", scope: !2, file: !3, line: 10, type: !49, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !12, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "sample.c", directory: ".", checksumkind: CSK_MD5, checksum: "573a1b03813fba493c966183dfd440fe")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "colour", file: !3, line: 3, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "RED", value: -1)
!9 = !DIEnumerator(name: "GREEN", value: 1048576)
!10 = !{!11}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !{!0, !13, !16, !19, !32, !35}
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "ratio", scope: !2, file: !3, line: 11, type: !15, isLocal: false, isDefinition: true)
!15 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(name: "wide", scope: !2, file: !3, line: 12, type: !18, isLocal: false, isDefinition: true)
!18 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!19 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression())
!20 = distinct !DIGlobalVariable(name: "targets", scope: !21, file: !3, line: 45, type: !28, isLocal: true, isDefinition: true)
!21 = distinct !DISubprogram(name: "dispatch", scope: !3, file: !3, line: 44, type: !22, scopeLine: 44, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24)
!22 = !DISubroutineType(types: !23)
!23 = !{!6, !6}
!24 = !{!25, !26, !27}
!25 = !DILocalVariable(name: "which", arg: 1, scope: !21, file: !3, line: 44, type: !6)
!26 = !DILabel(scope: !21, name: "first", file: !3, line: 47)
!27 = !DILabel(scope: !21, name: "second", file: !3, line: 49)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !29, size: 128, elements: !30)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!30 = !{!31}
!31 = !DISubrange(count: 2)
!32 = !DIGlobalVariableExpression(var: !33, expr: !DIExpression())
!33 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 13, type: !34, isLocal: false, isDefinition: true)
!34 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !6)
!35 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression())
!36 = distinct !DIGlobalVariable(name: "root", scope: !2, file: !3, line: 9, type: !37, isLocal: true, isDefinition: true)
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 2, size: 384, elements: !38)
!38 = !{!39, !41, !45}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !37, file: !3, line: 2, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "visit", scope: !37, file: !3, line: 2, baseType: !42, size: 64, offset: 64)
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!43 = !DISubroutineType(types: !44)
!44 = !{!6, !37}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "weights", scope: !37, file: !3, line: 2, baseType: !46, size: 256, offset: 128)
!46 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 256, elements: !47)
!47 = !{!48}
!48 = !DISubrange(count: 4)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !50, size: 64)
!50 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !51)
!51 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!52 = !{i32 7, !"Dwarf Version", i32 5}
!53 = !{i32 2, !"Debug Info Version", i32 3}
!54 = !{i32 1, !"wchar_size", i32 4}
!55 = !{i32 8, !"PIC Level", i32 2}
!56 = !{i32 7, !"PIE Level", i32 2}
!57 = !{i32 7, !"uwtable", i32 1}
!58 = distinct !DISubprogram(name: "walk", scope: !3, file: !3, line: 16, type: !43, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !59)
!59 = !{!60, !61, !62, !63}
!60 = !DILocalVariable(name: "start", arg: 1, scope: !58, file: !3, line: 16, type: !37)
!61 = !DILocalVariable(name: "both", scope: !58, file: !3, line: 17, type: !37)
!62 = !DILocalVariable(name: "sum", scope: !58, file: !3, line: 18, type: !6)
!63 = !DILocalVariable(name: "at", scope: !64, file: !3, line: 19, type: !40)
!64 = distinct !DILexicalBlock(scope: !58, file: !3, line: 19, column: 5)
!65 = !DILocation(line: 16, column: 22, scope: !58)
!66 = !DILocation(line: 17, column: 5, scope: !58)
!67 = !DILocation(line: 17, column: 17, scope: !58)
!68 = !DILocation(line: 17, column: 24, scope: !58)
!69 = !DILocation(line: 0, scope: !58)
!70 = !DILocation(line: 0, scope: !64)
!71 = !DILocation(line: 19, column: 5, scope: !64)
!72 = !DILocation(line: 22, column: 1, scope: !58)
!73 = !DILocation(line: 21, column: 5, scope: !58)
!74 = !DILocation(line: 20, column: 16, scope: !75)
!75 = distinct !DILexicalBlock(scope: !64, file: !3, line: 19, column: 5)
!76 = !DILocation(line: 20, column: 34, scope: !75)
!77 = !{!78, !79, i64 8}
!78 = !{!"node", !79, i64 0, !79, i64 8, !80, i64 16}
!79 = !{!"any pointer", !80, i64 0}
!80 = !{!"omnipotent char", !81, i64 0}
!81 = !{!"Simple C/C++ TBAA"}
!82 = !DILocation(line: 20, column: 30, scope: !75)
!83 = !DILocation(line: 20, column: 28, scope: !75)
!84 = !DILocation(line: 20, column: 13, scope: !75)
!85 = !DILocation(line: 19, column: 57, scope: !75)
!86 = !{!78, !79, i64 0}
!87 = !DILocation(line: 19, column: 38, scope: !75)
!88 = distinct !{!88, !71, !89, !90}
!89 = !DILocation(line: 20, column: 43, scope: !64)
!90 = !{!"llvm.loop.mustprogress"}
!91 = !DISubprogram(name: "combine", scope: !3, file: !3, line: 8, type: !92, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !94)
!92 = !DISubroutineType(types: !93)
!93 = !{!37, !37, !5}
!94 = !{}
!95 = !DISubprogram(name: "measure", scope: !3, file: !3, line: 7, type: !96, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !94)
!96 = !DISubroutineType(types: !97)
!97 = !{!6, !98}
!98 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !99, size: 64)
!99 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !37)
!100 = distinct !DISubprogram(name: "retired", scope: !3, file: !3, line: 25, type: !101, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !103)
!101 = !DISubroutineType(types: !102)
!102 = !{!11, !6}
!103 = !{!104, !105}
!104 = !DILocalVariable(name: "choice", arg: 1, scope: !100, file: !3, line: 25, type: !6)
!105 = !DILocalVariable(name: "scaled", scope: !100, file: !3, line: 26, type: !11)
!106 = !DILocation(line: 0, scope: !100)
!107 = !DILocation(line: 26, column: 26, scope: !100)
!108 = !DILocation(line: 26, column: 19, scope: !100)
!109 = !DILocation(line: 26, column: 51, scope: !100)
!110 = !DILocation(line: 27, column: 42, scope: !100)
!111 = !DILocation(line: 27, column: 5, scope: !100)
!112 = distinct !DISubprogram(name: "atomics", scope: !3, file: !3, line: 30, type: !22, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !113)
!113 = !{!114}
!114 = !DILocalVariable(name: "wanted", arg: 1, scope: !112, file: !3, line: 30, type: !6)
!115 = !DILocation(line: 0, scope: !112)
!116 = !DILocation(line: 31, column: 13, scope: !112)
!117 = !DILocation(line: 32, column: 12, scope: !112)
!118 = !DILocation(line: 32, column: 5, scope: !112)
!119 = distinct !DISubprogram(name: "assembly", scope: !3, file: !3, line: 36, type: !22, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !120)
!120 = !{!121, !122}
!121 = !DILocalVariable(name: "value", arg: 1, scope: !119, file: !3, line: 36, type: !6)
!122 = !DILabel(scope: !119, name: "zero", file: !3, line: 40)
!123 = !DILocation(line: 0, scope: !119)
!124 = !{!125, !125, i64 0}
!125 = !{!"int", !80, i64 0}
!126 = !DILocation(line: 37, column: 5, scope: !119)
!127 = !{i64 1420}
!128 = !DILocation(line: 38, column: 49, scope: !119)
!129 = !DILocation(line: 38, column: 5, scope: !119)
!130 = !{i64 1463}
!131 = !DILocation(line: 39, column: 12, scope: !119)
!132 = !DILocation(line: 39, column: 5, scope: !119)
!133 = !DILocation(line: 42, column: 1, scope: !119)
!134 = !DILocation(line: 0, scope: !21)
!135 = !DILocation(line: 46, column: 11, scope: !21)
!136 = !{!79, !79, i64 0}
!137 = !DILocation(line: 47, column: 1, scope: !21)
!138 = !DILocation(line: 48, column: 12, scope: !21)
!139 = !DILocation(line: 48, column: 5, scope: !21)
!140 = !DILocation(line: 51, column: 1, scope: !21)
!141 = distinct !DISubprogram(name: "reversed", scope: !3, file: !3, line: 53, type: !142, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !146)
!142 = !DISubroutineType(types: !143)
!143 = !{!144, !144}
!144 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !3, line: 4, baseType: !145)
!145 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, flags: DIFlagVector, elements: !47)
!146 = !{!147}
!147 = !DILocalVariable(name: "value", arg: 1, scope: !141, file: !3, line: 53, type: !144)
!148 = !DILocation(line: 0, scope: !141)
!149 = !DILocation(line: 53, column: 89, scope: !141)
!150 = !DILocation(line: 53, column: 31, scope: !141)
