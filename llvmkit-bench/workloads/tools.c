/* Real C: stb's containers, lexer, texture compressor, rectangle packer and noise, from Debian's libstb-dev. */
#define STB_C_LEXER_IMPLEMENTATION
#define STB_DS_IMPLEMENTATION
#define STB_DXT_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#include <stdio.h>
#include <string.h>
#include <stb/stb_c_lexer.h>
#include <stb/stb_ds.h>
#include <stb/stb_dxt.h>
#include <stb/stb_perlin.h>
#include <stb/stb_rect_pack.h>

int main(void) {
  unsigned checksum = 0;
  struct { int key, value; } *counts = NULL;
  stbrp_rect rectangles[200];
  for (int i = 0; i < 200; i++) {
    unsigned char pixels[64], block[16];
    for (int j = 0; j < 64; j++)
      pixels[j] = 128 + 100 * stb_perlin_noise3(i / 7.f, j / 9.f, .5f, 0, 0, 0);
    stb_compress_dxt_block(block, pixels, 1, STB_DXT_HIGHQUAL);
    int key = block[8], seen = stbds_hmgeti(counts, key) + 2;
    stbds_hmput(counts, key, seen);
    rectangles[i] = (stbrp_rect){.w = 1 + block[9] % 40, .h = 1 + seen % 30};
  }
  stbrp_context packer;
  stbrp_node nodes[256];
  stbrp_init_target(&packer, 256, 256, nodes, 256);
  stbrp_pack_rects(&packer, rectangles, 200);
  for (int i = 0; i < 200; i++)
    checksum = checksum * 31 + rectangles[i].x + rectangles[i].y;
  const char *text = "int main() { return f(0x1f, 2.5e3, \"a\\n\") << 'c'; } // done";
  char names[64];
  stb_lexer lexer;
  stb_c_lexer_init(&lexer, text, text + strlen(text), names, sizeof names);
  while (stb_c_lexer_get_token(&lexer))
    checksum = checksum * 31 + lexer.token;
  printf("%u\n", checksum);
}
