source_filename = "sample.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Regular" = type <{ %"struct.shapes::Shape", i32, [4 x i8] }>
%"struct.shapes::Shape" = type { ptr }

$_ZNK6shapes7RegularIiLi4EE4areaEv = comdat any

$_ZN6shapes7RegularIiLi4EED0Ev = comdat any

$_ZN6shapes5ShapeD2Ev = comdat any

$_ZTVN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTIN6shapes5ShapeE = comdat any

$_ZTIN6shapes7RegularIiLi4EEE = comdat any

@_ZTIi = external constant ptr
@_ZTVN6shapes7RegularIiLi4EEE = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTIN6shapes7RegularIiLi4EEE, ptr @_ZN6shapes5ShapeD2Ev, ptr @_ZN6shapes7RegularIiLi4EED0Ev, ptr @_ZNK6shapes7RegularIiLi4EE4areaEv] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7RegularIiLi4EEE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes5ShapeE }, comdat, align 8
@_ZTIN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTSN6shapes7RegularIiLi4EEE, ptr @_ZTIN6shapes5ShapeE }, comdat, align 8

; Function Attrs: mustprogress uwtable
define dso_local noundef double @_Z5totali(i32 noundef %side) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !9 {
entry:
  %square = alloca %"struct.shapes::Regular", align 8, !DIAssignID !51
    #dbg_assign(i1 undef, !16, !DIExpression(), !51, ptr %square, !DIExpression(), !52)
    #dbg_value(i32 %side, !15, !DIExpression(), !52)
  call void @llvm.lifetime.start.p0(ptr %square), !dbg !53
    #dbg_value(ptr %square, !54, !DIExpression(), !59)
    #dbg_value(i32 %side, !57, !DIExpression(), !59)
  store ptr getelementptr inbounds inrange(-16, 24) (i8, ptr @_ZTVN6shapes7RegularIiLi4EEE, i64 16), ptr %square, align 8, !dbg !61, !tbaa !62, !DIAssignID !65
    #dbg_assign(ptr getelementptr inbounds inrange(-16, 24) (i8, ptr @_ZTVN6shapes7RegularIiLi4EEE, i64 16), !16, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !65, ptr %square, !DIExpression(), !52)
  %side.i = getelementptr inbounds i8, ptr %square, i64 8, !dbg !66
  store i32 %side, ptr %side.i, align 8, !dbg !66, !tbaa !67, !DIAssignID !72
    #dbg_assign(i32 %side, !16, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !72, ptr %side.i, !DIExpression(), !52)
  invoke void @_ZN6shapes6reportERKNS_5ShapeE(ptr noundef nonnull align 8 dereferenceable(8) %square)
          to label %try.cont unwind label %lpad, !dbg !73

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi, !dbg !75
  %1 = extractvalue { ptr, i32 } %0, 1, !dbg !75
  %2 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #7, !dbg !76
  %matches = icmp eq i32 %1, %2, !dbg !76
  br i1 %matches, label %catch, label %ehcleanup, !dbg !76

catch:                                            ; preds = %lpad
  %3 = extractvalue { ptr, i32 } %0, 0, !dbg !75
  %4 = call ptr @__cxa_begin_catch(ptr %3) #7, !dbg !76
  %5 = load i32, ptr %4, align 4, !dbg !76, !tbaa !77
    #dbg_value(i32 %5, !50, !DIExpression(), !52)
  %conv = sitofp i32 %5 to double, !dbg !78
  call void @__cxa_end_catch() #7, !dbg !80
  br label %cleanup

try.cont:                                         ; preds = %entry
    #dbg_value(ptr %square, !81, !DIExpression(), !85)
  %6 = load i32, ptr %side.i, align 8, !dbg !87, !tbaa !67
  %mul.i = shl i32 %6, 2, !dbg !88
  %mul3.i = mul i32 %mul.i, %6, !dbg !89
  %conv.i = uitofp nneg i32 %mul3.i to double, !dbg !87
  br label %cleanup, !dbg !90

cleanup:                                          ; preds = %try.cont, %catch
  %retval.0 = phi double [ %conv.i, %try.cont ], [ %conv, %catch ], !dbg !52
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !91
  ret double %retval.0, !dbg !91

ehcleanup:                                        ; preds = %lpad
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !91
  resume { ptr, i32 } %0, !dbg !91
}

declare !dbg !92 void @_ZN6shapes6reportERKNS_5ShapeE(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7RegularIiLi4EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #3 comdat align 2 !dbg !82 {
entry:
    #dbg_value(ptr %this, !81, !DIExpression(), !96)
  %side = getelementptr inbounds i8, ptr %this, i64 8, !dbg !97
  %0 = load i32, ptr %side, align 8, !dbg !97, !tbaa !67
  %mul = shl i32 %0, 2, !dbg !98
  %mul3 = mul i32 %mul, %0, !dbg !99
  %conv = uitofp nneg i32 %mul3 to double, !dbg !97
  ret double %conv, !dbg !100
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7RegularIiLi4EED0Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #4 comdat align 2 !dbg !101 {
entry:
    #dbg_value(ptr %this, !106, !DIExpression(), !107)
  tail call void @_ZdlPvm(ptr noundef %this, i64 noundef 16) #8, !dbg !108
  ret void, !dbg !108
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #3 comdat align 2 !dbg !109 {
entry:
    #dbg_value(ptr %this, !111, !DIExpression(), !113)
  ret void, !dbg !114
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #5

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind memory(none) }
attributes #3 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind }
attributes #8 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sample.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "e8b14851eb22347b867efba94227a253")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = distinct !DISubprogram(name: "total", linkageName: "_Z5totali", scope: !1, file: !1, line: 12, type: !10, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!15, !16, !50}
!15 = !DILocalVariable(name: "side", arg: 1, scope: !9, file: !1, line: 12, type: !13)
!16 = !DILocalVariable(name: "square", scope: !9, file: !1, line: 14, type: !17)
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Regular<int, 4>", scope: !18, file: !1, line: 4, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !19, vtableHolder: !21, templateParams: !47, identifier: "_ZTSN6shapes7RegularIiLi4EEE")
!18 = !DINamespace(name: "shapes", scope: null)
!19 = !{!20, !37, !38, !42}
!20 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !17, baseType: !21, extraData: i32 0)
!21 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !18, file: !1, line: 3, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !22, vtableHolder: !21, identifier: "_ZTSN6shapes5ShapeE")
!22 = !{!23, !28, !32}
!23 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !1, file: !1, baseType: !24, size: 64, flags: DIFlagArtificial)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !26, size: 64)
!26 = !DISubroutineType(types: !27)
!27 = !{!13}
!28 = !DISubprogram(name: "~Shape", scope: !21, file: !1, line: 3, type: !29, scopeLine: 3, containingType: !21, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !31}
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!32 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !21, file: !1, line: 3, type: !33, scopeLine: 3, containingType: !21, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{!12, !35}
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !36, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!36 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!37 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !17, file: !1, line: 5, baseType: !13, size: 32, offset: 64)
!38 = !DISubprogram(name: "Regular", scope: !17, file: !1, line: 6, type: !39, scopeLine: 6, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null, !41, !13}
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!42 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !17, file: !1, line: 7, type: !43, scopeLine: 7, containingType: !17, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{!12, !45}
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!46 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!47 = !{!48, !49}
!48 = !DITemplateTypeParameter(name: "Side", type: !13)
!49 = !DITemplateValueParameter(name: "Count", type: !13, defaulted: true, value: i32 4)
!50 = !DILocalVariable(name: "code", scope: !9, file: !1, line: 17, type: !13)
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 0, scope: !9)
!53 = !DILocation(line: 14, column: 5, scope: !9)
!54 = !DILocalVariable(name: "this", arg: 1, scope: !55, type: !58, flags: DIFlagArtificial | DIFlagObjectPointer)
!55 = distinct !DISubprogram(name: "Regular", linkageName: "_ZN6shapes7RegularIiLi4EEC2Ei", scope: !17, file: !1, line: 6, type: !39, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !38, retainedNodes: !56)
!56 = !{!54, !57}
!57 = !DILocalVariable(name: "length", arg: 2, scope: !55, file: !1, line: 6, type: !13)
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!59 = !DILocation(line: 0, scope: !55, inlinedAt: !60)
!60 = distinct !DILocation(line: 14, column: 18, scope: !9)
!61 = !DILocation(line: 6, column: 50, scope: !55, inlinedAt: !60)
!62 = !{!63, !63, i64 0}
!63 = !{!"vtable pointer", !64, i64 0}
!64 = !{!"Simple C++ TBAA"}
!65 = distinct !DIAssignID()
!66 = !DILocation(line: 6, column: 37, scope: !55, inlinedAt: !60)
!67 = !{!68, !70, i64 8}
!68 = !{!"_ZTSN6shapes7RegularIiLi4EEE", !69, i64 0, !70, i64 8}
!69 = !{!"_ZTSN6shapes5ShapeE"}
!70 = !{!"int", !71, i64 0}
!71 = !{!"omnipotent char", !64, i64 0}
!72 = distinct !DIAssignID()
!73 = !DILocation(line: 16, column: 9, scope: !74)
!74 = distinct !DILexicalBlock(scope: !9, file: !1, line: 15, column: 9)
!75 = !DILocation(line: 21, column: 1, scope: !74)
!76 = !DILocation(line: 17, column: 5, scope: !74)
!77 = !{!70, !70, i64 0}
!78 = !DILocation(line: 18, column: 16, scope: !79)
!79 = distinct !DILexicalBlock(scope: !9, file: !1, line: 17, column: 24)
!80 = !DILocation(line: 19, column: 5, scope: !79)
!81 = !DILocalVariable(name: "this", arg: 1, scope: !82, type: !84, flags: DIFlagArtificial | DIFlagObjectPointer)
!82 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !17, file: !1, line: 7, type: !43, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !42, retainedNodes: !83)
!83 = !{!81}
!84 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!85 = !DILocation(line: 0, scope: !82, inlinedAt: !86)
!86 = distinct !DILocation(line: 20, column: 19, scope: !9)
!87 = !DILocation(line: 7, column: 43, scope: !82, inlinedAt: !86)
!88 = !DILocation(line: 7, column: 48, scope: !82, inlinedAt: !86)
!89 = !DILocation(line: 7, column: 55, scope: !82, inlinedAt: !86)
!90 = !DILocation(line: 20, column: 5, scope: !9)
!91 = !DILocation(line: 21, column: 1, scope: !9)
!92 = !DISubprogram(name: "report", linkageName: "_ZN6shapes6reportERKNS_5ShapeE", scope: !18, file: !1, line: 9, type: !93, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!93 = !DISubroutineType(types: !94)
!94 = !{null, !95}
!95 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !36, size: 64)
!96 = !DILocation(line: 0, scope: !82)
!97 = !DILocation(line: 7, column: 43, scope: !82)
!98 = !DILocation(line: 7, column: 48, scope: !82)
!99 = !DILocation(line: 7, column: 55, scope: !82)
!100 = !DILocation(line: 7, column: 36, scope: !82)
!101 = distinct !DISubprogram(name: "~Regular", linkageName: "_ZN6shapes7RegularIiLi4EED0Ev", scope: !17, file: !1, line: 4, type: !102, scopeLine: 4, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !104, retainedNodes: !105)
!102 = !DISubroutineType(types: !103)
!103 = !{null, !41}
!104 = !DISubprogram(name: "~Regular", scope: !17, type: !102, containingType: !17, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!105 = !{!106}
!106 = !DILocalVariable(name: "this", arg: 1, scope: !101, type: !58, flags: DIFlagArtificial | DIFlagObjectPointer)
!107 = !DILocation(line: 0, scope: !101)
!108 = !DILocation(line: 4, column: 48, scope: !101)
!109 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN6shapes5ShapeD2Ev", scope: !21, file: !1, line: 3, type: !29, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !28, retainedNodes: !110)
!110 = !{!111}
!111 = !DILocalVariable(name: "this", arg: 1, scope: !109, type: !112, flags: DIFlagArtificial | DIFlagObjectPointer)
!112 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!113 = !DILocation(line: 0, scope: !109)
!114 = !DILocation(line: 3, column: 34, scope: !109)
