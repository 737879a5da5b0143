import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const [DOWN, UP] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

interface NewSession {
  readonly sessionId: string;
  readonly capabilities: { readonly browserName: string; readonly browserVersion: string };
}

/** The few commands of W3C WebDriver that a game needs. Elements are named by XPath. */
export class WebDriver {
  readonly #url: string;
  readonly version: string;

  private constructor(url: string, { sessionId, capabilities }: NewSession) {
    this.#url = `${url}/${sessionId}`;
    this.version = `${capabilities.browserName} ${capabilities.browserVersion}`;
  }

  static async connect(port: number): Promise<WebDriver> {
    const url = `http://127.0.0.1:${port}`;
    await eventually(() => request('GET', `${url}/status`));
    const session = await request<NewSession>('POST', `${url}/session`, { capabilities: {} });
    return new WebDriver(`${url}/session`, session);
  }

  send<Value>(command: string, body?: object): Promise<Value> {
    return request(body ? 'POST' : 'GET', `${this.#url}/${command}`, body);
  }

  find(value: string): Promise<object> {
    return eventually(() => this.send('element', { using: 'xpath', value }));
  }

  async count(value: string): Promise<number> {
    return (await this.send<object[]>('elements', { using: 'xpath', value })).length;
  }

  async click(target: string, times = 1): Promise<void> {
    const press = [DOWN, UP, { type: 'pause', duration: 200 }];
    await this.#act([await this.#moveTo(target), ...Array(times).fill(press).flat()]);
  }

  async drag(from: string, to: string): Promise<void> {
    await this.#act([await this.#moveTo(from), DOWN, await this.#moveTo(to), UP]);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.send<string>('screenshot'), 'base64');
  }

  async quit(): Promise<void> {
    await request('DELETE', this.#url);
  }

  /** Waits until the element would take a press. */
  async #moveTo(target: string): Promise<object> {
    const origin = await this.find(target);
    await this.find('//body[not(*[@class="double-tap-cover"])]');
    const script = 'arguments[0].scrollIntoView({ block: "nearest" })';
    await this.send('execute/sync', { script, args: [origin] });
    return { type: 'pointerMove', origin, x: 0, y: 0, duration: 100 };
  }

  #act(actions: readonly unknown[]): Promise<void> {
    return this.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }
}

async function request<Value>(method: string, url: string, body?: object): Promise<Value> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

async function eventually<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; ; await setTimeout(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
