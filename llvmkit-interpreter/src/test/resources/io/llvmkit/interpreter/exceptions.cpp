#include <algorithm>
#include <cstdio>
#include <exception>
#include <memory>
#include <vector>

struct Noisy {
  const char *name;
  ~Noisy() { printf("drop %s\n", name); }
};
struct Left { int left = 1; virtual ~Left() {} };
struct Shared { int shared = 5; virtual ~Shared() {} };
struct Right : virtual Shared { int right = 2; };
struct Both : Left, Right { ~Both() { puts("drop both"); } };
struct Mine : std::exception {
  const char *what() const noexcept override { return "mine"; }
};

static Both lasting;

__attribute__((noinline)) void fail(int kind) {
  Noisy noisy{"inner"};
  switch (kind) {
  case 0: throw 42;
  case 1: throw Both();
  case 2: throw "text";
  case 3: throw &lasting;
  case 4: throw Mine();
  case 5: throw 1.5;
  }
}

int main() {
  for (int kind = 0; kind < 7; kind++) {
    try {
      try {
        Noisy noisy{"outer"};
        fail(kind);
      } catch (Shared &shared) {
        printf("shared %d\n", shared.shared);
        throw;
      }
    } catch (int number) {
      printf("int %d\n", number);
    } catch (const Right &right) {
      printf("right %d\n", right.right);
    } catch (const char *text) {
      puts(text);
    } catch (Right *right) {
      printf("pointer %d\n", right->right);
    } catch (const std::exception &error) {
      puts(error.what());
    } catch (...) {
      puts("other");
    }
  }
  std::unique_ptr<Left> left = std::make_unique<Both>();
  printf("%d %d\n", dynamic_cast<Right *>(left.get())->right, dynamic_cast<Mine *>(left.get()) == nullptr);
  static std::vector<int> numbers;
  for (int i = 0; i < 50; i++) numbers.push_back(i * 37 % 50);
  std::sort(numbers.begin(), numbers.end(), [](int a, int b) { return a > b; });
  printf("%d %d\n", numbers.front(), numbers[10]);
}
