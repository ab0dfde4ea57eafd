// What the benchmarks of passes and of the API do, done by LLVM 22. Each row is a name and median milliseconds.
//
//   counterpart passes FILE PIPELINE...   each pipeline alone, on a fresh copy of FILE that is parsed untimed
//   counterpart api SIZE                  the rows of ApiBenchmark
//   counterpart tiny FILE                 the rows of TinyModuleBenchmark
//   counterpart ssa LOOPS                 the row of SsaBenchmark

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

#include <chrono>
#include <map>

using namespace llvm;

static ExitOnError Exit("counterpart: ");
static std::map<std::string, std::vector<double>> Samples;
static volatile size_t Sink;

template <class Work> static void timed(StringRef Row, Work Run) {
  auto Start = std::chrono::steady_clock::now();
  Run();
  std::chrono::duration<double, std::milli> Took = std::chrono::steady_clock::now() - Start;
  Samples[Row.str()].push_back(Took.count());
}

template <class Work> static void repeat(Work Round) {
  auto Deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  for (int Done = 0; Done < 3 || std::chrono::steady_clock::now() < Deadline; Done++)
    Round();
}

static std::string contentOf(StringRef Path) {
  return Exit(errorOrToExpected(MemoryBuffer::getFile(Path)))->getBuffer().str();
}

static std::unique_ptr<Module> parse(StringRef Text, LLVMContext &Context) {
  SMDiagnostic Error;
  auto M = parseAssemblyString(Text, Error, Context);
  if (!M) {
    Error.print("counterpart", errs());
    exit(1);
  }
  return M;
}

// As `opt` does, this gives the passes the costs of the module's target.
static void runPipeline(StringRef Text, StringRef Pipeline) {
  LLVMContext Context;
  auto M = parse(Text, Context);
  std::string Unknown;
  const Target *Known = TargetRegistry::lookupTarget(M->getTargetTriple(), Unknown);
  std::unique_ptr<TargetMachine> Machine(
      Known ? Known->createTargetMachine(M->getTargetTriple(), "", "", {}, std::nullopt) : nullptr);
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassBuilder Builder(Machine.get());
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  ModulePassManager Passes;
  Exit(Builder.parsePassPipeline(Passes, Pipeline));
  timed(Pipeline, [&] { Passes.run(*M, Modules); });
}

static void useApi(int Size) {
  LLVMContext Context;
  Module M("chain", Context);
  IRBuilder<> B(Context);
  auto *First = new GlobalVariable(M, B.getInt64Ty(), false, Function::ExternalLinkage, nullptr, "first");
  auto *Second = new GlobalVariable(M, B.getInt64Ty(), false, Function::ExternalLinkage, nullptr, "second");
  auto *F = Function::Create(FunctionType::get(B.getVoidTy(), B.getInt64Ty(), false), Function::ExternalLinkage, "f", M);
  B.SetInsertPoint(BasicBlock::Create(Context, "entry", F));
  Value *Sum = F->getArg(0);
  for (int I = 0; I < Size; I++)
    Sum = B.CreateAdd(Sum, B.CreateLoad(B.getInt64Ty(), First));
  B.CreateRetVoid();

  timed("walk", [&] {
    size_t Found = 0;
    for (Instruction &I : instructions(F))
      for (Value *Operand : I.operands())
        Found += isa<LoadInst>(Operand);
    Sink = Found;
  });
  timed("describe", [&] {
    ModuleSlotTracker Slots(&M);
    for (Instruction &I : instructions(F)) {
      std::string Text;
      raw_string_ostream Out(Text);
      I.print(Out, Slots);
      Sink = Text.size();
    }
  });
  std::unique_ptr<Module> Copy;
  timed("copy-module", [&] { Copy = CloneModule(M); });
  timed("copy-function", [&] {
    ValueToValueMapTy Map;
    CloneFunction(F, Map);
  });
  M.getFunctionList().back().eraseFromParent();
  timed("replace-global", [&] { First->replaceAllUsesWith(Second); });
  timed("erase", [&] {
    for (Instruction &I : make_early_inc_range(reverse(F->getEntryBlock())))
      if (!I.isTerminator())
        I.eraseFromParent();
  });
}

// A front end for LLVM keeps its variables in allocas, and has them promoted.
static void useVariables(int Loops) {
  LLVMContext Context;
  Module M("variables", Context);
  timed("build", [&] {
    IRBuilder<> B(Context);
    Type *I64 = B.getInt64Ty();
    auto *F = Function::Create(FunctionType::get(I64, I64, false), Function::ExternalLinkage, "f", M);
    auto Block = [&](StringRef Name) { return BasicBlock::Create(Context, Name, F); };
    auto Get = [&](Value *Variable) { return B.CreateLoad(I64, Variable); };
    B.SetInsertPoint(Block("entry"));
    std::vector<AllocaInst *> Variables(16);
    for (AllocaInst *&Variable : Variables)
      B.CreateStore(F->getArg(0), Variable = B.CreateAlloca(I64));
    for (int I = 0; I < Loops; I++) {
      Value *Counter = Variables[I % Variables.size()], *Sum = Variables[(I + 1) % Variables.size()];
      BasicBlock *Head = Block("loop"), *Body = Block("body"), *Then = Block("then"), *Join = Block("join"), *End = Block("end");
      B.CreateBr(Head);
      B.SetInsertPoint(Head);
      B.CreateCondBr(B.CreateIsNotNull(Get(Counter)), Body, End);
      B.SetInsertPoint(Body);
      B.CreateCondBr(B.CreateICmpULT(Get(Sum), Get(Counter)), Then, Join);
      B.SetInsertPoint(Then);
      B.CreateStore(B.CreateAdd(Get(Sum), Get(Counter)), Sum);
      B.CreateBr(Join);
      B.SetInsertPoint(Join);
      B.CreateStore(B.CreateLShr(Get(Counter), 1), Counter);
      B.CreateBr(Head);
      B.SetInsertPoint(End);
    }
    B.CreateRet(Get(Variables[0]));
    DominatorTree Tree(*F);
    PromoteMemToReg(Variables, Tree);
  });
}

// Each module has a context of its own, as each of llvmkit's has its own tables.
static void useTinyModules(StringRef Text) {
  LLVMContext Context;
  auto M = parse(Text, Context);
  std::string Bytes;
  raw_string_ostream Out(Bytes);
  auto Thousand = [](StringRef Row, auto Run) {
    timed(Row, [&] {
      for (int I = 0; I < 1000; I++)
        Run();
    });
  };
  Thousand("create", [&] {
    LLVMContext Fresh;
    Module Empty("empty", Fresh);
  });
  Thousand("parse", [&] {
    LLVMContext Fresh;
    parse(Text, Fresh);
  });
  Thousand("verify", [&] { verifyModule(*M); });
  Thousand("print", [&] { Bytes.clear(), M->print(Out, nullptr); });
  Thousand("write-bitcode", [&] { Bytes.clear(), WriteBitcodeToFile(*M, Out); });
  Thousand("read-bitcode", [&] {
    LLVMContext Fresh;
    Exit(parseBitcodeFile({Bytes, "tiny"}, Fresh));
  });
}

int main(int Count, char **Args) {
  StringRef Mode = Count > 2 ? Args[1] : "";
  if (Mode == "passes") {
    InitializeNativeTarget();
    std::string Text = contentOf(Args[2]);
    for (int I = 3; I < Count; I++)
      repeat([&] { runPipeline(Text, Args[I]); });
  } else if (Mode == "api") {
    repeat([&] { useApi(atoi(Args[2])); });
  } else if (Mode == "ssa") {
    repeat([&] { useVariables(atoi(Args[2])); });
  } else if (Mode == "tiny") {
    std::string Text = contentOf(Args[2]);
    repeat([&] { useTinyModules(Text); });
  } else {
    errs() << "usage: see the top of counterpart.cpp\n";
    return 2;
  }
  for (auto &[Row, Values] : Samples) {
    llvm::sort(Values);
    outs() << Row << '\t' << format("%.4f", Values[Values.size() / 2]) << '\n';
  }
}
