// What Emscripten makes of src/app/solo_module.cpp. web/build-solo.ts says where it is.
declare module "parlour-rooms" {
  export interface Module {
    _parlour_step(step: number): number;
    _free(text: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(text: number): string;
  }
  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Module>;
}

declare module "parlour-rooms.wasm" {
  const url: string;
  export default url;
}
