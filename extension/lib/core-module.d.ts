// What wasm/bindings.cpp exports.
declare module "#core" {
  export interface CoreModule {
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
    _reserveInput(size: number): number;
    _addWeights(): void;
    _handleRequest(): void;
    _judgeBatch(): number;
    _scaleThumbnail(width: number, height: number): number;
    _lastReply(): number;
  }
  export default function createCore(options?: { wasmBinary: Uint8Array }): Promise<CoreModule>;
}
