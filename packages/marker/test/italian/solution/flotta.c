/* A solution to the brief that is right at a terminal, but never flushes its prompts. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct { int ship[20][20], shot[20][20], size[99], left[99], count; } Side;
struct { int rows, columns, fleet[21]; Side user, computer; } g;
char line[256];

int inside(int r, int c) { return r >= 0 && r < g.rows && c >= 0 && c < g.columns; }
int taken(Side *s, int r, int c) { return inside(r, c) && s->ship[r][c]; }

void show(Side *s, char unhit) {
  printf("  %.*s\n", g.columns, "abcdefghijklmnopqrst");
  for (int r = 0; r < g.rows; r++) {
    printf("%02d", r + 1);
    for (int c = 0; c < g.columns; c++) {
      int id = s->ship[r][c];
      putchar(!s->shot[r][c] ? (id ? unhit : '.') : !id ? 'o' : s->left[id] ? '+' : '*');
    }
    putchar('\n');
  }
}

/* How many ships of this size are afloat; of any size, for 0. */
int afloat(Side *s, int size) {
  int n = 0;
  for (int id = 1; id <= s->count; id++) n += s->left[id] && (!size || s->size[id] == size);
  return n;
}

void view(void) {
  show(&g.computer, '.');
  puts("Navi non affondate:");
  for (int n = 1; n <= 20; n++)
    if (afloat(&g.computer, n)) printf("%d da %d\n", afloat(&g.computer, n), n);
}

int place(Side *s, int size, int r, int c, int down) {
  for (int i = 0, y = r, x = c; i < size; i++, y += down, x += !down)
    if (!inside(y, x) || taken(s, y - 1, x) || taken(s, y + 1, x) || taken(s, y, x - 1) ||
        taken(s, y, x + 1)) return 0;
  s->count++;
  s->size[s->count] = s->left[s->count] = size;
  for (int i = 0; i < size; i++) s->ship[r + i * down][c + i * !down] = s->count;
  return 1;
}

const char *fire(Side *s, int r, int c) {
  s->shot[r][c] = 1;
  return !s->ship[r][c] ? "ACQUA" : --s->left[s->ship[r][c]] ? "COLPITO" : "AFFONDATO";
}

void ask(const char *prompt) {
  printf("%s> ", prompt);
  if (!fgets(line, sizeof line, stdin) || !strcmp(line, "quit\n")) exit(0);
  line[strcspn(line, "\n")] = 0;
}

void placeFleets(int ships) {
  int size, row;
  char column, way, rest;
  while (g.user.count < ships) {
    show(&g.user, 'X');
    puts("Navi rimanenti:");
    for (int n = 1; n <= 20; n++)
      if (g.fleet[n] > afloat(&g.user, n)) printf("%d da %d\n", g.fleet[n] - afloat(&g.user, n), n);
    ask("posiziona");
    if (sscanf(line, "%2d:%2d,%c,%c%c", &size, &row, &column, &way, &rest) != 4 || !strchr("HVhv", way))
      puts("Attenzione: formato coordinate non corretto");
    else if (size < 1 || size > 20 || g.fleet[size] == afloat(&g.user, size))
      puts("Attenzione: nave non disponibile");
    else if (!place(&g.user, size, row - 1, column - 'a', way == 'V' || way == 'v'))
      puts("Attenzione: Posizione non consentita");
  }
  for (int tries = 1; g.computer.count < ships; tries++) {
    if (tries % 500 == 0) memset(&g.computer, 0, sizeof g.computer);
    place(&g.computer, g.user.size[g.computer.count + 1], rand() % g.rows, rand() % g.columns, rand() % 2);
  }
}

int main(int argc, char **argv) {
  int ships = 0, size, count, r, c;
  char *saved = NULL, column, rest;
  FILE *file;
  srand(time(NULL) ^ getpid());
  for (int i = 1; i + 1 < argc; i += 2) {
    if (!strcmp(argv[i], "-r")) g.rows = atoi(argv[i + 1]);
    if (!strcmp(argv[i], "-c")) g.columns = atoi(argv[i + 1]);
    if (!strcmp(argv[i], "-l")) saved = argv[i + 1];
    if (strcmp(argv[i], "-n")) continue;
    for (char *pair = strtok(argv[i + 1], ","); pair; pair = strtok(NULL, ","))
      if (sscanf(pair, "%d:%d", &size, &count) == 2) g.fleet[size] += count, ships += count;
  }
  if (g.rows > 20 || g.columns > 20) return 1;
  if (!saved) placeFleets(ships);
  else if (!(file = fopen(saved, "rb")) || !fread(&g, sizeof g, 1, file)) return 1;

  view();
  for (;;) {
    ask("gioca");
    if (!strcmp(line, "spia")) show(&g.computer, 'X');
    else if (!strncmp(line, "salva ", 6)) {
      if ((file = fopen(line + 6, "wb"))) fwrite(&g, sizeof g, 1, file), fclose(file);
      else puts("Attenzione: salvataggio non riuscito");
    } else if (sscanf(line, "%2d,%c%c", &r, &column, &rest) != 2)
      puts("Attenzione: formato numerico non corretto");
    else if (!inside(r - 1, column - 'a') || g.computer.shot[r - 1][column - 'a'])
      puts("Attenzione: colpo non valido");
    else {
      puts(fire(&g.computer, r - 1, column - 'a'));
      if (!afloat(&g.computer, 0)) return puts("HAI VINTO") < 0;
      do r = rand() % g.rows, c = rand() % g.columns; while (g.user.shot[r][c]);
      printf("Il computer ha giocato %d,%c con esito: %s\n", r + 1, 'a' + c, fire(&g.user, r, c));
      show(&g.user, 'X');
      if (!afloat(&g.user, 0)) return puts("HA VINTO IL COMPUTER") < 0;
      view();
    }
  }
}
