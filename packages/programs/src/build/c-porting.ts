import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HAS_PSEUDO_TERMINALS } from '../process/launchers.ts';

// What a C or C++ program needs in order to behave here as it did on its author's system.

/** Only calls that change how the console looks or sounds. With any other, it does not compile. */
const WINDOWS_H = `#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001, FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2,
  FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
#define GetStdHandle(which) ((HANDLE) 0)
#define SetConsoleTextAttribute(console, colour) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleCP(page) 1
#define SetConsoleTitle(title) 1
#define Beep(pitch, milliseconds) 1
#define Sleep(milliseconds) ((void) 0)
`;

/** Many programs include `conio.h` and use nothing from it. */
const WINDOWS_HEADERS = { 'windows.h': WINDOWS_H, 'Windows.h': WINDOWS_H, 'conio.h': '' };

/** Where there is no pseudo-terminal, this makes a program print as it would at one. */
const UNBUFFERING = `#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void unbuffer(void) {
  if (getenv("BATTLESHIP_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}
`;

/** Writes them into `folder`, and gives the compiler's arguments that bring them in. */
export async function writePortingFiles(folder: string): Promise<string[]> {
  for (const [name, text] of Object.entries({ ...WINDOWS_HEADERS, 'unbuffer.c': UNBUFFERING })) {
    await writeFile(join(folder, name), text);
  }
  // The system's own headers are searched first, so Windows uses the real ones.
  return ['-idirafter', folder, ...(HAS_PSEUDO_TERMINALS ? [] : [join(folder, 'unbuffer.c')])];
}
