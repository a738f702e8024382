// The program's line to the seat that this page's painter holds. src/engine/web/programs.rs describes it.

// In ms.
const RETRY_DELAY = 150;
const MAX_RETRY_DELAY = 3000;
/** The server sends ten messages a second. */
const SILENCE = 2500;
/** So that the answer to a sight goes with the next request, and not with the one after. */
const THINKING_TIME = 20;

export class Line {
  #introduction;
  #hear;
  #onUnseated;
  #isPolling = false;
  /** @type {((orders: object) => void) | null} */
  #sendNow = null;

  /**
   * @param {{name?: string}} introduction
   * @param {(sight: any) => void} hear
   * @param {() => void} onUnseated Called again and again while the page has no place in the game.
   */
  constructor(introduction, hear, onUnseated) {
    this.#introduction = introduction;
    this.#hear = hear;
    this.#onUnseated = onUnseated;
    this.#keepOpen();
  }

  /**
   * While there is no line, they are dropped.
   * @param {object} orders
   */
  send(orders) {
    this.#sendNow?.(orders);
  }

  /** Stops passing sights on. */
  end() {
    this.#hear = () => {};
  }

  /** The painter gets the seat, and shows why if there is none. */
  async #keepOpen() {
    for (let failures = 0; ; ) {
      const token = history.state?.token;
      if (document.body.dataset.notice === "refusal") this.#onUnseated();
      if (token && !/refusal|delay/.test(`${document.body.dataset.notice}`)) {
        const hasSpoken = await this.#converse(JSON.stringify({ ...this.#introduction, token }));
        failures = hasSpoken ? 0 : failures + 1;
        if (!hasSpoken) this.#isPolling = !this.#isPolling;
      }
      await sleep(Math.min(RETRY_DELAY * (failures + 1), MAX_RETRY_DELAY));
    }
  }

  /**
   * @param {string} hello
   * @returns {Promise<boolean>} Whether the server has said anything, once the line has ended.
   */
  async #converse(hello) {
    const ending = new AbortController();
    const end = () => ending.abort();
    let timer = setTimeout(end, SILENCE);
    let hasSpoken = false;
    const receive = (/** @type {any} */ message) => {
      hasSpoken = true;
      clearTimeout(timer);
      timer = setTimeout(end, SILENCE);
      if (message.type === "sight") this.#hear(message);
      else if (message.type === "waiting") this.#onUnseated();
    };
    const carrying = this.#isPolling ? this.#poll(hello, receive, ending) : this.#listen(hello, receive, ending);
    await carrying.catch(end);
    this.#sendNow = null;
    return hasSpoken;
  }

  /**
   * @param {string} hello
   * @param {(message: any) => void} receive
   * @param {AbortController} ending
   */
  async #listen(hello, receive, { signal }) {
    const socket = new WebSocket(location.origin.replace("http", "ws") + address(""));
    socket.onopen = () => {
      socket.send(hello);
      this.#sendNow = (orders) => socket.send(JSON.stringify(orders));
    };
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    await new Promise((resolve) => {
      socket.onclose = resolve;
      signal.onabort = resolve;
    });
    socket.close();
  }

  /**
   * Each request takes the orders there, and the next sight back. It goes on until one fails.
   * @param {string} hello
   * @param {(message: any) => void} receive
   * @param {AbortController} ending
   */
  async #poll(hello, receive, { signal }) {
    const post = async (/** @type {string} */ rest, body = "") =>
      (await fetch(address(rest), { method: "POST", body, signal })).json();
    const name = await post("", hello);
    /** @type {object | null} */
    let waiting = null;
    this.#sendNow = (orders) => {
      waiting = { ...waiting, ...orders };
    };
    while (true) {
      const orders = waiting ? JSON.stringify(waiting) : "";
      waiting = null;
      receive(await post("/next", `${name} ${orders}`));
      await sleep(THINKING_TIME);
    }
  }
}

/** @param {number} time In ms. */
function sleep(time) {
  return new Promise((resolve) => setTimeout(resolve, time));
}

/** @param {string} rest */
function address(rest) {
  return `${document.body.dataset.room}/bot${rest}`;
}
