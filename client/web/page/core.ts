// Loads the game's core, and gives it the browser: see core/browser.hpp and core/exports.cpp.

import { playSamples } from "./speaker";
import { load, store } from "./storage";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  core_parcel(size: number): number;
  core_open(): void;
  core_use(): void;
  core_socket_opened(): void;
  core_socket_received(): void;
  core_socket_closed(): void;
  core_wake(): void;
  core_frame(): number;
}

type News = Exclude<keyof Exports, "memory" | "_initialize" | "core_parcel" | "core_frame">;

/** `pixels` are red, green, blue and alpha bytes. */
export type Show = (scene: string, pixels: Uint8Array) => void;

const restingPeriod = 250;
const notImplemented = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  private exports!: Exports;
  private socket?: WebSocket;
  private shown: Parameters<Show> = ["", new Uint8Array()];
  private readonly media = new Map<string, MediaQueryList>();
  private timer = 0;
  private animation = 0;
  private isShowing = false;

  private constructor(private readonly show: Show) {}

  static async load(show: Show): Promise<Core> {
    const core = new Core(show);
    // The C library wants these only to report a crash.
    const system = new Proxy({}, { get: () => (): number => notImplemented });
    const imports = { page: core.services(), wasi_snapshot_preview1: system };
    const { instance } = await WebAssembly.instantiateStreaming(fetch("core.wasm"), imports);
    core.exports = instance.exports as unknown as Exports;
    core.exports._initialize();
    return core;
  }

  open(address: string): void {
    this.tell("core_open", encoder.encode(address));
  }

  use(name: string, value: string | number): void {
    this.tell("core_use", encoder.encode(`${name}\n${value}`));
  }

  wake(): void {
    this.tell("core_wake");
  }

  private tell(news: News, parcel = new Uint8Array()): void {
    // Laying a scene out can itself raise events.
    if (this.isShowing) return queueMicrotask(() => this.tell(news, parcel));
    this.hand(parcel);
    this.exports[news]();
    this.frame();
  }

  private frame(): void {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.animation);
    const isMoving = this.exports.core_frame() !== 0;
    this.isShowing = true;
    try {
      this.show(...this.shown);
    } finally {
      this.isShowing = false;
    }
    // A hidden tab gets no animation frames, so the timer is always set.
    this.timer = setTimeout(() => this.frame(), restingPeriod);
    if (isMoving) this.animation = requestAnimationFrame(() => this.frame());
  }

  private bytes(at: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, at, size);
  }

  private text(at: number, size: number): string {
    return decoder.decode(this.bytes(at, size));
  }

  private hand(parcel: Uint8Array): void {
    this.bytes(this.exports.core_parcel(parcel.length), parcel.length).set(parcel);
  }

  private connect(): void {
    const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = (): void => this.tell("core_socket_opened");
    socket.onmessage = (event: MessageEvent<ArrayBuffer>): void =>
      this.tell("core_socket_received", new Uint8Array(event.data));
    socket.onclose = (): void => this.tell("core_socket_closed");
    this.socket = socket;
  }

  private disconnect(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private matches(query: string): boolean {
    const list = this.media.get(query) ?? matchMedia(query);
    this.media.set(query, list);
    return list.matches;
  }

  private services(): WebAssembly.ModuleImports {
    return {
      page_seconds: (): number => performance.now() / 1000,
      page_random: (at: number, size: number): void => void crypto.getRandomValues(this.bytes(at, size)),
      page_matches_media: (at: number, size: number): boolean => this.matches(this.text(at, size)),
      page_connect: (): void => this.connect(),
      page_send: (at: number, size: number): void => this.socket?.send(this.bytes(at, size)),
      page_disconnect: (): void => this.disconnect(),
      page_load: (at: number, size: number): void => this.hand(encoder.encode(load(this.text(at, size)))),
      page_store: (key: number, keySize: number, text: number, textSize: number): void =>
        store(this.text(key, keySize), this.text(text, textSize)),
      page_show_address: (at: number, size: number, keepsLast: number): void =>
        history[keepsLast ? "pushState" : "replaceState"](null, "", this.text(at, size)),
      page_play: (at: number, count: number, rate: number): void =>
        playSamples(new Int16Array(this.exports.memory.buffer, at, count), rate),
      page_show: (scene: number, size: number, pixels: number, count: number): void => {
        this.shown = [this.text(scene, size), this.bytes(pixels, 4 * count).slice()];
      },
    };
  }
}
