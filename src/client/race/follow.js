// Keeps a screen up to date with its race: by a stream where one gets through, and by polling whenever none does.

import { get, openStream, Problem } from "../api.js";
import { redraw } from "../common/dom.js";
import { atScreenEnd, lifetime, pause, whileShown } from "../common/lifetime.js";

const POLL_MILLIS = 1000;
/** The server speaks at once, and then every ten seconds. Longer silence means that something is holding it back. */
const FIRST_WORD_MILLIS = 3000;
const SILENCE_MILLIS = 14_000;
const RETRY_MILLIS = 1500;
const RETRY_BEHIND_A_BUFFER_MILLIS = 30_000;

/** The events in each piece of a stream. @param {ReadableStream<BufferSource>} body @returns {AsyncGenerator<Api["RaceEvent"][]>} */
async function* eventsIn(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length)));
  }
}

export class Follower {
  /** The latest that is known. */
  race;
  #draw;
  #isStreaming = false;
  #stream = new AbortController();
  /** @type {Promise<unknown>} */
  #drawing = Promise.resolve();
  #drawn = -1;

  /** @param {Api["Race"]} race @param {(race: Api["Race"]) => unknown} draw is never called while it is running */
  constructor(race, draw) {
    this.race = race;
    this.path = `v1/races/${race.id}`;
    this.#draw = draw;
  }

  /** Resolves when the race has first been drawn. */
  async start() {
    await this.take(this.race);
    const hangUp = () => this.#stream.abort();
    atScreenEnd(hangUp);
    // A phone that has slept or changed network may be holding a dead connection.
    addEventListener("online", hangUp, { signal: lifetime() });
    document.addEventListener("visibilitychange", hangUp, { signal: lifetime() });
    this.#keepStreaming();
    this.#keepPolling();
  }

  /** Older news than it has is ignored. @param {Api["Race"] | undefined} race */
  take(race) {
    if (race && race.last_event >= this.race.last_event) this.race = race;
    const drawn = this.#drawing.then(async () => {
      const latest = this.race;
      if (latest.last_event === this.#drawn) return;
      await this.#draw(latest);
      this.#drawn = latest.last_event;
    });
    this.#drawing = drawn.catch(() => {});
    return drawn;
  }

  /** @param {Api["RaceEvent"][]} events */
  #hear = (events) => this.take(events.findLast((event) => event.race)?.race);

  #isOver = () => this.race.status === "finished" && this.#drawn === this.race.last_event;

  async #keepStreaming() {
    while (!this.#isOver()) {
      // A browser has few connections to one server, so a hidden tab leaves them to the others.
      const isBuffered = !document.hidden && (await whileShown(this.#listen()));
      await pause(isBuffered ? RETRY_BEHIND_A_BUFFER_MILLIS : RETRY_MILLIS);
    }
  }

  /** Resolves when the stream ends, to whether it was given up for never having spoken. */
  async #listen() {
    const stream = new AbortController();
    this.#stream = stream;
    let isBuffered = false;
    const giveUp = () => {
      isBuffered = !this.#isStreaming;
      stream.abort();
    };
    let timer = setTimeout(giveUp, FIRST_WORD_MILLIS);
    try {
      const body = await openStream(`${this.path}/events`, this.race.last_event, stream.signal);
      for await (const events of body ? eventsIn(body) : []) {
        this.#isStreaming = true;
        clearTimeout(timer);
        timer = setTimeout(giveUp, SILENCE_MILLIS);
        await this.#hear(events);
      }
    } catch (error) {
      // Polling takes over, and finds out what is wrong.
      if (![Problem, TypeError, DOMException].some((kind) => error instanceof kind)) throw error;
    } finally {
      clearTimeout(timer);
      stream.abort();
      this.#isStreaming = false;
    }
    return isBuffered;
  }

  async #keepPolling() {
    while (!this.#isOver()) {
      await pause(POLL_MILLIS);
      if (this.#isStreaming || this.#isOver()) continue;
      try {
        await this.#hear((await get(`${this.path}/updates?after=${this.race.last_event}`)).items);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        // They have been removed, or the race has been deleted. The page will say which.
        if (error.body.status === 403 || error.body.status === 404) return redraw();
      }
    }
  }
}
