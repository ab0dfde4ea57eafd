source_filename = "sample.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Regular" = type <{ %"struct.shapes::Shape", i32, [4 x i8] }>
%"struct.shapes::Shape" = type { ptr }

$_ZNK6shapes7RegularIiLi4EE4areaEv = comdat any

$_ZN6shapes5ShapeD2Ev = comdat any

$_ZN6shapes7RegularIiLi4EED0Ev = comdat any

$_ZTVN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTIN6shapes5ShapeE = comdat any

$_ZTIN6shapes7RegularIiLi4EEE = comdat any

@_ZTIi = external constant ptr
@_ZTVN6shapes7RegularIiLi4EEE = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTIN6shapes7RegularIiLi4EEE, ptr @_ZN6shapes5ShapeD2Ev, ptr @_ZN6shapes7RegularIiLi4EED0Ev, ptr @_ZNK6shapes7RegularIiLi4EE4areaEv] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global ptr
@_ZTSN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7RegularIiLi4EEE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global ptr
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes5ShapeE }, comdat, align 8
@_ZTIN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTSN6shapes7RegularIiLi4EEE, ptr @_ZTIN6shapes5ShapeE }, comdat, align 8

; Function Attrs: uwtable
define dso_local noundef double @_Z5totali(i32 noundef %side) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !8 {
entry:
  %square = alloca %"struct.shapes::Regular", align 8
    #dbg_value(i32 %side, !14, !DIExpression(), !50)
  call void @llvm.lifetime.start.p0(ptr %square), !dbg !51
    #dbg_declare(ptr %square, !15, !DIExpression(), !52)
    #dbg_value(ptr %square, !53, !DIExpression(), !58)
    #dbg_value(i32 %side, !56, !DIExpression(), !58)
  store ptr getelementptr inbounds ({ [5 x ptr] }, ptr @_ZTVN6shapes7RegularIiLi4EEE, i64 0, i32 0, i64 2), ptr %square, align 8, !dbg !60, !tbaa !61
  %side.i = getelementptr inbounds %"struct.shapes::Regular", ptr %square, i64 0, i32 1, !dbg !64
  store i32 %side, ptr %side.i, align 8, !dbg !64, !tbaa !65
  invoke void @_ZN6shapes6reportERKNS_5ShapeE(ptr noundef nonnull align 8 dereferenceable(8) %square)
          to label %try.cont unwind label %lpad, !dbg !70

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi, !dbg !72
  %1 = extractvalue { ptr, i32 } %0, 1, !dbg !72
  %2 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #8, !dbg !73
  %matches = icmp eq i32 %1, %2, !dbg !73
  br i1 %matches, label %catch, label %ehcleanup, !dbg !73

catch:                                            ; preds = %lpad
  %3 = extractvalue { ptr, i32 } %0, 0, !dbg !72
  %4 = call ptr @__cxa_begin_catch(ptr %3) #8, !dbg !73
  %5 = load i32, ptr %4, align 4, !dbg !73, !tbaa !74
    #dbg_value(i32 %5, !49, !DIExpression(), !50)
  call void @__cxa_end_catch() #8, !dbg !75
  br label %cleanup

try.cont:                                         ; preds = %entry
    #dbg_value(ptr %square, !77, !DIExpression(), !81)
  %6 = load i32, ptr %side.i, align 8, !dbg !83, !tbaa !65
  %mul.i = shl i32 %6, 2, !dbg !84
  %mul3.i = mul i32 %mul.i, %6, !dbg !85
  br label %cleanup, !dbg !86

cleanup:                                          ; preds = %try.cont, %catch
  %retval.0.in = phi i32 [ %mul3.i, %try.cont ], [ %5, %catch ]
  %retval.0 = sitofp i32 %retval.0.in to double, !dbg !50
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !87
  ret double %retval.0, !dbg !87

ehcleanup:                                        ; preds = %lpad
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !87
  resume { ptr, i32 } %0, !dbg !87
}

declare !dbg !88 void @_ZN6shapes6reportERKNS_5ShapeE(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7RegularIiLi4EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #2 comdat align 2 !dbg !78 {
entry:
    #dbg_value(ptr %this, !77, !DIExpression(), !93)
  %side = getelementptr inbounds %"struct.shapes::Regular", ptr %this, i64 0, i32 1, !dbg !94
  %0 = load i32, ptr %side, align 8, !dbg !94, !tbaa !65
  %mul = shl i32 %0, 2, !dbg !95
  %mul3 = mul i32 %mul, %0, !dbg !96
  %conv = sitofp i32 %mul3 to double, !dbg !94
  ret double %conv, !dbg !97
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #3 comdat align 2 !dbg !98 {
entry:
    #dbg_value(ptr %this, !100, !DIExpression(), !102)
  ret void, !dbg !103
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7RegularIiLi4EED0Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #4 comdat align 2 !dbg !104 {
entry:
    #dbg_value(ptr %this, !109, !DIExpression(), !110)
  tail call void @_ZdlPv(ptr noundef %this) #9, !dbg !111
  ret void, !dbg !111
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(ptr noundef) local_unnamed_addr #5

declare void @llvm.lifetime.start.i64(i64)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind }
attributes #9 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sample.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "e8b14851eb22347b867efba94227a253")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "total", linkageName: "_Z5totali", scope: !1, file: !1, line: 12, type: !9, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !13)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !12}
!11 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{!14, !15, !49}
!14 = !DILocalVariable(name: "side", arg: 1, scope: !8, file: !1, line: 12, type: !12)
!15 = !DILocalVariable(name: "square", scope: !8, file: !1, line: 14, type: !16)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Regular<int, 4>", scope: !17, file: !1, line: 4, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !18, vtableHolder: !20, templateParams: !46, identifier: "_ZTSN6shapes7RegularIiLi4EEE")
!17 = !DINamespace(name: "shapes", scope: null)
!18 = !{!19, !36, !37, !41}
!19 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !16, baseType: !20, extraData: i32 0)
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !17, file: !1, line: 3, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !21, vtableHolder: !20, identifier: "_ZTSN6shapes5ShapeE")
!21 = !{!22, !27, !31}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !1, file: !1, baseType: !23, size: 64, flags: DIFlagArtificial)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !25, size: 64)
!25 = !DISubroutineType(types: !26)
!26 = !{!12}
!27 = !DISubprogram(name: "~Shape", scope: !20, file: !1, line: 3, type: !28, scopeLine: 3, containingType: !20, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !30}
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!31 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !20, file: !1, line: 3, type: !32, scopeLine: 3, containingType: !20, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{!11, !34}
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!35 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !16, file: !1, line: 5, baseType: !12, size: 32, offset: 64)
!37 = !DISubprogram(name: "Regular", scope: !16, file: !1, line: 6, type: !38, scopeLine: 6, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{null, !40, !12}
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!41 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !16, file: !1, line: 7, type: !42, scopeLine: 7, containingType: !16, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{!11, !44}
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!45 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!46 = !{!47, !48}
!47 = !DITemplateTypeParameter(name: "Side", type: !12)
!48 = !DITemplateValueParameter(name: "Count", type: !12, defaulted: true, value: i32 4)
!49 = !DILocalVariable(name: "code", scope: !8, file: !1, line: 17, type: !12)
!50 = !DILocation(line: 0, scope: !8)
!51 = !DILocation(line: 14, column: 5, scope: !8)
!52 = !DILocation(line: 14, column: 18, scope: !8)
!53 = !DILocalVariable(name: "this", arg: 1, scope: !54, type: !57, flags: DIFlagArtificial | DIFlagObjectPointer)
!54 = distinct !DISubprogram(name: "Regular", linkageName: "_ZN6shapes7RegularIiLi4EEC2Ei", scope: !16, file: !1, line: 6, type: !38, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !37, retainedNodes: !55)
!55 = !{!53, !56}
!56 = !DILocalVariable(name: "length", arg: 2, scope: !54, file: !1, line: 6, type: !12)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!58 = !DILocation(line: 0, scope: !54, inlinedAt: !59)
!59 = distinct !DILocation(line: 14, column: 18, scope: !8)
!60 = !DILocation(line: 6, column: 50, scope: !54, inlinedAt: !59)
!61 = !{!62, !62, i64 0}
!62 = !{!"vtable pointer", !63, i64 0}
!63 = !{!"Simple C++ TBAA"}
!64 = !DILocation(line: 6, column: 37, scope: !54, inlinedAt: !59)
!65 = !{!66, !68, i64 8}
!66 = !{!"_ZTSN6shapes7RegularIiLi4EEE", !67, i64 0, !68, i64 8}
!67 = !{!"_ZTSN6shapes5ShapeE"}
!68 = !{!"int", !69, i64 0}
!69 = !{!"omnipotent char", !63, i64 0}
!70 = !DILocation(line: 16, column: 9, scope: !71)
!71 = distinct !DILexicalBlock(scope: !8, file: !1, line: 15, column: 9)
!72 = !DILocation(line: 21, column: 1, scope: !71)
!73 = !DILocation(line: 17, column: 5, scope: !71)
!74 = !{!68, !68, i64 0}
!75 = !DILocation(line: 19, column: 5, scope: !76)
!76 = distinct !DILexicalBlock(scope: !8, file: !1, line: 17, column: 24)
!77 = !DILocalVariable(name: "this", arg: 1, scope: !78, type: !80, flags: DIFlagArtificial | DIFlagObjectPointer)
!78 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !16, file: !1, line: 7, type: !42, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !41, retainedNodes: !79)
!79 = !{!77}
!80 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64)
!81 = !DILocation(line: 0, scope: !78, inlinedAt: !82)
!82 = distinct !DILocation(line: 20, column: 19, scope: !8)
!83 = !DILocation(line: 7, column: 43, scope: !78, inlinedAt: !82)
!84 = !DILocation(line: 7, column: 48, scope: !78, inlinedAt: !82)
!85 = !DILocation(line: 7, column: 55, scope: !78, inlinedAt: !82)
!86 = !DILocation(line: 20, column: 5, scope: !8)
!87 = !DILocation(line: 21, column: 1, scope: !8)
!88 = !DISubprogram(name: "report", linkageName: "_ZN6shapes6reportERKNS_5ShapeE", scope: !17, file: !1, line: 9, type: !89, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !92)
!89 = !DISubroutineType(types: !90)
!90 = !{null, !91}
!91 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !35, size: 64)
!92 = !{}
!93 = !DILocation(line: 0, scope: !78)
!94 = !DILocation(line: 7, column: 43, scope: !78)
!95 = !DILocation(line: 7, column: 48, scope: !78)
!96 = !DILocation(line: 7, column: 55, scope: !78)
!97 = !DILocation(line: 7, column: 36, scope: !78)
!98 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN6shapes5ShapeD2Ev", scope: !20, file: !1, line: 3, type: !28, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !27, retainedNodes: !99)
!99 = !{!100}
!100 = !DILocalVariable(name: "this", arg: 1, scope: !98, type: !101, flags: DIFlagArtificial | DIFlagObjectPointer)
!101 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!102 = !DILocation(line: 0, scope: !98)
!103 = !DILocation(line: 3, column: 34, scope: !98)
!104 = distinct !DISubprogram(name: "~Regular", linkageName: "_ZN6shapes7RegularIiLi4EED0Ev", scope: !16, file: !1, line: 4, type: !105, scopeLine: 4, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !107, retainedNodes: !108)
!105 = !DISubroutineType(types: !106)
!106 = !{null, !40}
!107 = !DISubprogram(name: "~Regular", scope: !16, type: !105, containingType: !16, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!108 = !{!109}
!109 = !DILocalVariable(name: "this", arg: 1, scope: !104, type: !57, flags: DIFlagArtificial | DIFlagObjectPointer)
!110 = !DILocation(line: 0, scope: !104)
!111 = !DILocation(line: 4, column: 48, scope: !104)
