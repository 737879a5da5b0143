// These run in the page.

export function fillStorage(): void {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`${key}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

/** As when the browser is set to block all cookies. */
export function blockStorage(): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  }
}
