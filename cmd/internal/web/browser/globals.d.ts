// What browsers have, and TypeScript's libraries lack.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
declare class AudioWorkletProcessor {
  port: MessagePort;
}
interface Navigator {
  audioSession?: { type: string };
  keyboard?: { lock(): Promise<void> };
}
