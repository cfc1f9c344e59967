// What Emscripten's generated chuhe.js exports.

export default function createModule(settings: object): Promise<{ FS: any }>;
